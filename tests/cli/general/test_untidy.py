"""Files as people really write them."""
import csv
import re

from program import CLUB_GAME, ROOT, ProgramTest, squares_of

FIXTURES = ROOT / "tests/fixtures"
BOARD = "------------------X--------XX------OXX-----O--------------------"

# Forms that are rare, or that cannot be read with certainty.
REFUSED = {"bitboards-with-choices.json", "boards-side-by-side.txt", "drop-notation.pgn", "legal-as-a-sequel.txt",
           "move-tree.json", "numbers-from-zero.txt", "transcripts-beside-ggf.txt", "two-column-sheet.txt", "zero-for-white.txt"}


class Untidy(ProgramTest):
    def read(self, path, *options):
        """The verdicts, the games as `convert` has them, and all messages."""
        status = {"status": None}
        checked = self.outflank("validate", "--each-alone", path, **status)
        verdicts = self.rows("validate", "--each-alone", path, **status)
        games = iter(self.rows("convert", path, *options, **status))
        said = [line for line in checked.stdout.splitlines()[:-1] if ": unreadable: " in line]
        said += [remark for verdict in verdicts for remark in verdict["remarks"]] + checked.stderr.splitlines()
        return [(verdict, {} if verdict["status"] == "unreadable" else next(games)) for verdict in verdicts], said

    def test_each_untidy_file_gives_its_games_or_names_the_cause(self):
        for row in csv.DictReader((FIXTURES / "untidy/EXPECTED.tsv").read_text().splitlines(), delimiter="\t"):
            with self.subTest(row["file"]):
                # Only `convert` is told the encoding, as it would refuse to write the name.
                found, said = self.read(FIXTURES / "untidy" / row["file"], *["--encoding=CP1251"] * ("cyrillic" in row["file"]))
                games = [f"{verdict['status']}:{len(squares_of(game.get('transcript', '')))}" for verdict, game in found]
                if row["file"] in REFUSED:
                    self.assertIn("unreadable:0", games)
                    self.assertRegex("\n".join(said), row["or_says"])
                    continue
                self.assertEqual(games, row["games"].split())
                if row["black"]:
                    self.assertEqual(found[0][1]["black"], row["black"])

    def test_each_text_gives_its_games_and_messages(self):
        for case in (FIXTURES / "typed_text.txt").read_text().split("\n=== ")[1:]:
            title, text, answers = re.fullmatch(r"(.*?)\n(.*\n)---\n(.*)", case, re.S).groups()
            for sign, meaning in [("@", CLUB_GAME), ('"%"', f'"{" ".join(squares_of(CLUB_GAME))}"'), ("$", BOARD)]:
                text = text.replace(sign, meaning)
            with self.subTest(title):
                found, said = self.read(self.write("case", text))
                summaries = ["|".join([f"{verdict['status']} {len(squares_of(game['transcript']))}" if game else "unreadable",
                                       *({**game, **verdict}.get(key) or "" for key in ("black", "white", "event", "round"))])
                             for verdict, game in found]
                lines = answers.splitlines()
                self.assertEqual([summary.rstrip("|").replace("\n", " ") for summary in summaries],
                                 [line for line in lines if line[0] != "!"], said)
                parts = [line[2:] for line in lines if line[0] == "!"]
                self.assertEqual([part for part in parts if not any(part in message for message in said)], [], said)
                self.assertEqual([message for message in said if not any(part in message for part in parts)], [])
