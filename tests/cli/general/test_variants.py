"""Every tool under every variant."""
import xml.etree.ElementTree as xml

from browser import PageTest
from gtp import Engine
from program import PROGRAM, ProgramTest, own_moves, squares_of

VARIANTS = [("--anti",), ("--free-opening",), ("--size", 4), ("--size", 6), ("--size", 10),
            ("--size", 6, "--anti", "--free-opening")]


def size_of(variant):
    return variant[1] if variant[0] == "--size" else 8


class Variants(ProgramTest):
    def each_game(self, check):
        for variant in VARIANTS:
            with self.subTest(variant):
                check(variant, self.outflank("generate", "--games", "--count", 1, "--play", "human", *variant).stdout.strip())

    def test_records_are_validated_and_keep_their_rules_through_conversion(self):
        def check(variant, game):
            self.assertEqual(self.rows("validate", game, *variant)[0]["status"], "ok")
            expected = self.rows("convert", game, *variant)
            for target in ("pgn", "ggf", "sgf", "grid", "csv", "json"):
                (copy,) = self.rows("convert", stdin=self.outflank("convert", game, "--to", target, *variant).stdout)
                self.assertEqual((copy["transcript"], copy["variant"]), (game, expected[0]["variant"]), target)
        self.each_game(check)

    def test_a_game_under_other_rules_gets_a_hint_that_names_the_flag(self):
        for variant in [("--size", 6), ("--size", 10), ("--free-opening",)]:
            game = self.outflank("generate", "--games", "--count", 1, *variant).stdout.strip()
            self.assertIn("so try " + " ".join(map(str, variant)), self.rows("validate", game, status=1)[0]["message"])

    def test_games_are_replayed_drawn_solved_and_analysed(self):
        def check(variant, game):
            (end,) = self.rows("replay", game, *variant)
            self.assertEqual((end["over"], len(end["position"])), (True, size_of(variant) ** 2 + 2))
            self.outflank("replay", game, "--svg", "game.svg", "--numbered", *variant)
            self.assertIn(str(end["number"]), [part.text for part in xml.parse(self.folder / "game.svg").getroot()])
            (report,) = self.rows("analyze", game, "--exact", 8, "--depth", 2, *variant)
            self.assertEqual([move["move"] for move in report["moves"]], squares_of(game))
            self.assertEqual([move["exact"] for move in report["moves"][:2]], [False, False])
            first_solved = next(move for move in report["moves"] if move["exact"])
            self.assertEqual(self.rows("solve", game, "--empties", 8, *variant)[0]["score"], first_solved["best_value"])
            self.assertFalse(self.rows("solve", game, "--empties", 10, "--depth", 2, *variant)[0]["exact"])
            table = self.outflank("analyze", "--exact", 8, "--depth", 2, *variant, stdin=game).stdout
            self.assertLessEqual(max(map(len, table.splitlines())), 80)
        self.each_game(check)

    def test_under_anti_only_a_corner_is_warned_against(self):
        games = self.outflank("generate", "--games", "--count", 20).stdout
        moves = [move for report in self.rows("analyze", "--anti", "--exact", 8, "--depth", 2, stdin=games) for move in report["moves"]]
        self.assertEqual({note["text"][:16] for move in moves for note in move["notes"] if note["warning"]}, {"takes the corner"})
        self.assertEqual({move["cause"] for move in moves}, {None, "taken-corner", "edge", "counting"})

    def test_puzzles_are_made_and_drilled(self):
        for variant in VARIANTS:
            make = ("puzzles", "--generate", "--empties", "5-7", "--count", 1, *variant)
            self.outflank(*make, "-o", "my.deck")
            answers = "\n".join(own_moves(self.rows(*make)[0]["line"]))
            self.assertIn("You solved 1 of 1", self.outflank("drill", "my.deck", "--all", stdin=answers).stdout, variant)

    def test_games_are_played_and_served(self):
        def check(variant, game):
            file = "".join(map(str, variant)).strip("-") + ".pgn"
            self.outflank("play", "--computer", "none", "-o", file, *variant, stdin="\n".join(squares_of(game)[:5]))
            self.assertIn("The game is in", self.outflank("play", "--resume", file, "--computer", "both").stdout)
            self.assertEqual(self.rows("validate", file)[0]["status"], "ok")
            with Engine(PROGRAM, "engine", "--protocol", "gtp", "--depth", 2, *variant) as engine:
                self.assertEqual(self.rows("replay", engine.ask("genmove black"), *variant)[0]["number"], 1)
        self.each_game(check)


class VariantPages(PageTest):
    def test_the_report_plays_each_variant_to_its_end(self):
        for variant in VARIANTS:
            game = self.outflank("generate", "--games", "--count", 1, *variant).stdout.strip()
            page = self.page("analyze", game, "--exact", 6, "--depth", 1, *variant)
            page.press("End")
            self.assertEqual(page.board(), self.rows("replay", game, *variant)[0]["position"][:-2])
            winner = self.outflank("replay", game, *variant).stdout.split()
            self.assertIn(page.texts(".status")[0].split()[0].strip(",") + (" wins" if "wins" in winner else ""), " ".join(winner))
