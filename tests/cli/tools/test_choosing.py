"""Choosing whose moves, which puzzles and which verdicts to see."""
from program import CLUB_GAME, SAMPLE, ProgramTest

QUICK = ("--depth", 0, "--exact", 10)


class Choosing(ProgramTest):
    def test_a_side_stands_in_for_a_name(self):
        self.assertEqual(self.rows("analyze", CLUB_GAME, *QUICK, "--side", "white")[0]["player"], "white")
        (habits,) = self.rows("analyze", CLUB_GAME, *QUICK, "--side", "white", "--summary")
        self.assertEqual((habits["player"], habits["games"], habits["losses"]), ("White", 1, 1))
        self.assertIn("--side white --mistakes", habits["command"])
        puzzles = self.rows("puzzles", SAMPLE, "--kind", "win,best", "--side", "white")
        self.assertEqual({puzzle["position"][-1] for puzzle in puzzles}, {"O"})

    def test_a_game_of_xot_stays_one_in_its_copies(self):
        self.write("xot.pgn", f'[Variant "XOT"]\n\n{CLUB_GAME}\n')
        for source, copy in (("xot.pgn", "a.csv"), ("a.csv", "b.csv"), ("b.csv", "c.ggf"), ("c.ggf", "d.pgn")):
            self.outflank("convert", source, "-o", copy)
        self.assertIn('[variant "xot"]', (self.folder / "d.pgn").read_text().lower())

    def test_a_duplicate_counts_once_in_a_summary(self):
        (habits,) = self.rows("analyze", CLUB_GAME, CLUB_GAME, *QUICK, "--side", "white", "--summary")
        self.assertEqual(habits["games"], 1)

    def test_a_name_and_a_side_together(self):
        games = f"Ann vs Bo\n{CLUB_GAME}\n\nBo vs Ann\n{CLUB_GAME}\n"
        self.assertEqual([row["game"] for row in self.rows("analyze", *QUICK, "--player", "ann", "--side", "white", stdin=games)], [2])

    def test_a_deck_can_be_sifted_merged_and_printed(self):
        puzzles = self.rows("puzzles", SAMPLE, "--kind", "win,best")
        self.assertGreater(len(puzzles), 1)
        self.assertEqual(self.rows("puzzles", SAMPLE, "--kind", "win,best", "--one-per-game"), puzzles[:1])
        self.outflank("puzzles", SAMPLE, "--kind", "win,best", "-o", "deck")
        for puzzle in puzzles:
            puzzle["source"]["file"] = SAMPLE.name
        self.assertEqual(self.rows("puzzles", "--deck", "deck", "--deck", "deck"), puzzles)
        self.outflank("puzzles", "--deck", "deck", "--count", 1, "--html", "sheet.html")
        self.assertEqual([puzzle["id"] in (self.folder / "sheet.html").read_text() for puzzle in puzzles[:2]], [True, False])
        self.assertIn("is an input", self.outflank("puzzles", "--deck", "deck", "-o", "deck", status=2).stderr)

    def test_a_report_of_only_the_faults(self):
        done = self.outflank("validate", "f5d6", "f5f5", "f5d6", "--only-faults", status=1)
        self.assertRegex(done.stdout, r"^[^\n]*illegal[^\n]*\n3 games: 2 unfinished, 1 illegal; 1 duplicate\n$")

    def test_an_unfinished_game_shows_its_recorded_result(self):
        self.assertIn("the record says a win for White", self.outflank("analyze", "f5d6c3 0-1", *QUICK).stdout)
        self.assertEqual(self.rows("analyze", "f5d6c3 0-1", *QUICK)[0]["recorded_result"], "a win for White")
