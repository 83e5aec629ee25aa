"""What every tool has in common: inputs, outputs, messages and exit statuses."""
import os
import pty
import re
import subprocess

from program import CLUB_GAME, PROGRAM, ROOT, SAMPLE, ProgramTest

READERS = ["validate", "replay", "convert", "solve", "analyze", "puzzles"]
QUICK = {"analyze": ("--exact", 6, "--depth", 0)}


class Conventions(ProgramTest):
    def tools(self):
        return re.findall(r"^  (\w+)  ", self.outflank("--help").stdout.split("Tools:")[1], re.M)

    def test_every_tool_has_examples_a_link_and_a_manual_with_all_its_options(self):
        common = (ROOT / "man/outflank.1.md").read_text()
        self.assertLessEqual(set(READERS), set(self.tools()))
        for tool in self.tools():
            help_text = self.outflank("--help", program=[PROGRAM.with_name(f"outflank-{tool}")]).stdout
            self.assertIn(f"Examples:\n  outflank {tool}", help_text)
            self.assertLessEqual(max(map(len, help_text.split("Examples:")[0].splitlines())), 80, tool)
            manual = common + (ROOT / f"man/outflank-{tool}.1.md").read_text()
            for option in re.findall(r"^  (?:-\w,)?(--[\w-]+)", help_text, re.M):
                self.assertIn(option, manual, tool)

    def test_wrong_usage_exits_2(self):
        for arguments, cause in [((), "name a tool"), (("sovle",), "no tool called sovle"),
                                 (("solve", "--threads", "0"), "not a number from 1"),
                                 (("validate", "--size", "7"), "4, 6, 8 or 10"),
                                 (("generate", "--empties", "x"), "not a number from 0 to 100"),
                                 (("validate", "--colour"), "no option called --colour\n"),
                                 (("analyse",), "did you mean analyze?"), (("validate", "--repiar"), "did you mean --repair?"),
                                 (("analyze", "--html"), "--html needs a value"),
                                 (("drill", "--progress", "a", "--progress", "b"), "--progress is given more than once"),
                                 (("solve", "--wld", "--depth", 3), "--wld cannot be used with --depth"),
                                 (("solve", "--all=x"), "--all takes no value"), (("bench", "a.pgn"), '"a.pgn" is not one'),
                                 (("analyze", "--html", "--json"), "missing before --json"),
                                 (("play", "--level", "Heard"), "10, easy, medium or hard"),
                                 (("play", "--game", 2), "needs a file"), (("play", "--name", "Ann", "--computer", "none"), "against the computer"),
                                 (("analyze", SAMPLE, "--player", "A", "--side", "white"), "never had White"),
                                 (("replay", "--all", "f5", "-o", "all.svg"), "does not belong in all.svg; name a file that ends in .txt or .json"),
                                 (("convert", "f5", "-o", "out.pgn.gz"), "pack the output"),
                                 (("play", "--clock", "5:00"), "number of minutes"),
                                 (("explore", "f5d6", "all"), "index before the moves"),
                                 (("drill", SAMPLE), '"outflank puzzles -o FILE" makes one'),
                                 (("convert", SAMPLE, "-o", "out.xlsx"), ".csv for a spreadsheet"),
                                 (("validate", SAMPLE, "-o", "out.pgn"), "needs --repair")]:
            self.assertIn(cause, self.outflank(*arguments, status=2).stderr)

    def test_a_missing_file_exits_2_and_the_others_are_read(self):
        good = self.write("good.txt", CLUB_GAME)
        for tool in READERS:
            done = self.outflank(tool, "f5d6.pgn", good, *QUICK.get(tool, ()), status=2)
            self.assertIn("cannot open f5d6.pgn: No such file or directory", done.stderr)
            self.assertTrue(done.stdout)

    def test_a_faulty_record_exits_1_and_names_its_place_and_cause(self):
        self.write("empty.pgn", "")
        self.write("bad.txt", f"{CLUB_GAME}\nf5d6f5\n")
        for tool in READERS:
            done = self.outflank(tool, "empty.pgn", "bad.txt", *QUICK.get(tool, ()), status=1)
            said = done.stdout + done.stderr
            self.assertIn("empty.pgn: game 1: unreadable: the input is empty", said)
            self.assertIn("bad.txt:2: game 2: illegal: move 3: Black's f5 is on an occupied square", said)

    def test_folders_are_read_in_order_and_a_loop_only_once(self):
        for name in ["games/b.txt", "games/a/z.txt", "games/.hidden"]:
            self.write(name, CLUB_GAME)
        (self.folder / "games/a/loop").symlink_to("..")
        self.assertEqual([row["file"] for row in self.rows("validate", "games")], ["games/a/z.txt", "games/b.txt"])

    def test_a_typed_position_may_start_with_empty_squares(self):
        position = self.rows("replay", "f5")[0]["position"]
        self.assertTrue(position.startswith("--"))
        self.assertEqual(self.rows("replay", position)[0]["position"], position)

    def test_output_is_a_whole_file_and_never_an_input(self):
        games = self.write("games.txt", CLUB_GAME)
        self.assertEqual(self.outflank("validate", games, "-o", "out.txt").stdout, "")
        self.assertIn("is an input", self.outflank("validate", games, "-o", "./" + games, status=2).stderr)
        self.outflank("validate", "missing.pgn", "-o", "out.txt", status=2)
        self.assertEqual((self.folder / games).read_text(), CLUB_GAME)
        self.assertEqual((self.folder / "out.txt").read_text(), "1 game: 1 ok\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["games.txt", "out.txt"])
        self.assertIn("No space left", self.outflank("validate", games, "-o", "/dev/full", status=2).stderr)

    def test_games_are_replaced_only_by_games(self):
        for command, name in [(("analyze", "--html"), "a.pgn"), (("index", "-o"), "b.txt"), (("puzzles", "-o"), "c.sgf"),
                              (("solve", "-o"), "d.ggf"), (("replay", "--svg"), "e.txt"), (("puzzles", "-o"), "f.csv")]:
            self.write(name, CLUB_GAME)
            self.assertIn("does not belong in " + name, self.outflank(*command, name, SAMPLE, status=2).stderr)
        said = self.outflank("convert", SAMPLE, "--player", "Outflanc", "-o", "a.pgn", status=2).stderr
        self.assertIn("the nearest names are: Outflank", said)
        self.assertEqual({path.read_text() for path in self.folder.iterdir()}, {CLUB_GAME})

    def test_its_own_reports_are_not_taken_for_games(self):
        self.outflank("validate", "f5f5", "-o", "report.csv", status=1)
        self.outflank("puzzles", SAMPLE, "-o", "sheet.html")
        self.assertEqual([row["message"][:16] for row in self.rows("validate", "report.csv", "sheet.html", status=1)], ["this is a report"] * 2)

    def test_one_game_can_be_chosen_and_moves_need_no_quotes(self):
        for tool in READERS[:-1]:
            (row,) = self.rows(tool, "f5f5", CLUB_GAME, "f5f5", "--game", 2, *["--depth", 0, "--exact", 4] * (tool == "analyze"))
            self.assertIn("the input has 1 game", self.outflank(tool, "f5", "--game", 2, status=2).stderr)
        self.assertEqual(self.outflank("convert", "f5", "D6", "c3", "--to", "Transcript").stdout, "f5d6c3\n")
        self.assertEqual([row["status"] for row in self.rows("validate", "1.", "f5,", "d6", "z3", "d3", status=1)], ["unreadable"])

    def test_the_extension_of_the_output_chooses_its_form(self):
        quick = ("--exact", 6, "--depth", 0)
        for command, name, start in [(("validate",), "a.csv", "file,game"), (("validate",), "b.JSON", "{"),
                                     (("validate", "--json"), "c.txt", "{"), (("solve",), "d.jsonl", "{"),
                                     (("validate", "--repair", "--csv"), "k.csv", "file,game"),
                                     (("analyze", *quick), "e.html", "<!DOCTYPE"), (("analyze", *quick), "f.json", "{"),
                                     (("puzzles",), "g.htm", "<!DOCTYPE"), (("analyze", *quick), "l.HTM", "<!DOCTYPE"),
                                     (("puzzles", "--to", "obf"), "h.txt", "-"),
                                     (("replay",), "i.svg", "<svg"), (("replay",), "j.json", "{")]:
            self.outflank(*command, SAMPLE, "-o", name)
            self.assertTrue((self.folder / name).read_text().startswith(start), name)

    def test_colour_is_for_terminals_that_want_it(self):
        def on_terminal(**variables):
            reader, writer = pty.openpty()
            subprocess.run([PROGRAM, "validate", "f5"], stdout=writer, env={"TERM": "xterm", **variables}, check=True)
            os.close(writer)
            with open(reader, "rb", buffering=0) as terminal:
                return terminal.read(4096)
        self.assertIn(b"\x1b[", on_terminal())
        self.assertNotIn(b"\x1b[", on_terminal(NO_COLOR="1"))
        self.assertNotIn("\x1b", self.outflank("analyze", SAMPLE, "--exact", 6, "--depth", 1).stdout)
