"""What the tools say of people's play: findability, strength, levels, hints and a pupil's difficulty."""
import re

from program import SAMPLE, ProgramTest, slow, squares_of

QUICK = ("--depth", 6, "--exact", 14)


class People(ProgramTest):
    def sample(self, length):
        return "".join(squares_of(self.rows("convert", SAMPLE)[0]["transcript"])[:length])

    def test_a_weak_player_finds_less_than_a_strong_one(self):
        weak, strong = (self.rows("analyze", SAMPLE, "--move", 51, "--strength", rating)[0]["moves"][0] for rating in (600, 2300))
        self.assertEqual(len(weak["likely"]), weak["mobility"])
        self.assertAlmostEqual(sum(weak["likely"].values()), 1, places=2)
        self.assertAlmostEqual(strong["findability"]["chance"], strong["likely"]["f8"], places=2)
        self.assertLess(weak["findability"]["chance"], strong["findability"]["chance"] - 0.1)
        self.assertRegex(strong["findability"]["text"], "^You would usually see this: .* players rated 2300 find f8.$")
        self.assertEqual(weak["explanation"], strong["explanation"])

    def test_other_rules_get_no_claim_about_people(self):
        game = self.outflank("generate", "--games", "--anti", "--count", 1).stdout
        (report,) = self.rows("analyze", "--anti", "--all", "--depth", 1, "--exact", 6, stdin=game)
        self.assertEqual({(move["likely"], move["findability"], move["practical_chance"]) for move in report["moves"]},
                         {(None, None, None)})
        self.assertIsNone(report["summary"]["black"]["strength"])

    def test_the_error_of_a_practical_chance_throws_the_win_away(self):
        trap = self.rows("analyze", SAMPLE, "--move", 48)[0]["moves"][0]["practical_chance"]
        self.assertTrue(trap["exact"])
        (solved,) = self.rows("solve", self.sample(47) + trap["move"], "--all")
        self.assertGreater(solved["score"], 0)
        self.assertLessEqual(solved["moves"][trap["error"]], 0)
        self.assertIn(f'The best practical chance is {trap["move"]}: ', trap["text"])

    @slow
    def test_praise_goes_to_moves_that_few_find(self):
        games = self.outflank("play", "--computer", "both", "--level", 9, "--seed", 3, "-o", "a.pgn")
        self.assertIn("a.pgn", games.stdout)
        moves = self.rows("analyze", "a.pgn", "--all", "--no-book", "--strength", 1000, *QUICK)[0]["moves"]
        praised = [move for move in moves if move["praise"]]
        self.assertTrue(praised)
        for move in praised:
            self.assertEqual(move["grade"], "best")
            self.assertLessEqual(move["likely"][move["move"]], 0.25)
            self.assertIn("players rated 1000", move["praise"])

    @slow
    def test_a_season_tells_two_levels_apart_more_surely_than_a_game(self):
        found = []
        for level in (2, 7):
            for seed in range(4):
                self.outflank("play", "--computer", "both", "--level", level, "--seed", seed, "-o", f"{level}-{seed}.pgn")
            files = [f"{level}-{seed}.pgn" for seed in range(4)]
            found += self.rows("analyze", *files, "--summary", "--side", "black", "--depth", 2, "--exact", 6)
        weak, strong = found
        self.assertGreater(strong["strength"], weak["strength"] + 600)
        one = self.rows("analyze", "2-0.pgn", "--depth", 2, "--exact", 6)[0]["summary"]["black"]
        self.assertLess(weak["strength_error"], one["strength_error"])
        saved = [each["avoidable_loss"] for each in weak["concepts"] if each["kind"]]
        self.assertEqual(saved, sorted(saved, reverse=True))

    def test_a_count_against_a_wrong_move_does_not_name_the_answer(self):
        puzzles = self.rows("puzzles", "--generate", "--count", 20, "--empties", "8-10")
        counts = [(text, puzzle["solution"]) for puzzle in puzzles
                  for text in puzzle["why_not"].values() if "in the count" in text]
        self.assertTrue(counts)
        for text, solution in counts:
            self.assertRegex(text, r"ends with \d+ discs?\.$")
            self.assertNotIn(solution, text)

    def test_a_puzzle_calls_no_better_move_wrong_and_has_no_theme_that_its_answer_belies(self):
        board = "--XXXXX---XXOX-OXXXXXOOOXOXXOOXOXOXOXXOOXXOOOOOOXXXOOO--OXOOOO-- X"
        # h7 gives up a corner, but is better than the safe g8.
        self.assertEqual(self.outflank("puzzles", "--kind", "safe", "--json", stdin=board).stdout, "")
        (sacrifice,) = self.rows("puzzles", stdin="-OOOOOO-X-XXXO-OXXOOOXOOXOXOXXXOXXOXXXOOXOXXXXOOOOOXXX-OX-OOXX-- X")
        self.assertEqual((sacrifice["solution"], "deny-corner" in sacrifice["themes"]), ("g7", False))

    def test_a_hint_says_why(self):
        said = " ".join(self.outflank("play", self.sample(50), stdin="hint\nquit\n").stdout.split())
        self.assertIn("Try f8: +4 for Black, exact. f8 brings Black the corner h1, in the line f8 b7 a8 a7 h1.", said)

    def test_a_handicap_is_the_persons_and_is_kept(self):
        self.outflank("play", "--handicap", 3, "--computer", "black", "--seed", 1, "-o", "a.pgn", stdin="quit\n")
        board = self.rows("replay", "a.pgn")[0]["position"]
        self.assertEqual([board[index] for index in (0, 7, 56, 63)], ["O", "O", "-", "O"])
        self.assertIn("--handicap is for a new game", self.outflank("play", "f5", "--handicap", 1, status=2).stderr)

    def test_an_engine_at_a_level_ignores_the_depth(self):
        def moves(depth):
            said = self.outflank("engine", "--level", 3, "--seed", 5, stdin=f"set depth {depth}\nmove f5\n" + "go\n" * 30).stdout
            return re.findall(r"=== (\w+)", said)

        self.assertEqual(moves(1), moves(30))
        self.assertEqual(set(moves(1)), {"D6", "F4", "F6"})

    def test_a_puzzle_is_harder_for_a_weaker_pupil_and_its_deck_keeps_the_usual_figure(self):
        mine = ("puzzles", SAMPLE, "--mistakes")
        (usual,), (weak,), (strong,) = (self.rows(*mine, *more) for more in ((), ("--strength", 900), ("--strength", 2400)))
        self.assertEqual(weak["difficulty"], usual["difficulty"])
        self.assertGreater(weak["pupil_difficulty"], strong["pupil_difficulty"] + 30)
        self.assertEqual((usual["band"], weak["band"]), ("easy", "expert"))
        self.outflank(*mine, "--strength", 900, "-o", "a.deck")
        self.assertEqual(self.rows("puzzles", "--deck", "a.deck")[0]["difficulty"], usual["difficulty"])
        self.assertEqual(self.rows("puzzles", "--deck", "a.deck", "--strength", 900)[0]["pupil_difficulty"],
                         weak["pupil_difficulty"])
        self.assertEqual(self.rows("puzzles", "--deck", "a.deck", "--strength", 900, "--difficulty", "easy", status=None), [])
