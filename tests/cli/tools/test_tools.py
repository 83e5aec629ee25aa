"""Each tool's own options and JSON fields."""
import json
import signal
import subprocess

from program import CLUB_GAME, PROGRAM, ROOT, SAMPLE, ProgramTest, slow


class Tools(ProgramTest):
    def test_validate_reports_each_game_and_sums_up_on_standard_error(self):
        done = self.outflank("validate", "--json", stdin=f"{CLUB_GAME}\nf5d6a1\nf5d6c3\n", status=1)
        verdicts = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([(v["game"], v["line"], v["status"], v["move"]) for v in verdicts],
                         [(1, 1, "ok", None), (2, 2, "illegal", 3), (3, 3, "unfinished", None)])
        self.assertLessEqual({"file", "black", "white", "message", "duplicate_of", "repairs"}, set(verdicts[0]))
        self.assertEqual(done.stderr, "outflank: 3 games: 1 ok, 1 unfinished, 1 illegal\n")

    def test_replay_shows_any_move_of_any_game(self):
        games = f"{CLUB_GAME}\nf5d6c3\n"
        (row,) = self.rows("replay", "--game", 2, "--move", 1, stdin=games)
        self.assertEqual(row["legal"], {"f4": 1, "d6": 1, "f6": 1})
        self.assertEqual(row["position"], "-" * 27 + "OX------XXX" + "-" * 26 + " O")
        self.assertEqual(len(self.rows("replay", "--all", CLUB_GAME)), 60)
        self.assertIn("and Black passed", self.outflank("replay", CLUB_GAME, "--move", 54).stdout)
        self.assertIn("has 2 games", self.outflank("replay", "--game", 3, stdin=games, status=2).stderr)
        self.assertIn("has 1 move", self.outflank("replay", "f5", "--move", 2, status=2).stderr)

    def test_solve_takes_games_at_a_number_of_empties(self):
        (row,) = self.rows("solve", CLUB_GAME, "--empties", 4, "--all")
        self.assertEqual((row["score"], row["exact"], row["move"]), (-14, True, "g7"))
        self.assertEqual(row["moves"]["g8"], -36)
        (row,) = self.rows("solve", CLUB_GAME, "--empties", 4, "--wld")
        self.assertEqual((row["outcome"], row["exact"], row["upper"]), ("loss", False, -2))
        self.assertIn("skipped, as it stops with 58 squares still empty", self.outflank("solve", "f5d6", "--empties", 10).stderr)

    def test_solve_marks_an_estimate(self):
        (row,) = self.rows("solve", "f5d6c3", "--depth", 4)
        self.assertEqual((row["exact"], row["depth"], len(row["line"])), (False, 4, 4))
        self.assertIn("an estimate from depth 4", self.outflank("solve", "f5d6c3", "--depth", 4).stdout)

    def test_a_time_limit_or_ctrl_c_ends_a_solve_with_its_bounds(self):
        (row,) = self.rows("solve", "f5", "--time", 0.05)
        self.assertEqual((row["exact"], row["interrupted"], row["lower"], row["upper"]), (False, True, -64, 64))

        with subprocess.Popen([PROGRAM, "solve", "--json", "f5"], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                              text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as solving:
            self.assertIn("too many to solve soon", solving.stderr.readline())
            solving.send_signal(signal.SIGINT)
            output, _ = solving.communicate(timeout=600)
        self.assertEqual(solving.returncode, 130)
        self.assertTrue(json.loads(output)["interrupted"])

    def test_the_sample_game_has_a_pass_and_a_blunder_with_a_warning(self):
        (report,) = self.rows("analyze", SAMPLE, "--exact", 14, "--depth", 0)
        moves = report["moves"]
        self.assertIsNone(moves[0]["value"])
        self.assertTrue(any(note["kind"] == "forced-pass" for move in moves for note in move["notes"]))
        (blunder,) = [move for move in moves if move["grade"] == "blunder"]
        self.assertTrue(blunder["exact"] and blunder["value"] < 0 < blunder["best_value"])
        self.assertTrue(any(note["warning"] for note in blunder["notes"]))
        table = self.outflank("analyze", "--exact", 14, "--depth", 2, stdin=SAMPLE.read_text()).stdout
        self.assertLessEqual(max(map(len, table.splitlines())), 80)

    def test_bench_counts_are_repeatable(self):
        self.assertEqual(self.rows("bench", "--perft", 10)[0]["nodes"], 24571284)
        self.assertEqual(self.rows("bench", "--perft", 6, "--size", 6)[0]["nodes"], 7604)
        first, second = (self.rows("bench", "--empties", 14, "--count", 5)[0]["nodes"] for _ in range(2))
        self.assertEqual(first, second)

    @slow
    def test_bench_signature_is_the_one_in_the_manual(self):
        # It changes with the search, its thresholds or its weights, and with nothing else.
        nodes = self.rows("bench")[0]["nodes"]
        self.assertIn(f"`outflank bench` counts {nodes:,}.", (ROOT / "man/outflank-performance.7.md").read_text())
