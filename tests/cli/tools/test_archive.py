"""`index`, `explore`, and a player's habits."""
import shlex

from browser import PageTest
from program import KEPT, SAMPLE, ProgramTest

QUICK = ("--exact", 10, "--depth", 0)


def season(test):
    """Forty games of one player, with the colours in turn."""
    games = test.outflank("generate", "--games", "--play", "human", "--count", 40).stdout.split()
    return test.write("our season.pgn", "".join(
        f'[{("Black", "White")[number % 2]} "Ann O\'Hara <b>"]\n[Date "{2000 + number}"]\n\n{game}\n\n' for number, game in enumerate(games)))


class Archive(ProgramTest):
    def test_games_are_found_filtered_and_exported(self):
        games = season(self)
        self.assertEqual(self.rows("index", games, games, "f5f5", "-o", "all", status=1)[0]["games"], 80)
        self.assertEqual(self.rows("index", games, games, "--unique", "-o", "all")[0]["games"], 40)
        (found,) = self.rows("explore", "all", "e6", "--year", "2010-2019", "--player", "ann")
        self.assertEqual((found["games"], sum(move["games"] for move in found["moves"].values())), (10, 10))
        self.outflank("explore", "all", "e6", "--year", "2010-2019", "-o", "found.pgn")
        exported = self.rows("convert", "found.pgn")
        self.assertEqual([(game["transcript"][:2], game["date"]) for game in exported], [("e6", str(year)) for year in range(2010, 2020)])
        self.assertIn("nearest names are: Ann", self.outflank("explore", "all", "--player", "Anne", status=2).stderr)
        self.assertIn("is an input", self.outflank("explore", "all", "-o", "all", status=2).stderr)
        self.assertIn("not an Outflank index", self.outflank("explore", games, status=2).stderr)

    def test_an_index_of_format_1_opens_whole(self):
        self.assertEqual(self.outflank("explore", KEPT / "format-1.index", "--to", "pgn").stdout, self.outflank("convert", SAMPLE).stdout)

    def test_an_analysis_says_where_the_game_left_known_play(self):
        self.outflank("index", SAMPLE, "f5d6c3d3c4b3", "-o", "all")
        known = self.rows("analyze", SAMPLE, *QUICK, "--index", "all")[0]["known_play"]
        self.assertEqual((known["left_at"], known["games"], list(known["moves"])), (6, 1, ["b3"]))
        self.assertEqual(self.rows("analyze", SAMPLE, *QUICK, "--index", "all", "--min-games", 2)[0]["known_play"]["left_at"], 1)

    def test_other_players_who_made_the_same_moves_are_known_play(self):
        self.outflank("index", "-o", "two.index", stdin="f5d6c3\nf5d6c3\n")
        known = self.rows("analyze", "f5d6c3", "--index", "two.index", "--depth", 0)[0]["known_play"]
        self.assertEqual((known["games"], known["left_at"]), (1, None))

    def test_an_index_tells_of_notes_and_prefers_a_legal_game_to_its_illegal_twin(self):
        games = '[Black "Ann"]\n\nf5 d6 c3 -- d3 *\n\n[Black "Ann"]\n\nf5 d6 {usual} c3 d3 *\n'
        done = self.outflank("index", "--unique", "-o", "one.index", stdin=games, status=1)
        self.assertIn("keep the files of the 1 game with such notes", done.stderr)
        self.assertEqual(self.rows("explore", "one.index")[0]["games"], 1)

    def test_a_summary_adds_up_the_games_and_its_command_makes_a_deck(self):
        games = season(self)
        reports = self.rows("analyze", games, "--player", "O'Hara", *QUICK)
        (habits,) = self.rows("analyze", games, "--player", "O'Hara", *QUICK, "--summary")
        own = [[move for move in report["moves"] if move["side"] == report["player"] and move["grade"]] for report in reports]
        self.assertAlmostEqual(habits["phases"]["endgame"]["loss_per_game"], sum(move["loss"] for moves in own for move in moves) / 40, 2)
        self.assertEqual(sum(concept["count"] for concept in habits["concepts"]),
                         sum(move["grade"] in ("mistake", "blunder") for moves in own for move in moves))
        self.assertEqual((habits["colours"]["white"]["games"], habits["phases"]["opening"]["loss_per_game"]), (20, None))
        self.assertGreater(habits["wins_thrown_away"]["count"], 0)
        self.outflank(*shlex.split(habits["command"])[1:])
        self.assertGreater(self.rows("drill", "mistakes.deck", "--stats")[-1]["puzzles"], 0)


class HabitsPage(PageTest):
    def test_it_has_plots_and_names_stay_text(self):
        page = self.page("analyze", season(self), "--player", "Ann", *QUICK, "--summary", width=360)
        self.assertEqual((page.texts("h1"), len(page.texts(".plot")), page.texts("b")), (["Ann O'Hara <b>"], 4, []))
        self.assertTrue(page.fits_width())
