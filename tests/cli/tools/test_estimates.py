"""Estimates in `solve` and `analyze`: their errors, single moves, and limits of time."""
from program import CLUB_GAME, SAMPLE, ProgramTest


class Solve(ProgramTest):
    def test_the_moves_beside_a_proved_one_are_marked_as_estimates(self):
        (found,) = self.rows("solve", "d3c3b3d2e1d6d7e3", "--depth", 4, "--all")
        self.assertEqual((found["exact"], found["moves"]["f4"], found["estimated_moves"]), (True, 64, ["f2", "f3", "f5", "f6"]))

    def test_an_estimate_has_an_error_and_a_chance_of_winning(self):
        found = self.rows("solve", CLUB_GAME, "--move", 30, "--depth", 6)[0]
        self.assertLessEqual(abs(found["estimate"] - found["score"]), 0.5)
        self.assertGreater(found["error"], 1)
        self.assertEqual(found["win_chance"] > 0.5, found["estimate"] > 0)
        self.assertRegex(self.outflank("solve", "f5", "--depth", 6).stdout, r"give or take \d\.\d: \d+% to win")

    def test_what_is_proved_has_no_doubt(self):
        exact, outcome = (self.rows("solve", SAMPLE, "--move", 50, *more)[0] for more in ((), ("--wld",)))
        self.assertEqual([exact[key] for key in ("score", "estimate", "error", "win_chance")], [4, 4, 0, 1])
        self.assertEqual(outcome["win_chance"], 1)
        self.assertGreaterEqual(outcome["estimate"], 2)
        self.assertGreater(outcome["error"], 0)

    def test_a_move_number_means_what_it_does_to_replay(self):
        for number in (0, 54, 59):
            self.assertEqual(self.rows("solve", CLUB_GAME, "--move", number, "--depth", 2)[0]["position"],
                             self.rows("replay", CLUB_GAME, "--move", number)[0]["position"])
        self.assertIn("the game has 2 moves", self.outflank("solve", "f5d6", "--move", 3, status=2).stderr)

    def test_a_limit_of_time_leaves_the_best_answer_so_far(self):
        found = self.rows("solve", "f5d6", "--time", 0.05, "--all")[0]
        self.assertEqual((found["interrupted"], found["exact"], len(found["moves"])), (True, False, 5))
        self.assertGreaterEqual(len(found["line"]), found["depth"])


class Analyze(ProgramTest):
    def test_one_move_is_analysed_as_it_is_in_the_game_but_without_hindsight(self):
        options = (SAMPLE, "--depth", 6, "--exact", 12)
        whole = self.rows("analyze", *options)[0]["moves"]
        for number in (1, 51):
            self.assertEqual(self.rows("analyze", *options, "--move", number)[0]["moves"], [whole[number - 1]])
        (alone,) = self.rows("analyze", *options, "--move", 48)[0]["moves"]
        self.assertLess(whole[47]["error"], alone["error"])  # Only the whole game has the proof of the next move.
        self.assertEqual(whole[47]["estimate"], -whole[48]["best_value"])
        self.assertIn("b7 loses 18 discs", self.outflank("analyze", *options, "--move", 51).stdout)
        self.assertIsNone(self.rows("analyze", *options, "--move", 51)[0]["deciding_move"])
        self.assertIn("whole game", self.outflank("analyze", "f5", "--move", 1, "-o", "a.html", status=2).stderr)
        self.assertNotIn("?", self.outflank("analyze", "f5", "--move", 1).stdout)
        self.assertIn("the game has 2 moves", self.outflank("analyze", "f5d6", "--move", 3, status=2).stderr)

    def test_the_result_depends_neither_on_the_threads_nor_on_other_options(self):
        options = (SAMPLE, "--depth", 8, "--exact", 14)
        alone, shared = (self.rows("analyze", *options, "--threads", threads)[0] for threads in (1, 3))
        self.assertEqual(alone, shared)
        for plain, full in zip(alone["moves"], self.rows("analyze", *options, "--all")[0]["moves"]):
            self.assertEqual(plain, {**full, "moves": None, "likely": full["explanation"] and full["likely"]})
            self.assertEqual((full["moves"][full["move"]], max(full["moves"].values())), (full["value"], full["best_value"]))
            self.assertEqual(plain["error"] == 0, plain["exact"])

    def test_any_time_gives_every_move_a_value_and_the_limits_still_hold(self):
        for options in (("--time", 0.001), ("--time", 9999, "--depth", 6, "--exact", 16)):
            moves = self.rows("analyze", SAMPLE, *options)[0]["moves"]
            self.assertTrue(all(move["loss"] >= 0 for move in moves))
        solved = self.rows("analyze", SAMPLE, "--depth", 0, "--exact", 16)[0]["moves"]
        self.assertEqual([(move["value"], move["loss"]) for move in moves if move["exact"]],
                         [(move["value"], move["loss"]) for move in solved if move["exact"]])
