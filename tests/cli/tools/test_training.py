"""`generate`, `puzzles` and `drill`."""
import random
import resource

import subprocess
import time

from program import PROGRAM, SAMPLE, ProgramTest, own_moves, slow
from terminal import Terminal

MAKE = ("puzzles", "--generate", "--empties", "6-8")


class Generate(ProgramTest):
    def test_positions_feed_solve_and_meet_their_filters(self):
        positions = self.outflank("generate", "--empties", 9, "--score", "-4..4", "--side", "white", "--play", "human").stdout
        solved = self.rows("solve", stdin=positions)
        self.assertEqual([row["position"] for row in solved], positions.splitlines())
        self.assertTrue(all(abs(row["score"]) <= 4 and row["position"].endswith("O") for row in solved))

    def test_openings_are_balanced_estimates_and_games_are_whole(self):
        for row in self.rows("generate", "--openings", "--count", 2):
            self.assertEqual((len(row["transcript"]), row["exact"], abs(row["score"]) <= 2), (16, False, True))
        games = self.outflank("generate", "--games", "--count", 50).stdout
        self.assertEqual(self.outflank("validate", stdin=games).stdout, "50 games: 50 ok\n")

    def test_an_impossible_request_ends_with_a_message(self):
        self.assertIn("only 1 of 10", self.outflank("generate", "--empties", 59, status=1).stderr)
        self.assertIn("only 0 of 10", self.outflank("generate", "--empties", 58, "--side", "white", status=1).stderr)
        self.assertIn("between -64 and 64", self.outflank("generate", "--score", "70..80", status=2).stderr)
        self.assertIn("only 0 of 10", self.outflank("puzzles", "--generate", "--size", 4, "--empties", 2, status=1).stderr)


class Puzzles(ProgramTest):
    def test_they_are_limited_by_count_and_never_repeated(self):
        puzzles = self.rows(*MAKE, "--count", 5)
        self.assertEqual(len({puzzle["id"] for puzzle in puzzles}), 5)
        for puzzle in puzzles:
            self.assertEqual([move for move, score in puzzle["moves"].items() if score > 0], [puzzle["solution"]])
            self.assertEqual(self.rows("replay", puzzle["source"]["transcript"])[0]["position"], puzzle["position"])
        twice = self.outflank(*MAKE, "--count", 5, "--to", "obf").stdout * 2
        self.assertEqual([puzzle["id"] for puzzle in self.rows("puzzles", stdin=twice)], [puzzle["id"] for puzzle in puzzles])
        self.assertEqual(len(self.rows("puzzles", "--count", 2, stdin=twice)), 2)

    @slow
    def test_they_are_chosen_by_theme_difficulty_and_player(self):
        for puzzle in self.rows(*MAKE, "--count", 3, "--theme", "parity,wedge", "--difficulty", "medium,hard"):
            self.assertTrue({"parity", "wedge"} & set(puzzle["themes"]) and 10 <= puzzle["difficulty"] < 50)
        (puzzle,) = self.rows("puzzles", SAMPLE, "--player", "Outflank A", "--mistakes")
        self.assertEqual((puzzle["solution"], puzzle["source"]["played"]), ("f8", "b7"))
        self.assertIn("no file was written",
                      self.outflank("puzzles", SAMPLE, "--player", "B", "--mistakes", "-o", "b.deck").stderr)

    def test_by_default_no_diagram_of_a_sheet_gives_away_anothers_answer(self):
        (first,) = self.rows(*MAKE[:2], "--empties", 10, "--count", 1, "--strict")
        boards = self.rows("replay", f"{first['position']} {''.join(first['line'][:2])}")[0]["position"]
        boards = self.write("boards.obf", f"{first['position']}\n{boards}\n" + self.outflank(*MAKE, "--to", "obf").stdout)
        ids = [puzzle["id"] for puzzle in self.rows("puzzles", boards, "--count", 3)]
        done = self.outflank("puzzles", boards, "--count", 2, "--html", "sheet.html")
        self.assertIn("left out 1 puzzle, so that no diagram gives away an answer", done.stderr)
        self.assertEqual([each in (self.folder / "sheet.html").read_text() for each in ids], [True, False, True])
        self.assertEqual([self.outflank("puzzles", boards, *option).stdout.count("to play and win")
                          for option in ((), ("--keep-spoilers",))], [11, 12])


class Drill(ProgramTest):
    def deck(self, count, *options):
        self.outflank(*MAKE, "--count", count, "-o", "my.deck", *options)
        return self.rows(*MAKE, "--count", count, *options)

    def totals(self):
        return self.rows("drill", "my.deck", "--stats")[-1]

    @slow
    def test_every_kind_can_be_solved_and_is_then_not_due(self):
        for kind in ("win", "draw", "best", "corner", "safe", "midgame", "choice"):
            puzzles = self.deck(2, "--kind", kind)
            answers = "".join(f"{move}\n" for puzzle in puzzles for move in own_moves(puzzle["line"]))
            self.assertIn("You solved 2 of 2", self.outflank("drill", "my.deck", stdin=answers).stdout)
            self.assertIn("Nothing is due", self.outflank("drill", "my.deck").stdout)

    def test_a_wrong_move_is_refuted_and_the_puzzle_comes_back(self):
        first, second = self.deck(2)
        wrong, refutation = next(iter(first["refutations"].items()))
        answers = ["j9", wrong, "hint", "hint", "hint", first["solution"], "undo", "retry", *own_moves(first["line"]), "skip"]
        said = " ".join(self.outflank("drill", "my.deck", stdin="\n".join(answers)).stdout.split())
        for words in ["off the 8x8 board", f"No: {first['why_not'][wrong]}", f"plays {refutation[1]}.", first["explanation"],
                      "The next hint gives the move away.", f"Play {first['solution']}", "Once more",
                      f"Back at the first move: {first['solution']} wins"]:
            self.assertIn(words, said)
        totals = self.totals()
        self.assertEqual((totals["seen"], totals["due"], totals["solved"]), (1, 1, 0))

    def test_the_starter_deck_plays_on_a_terminal(self):
        terminal = Terminal(self, "drill")
        self.assertRegex(terminal.answer(), r"\d{3} puzzles to do")
        self.assertIn("The answer:", terminal.answer("answer\n"))
        self.assertEqual(terminal.leave("\x03"), (0, True))
        self.assertEqual(self.rows("drill", "--stats")[-1]["seen"], 1)

    def start(self, answers, **options):
        return subprocess.Popen([PROGRAM, "drill", "my.deck", "--all"], stdin=answers, stdout=subprocess.DEVNULL,
                                stderr=subprocess.PIPE, cwd=self.folder, env=self.environment, text=True, **options)

    @slow
    def test_two_drills_at_once_a_kill_and_a_full_disk_lose_nothing(self):
        self.deck(20)
        script = self.folder / self.write("answers", "answer\n" * 20)
        with script.open() as one, script.open() as other:
            for drill in [self.start(one), self.start(other)]:
                self.assertEqual(drill.communicate()[1], "")
        tries = self.totals()["tries"]
        self.assertEqual(tries, 40)

        moments = random.Random(1)
        for _ in range(8):
            with script.open() as answers, self.start(answers) as drill:
                time.sleep(moments.random() / 20)
                drill.kill()
            before, tries = tries, self.totals()["tries"]
            self.assertGreaterEqual(tries, before)

        def no_room():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        with script.open() as answers, self.start(answers, preexec_fn=no_room) as drill:
            self.assertIn("cannot write", drill.communicate()[1])
        self.assertEqual(self.totals()["tries"], tries)

    def test_a_damaged_file_is_refused_by_name_and_left_alone(self):
        self.deck(1)
        self.outflank("drill", "my.deck", "--progress", "mine", stdin="answer\n")
        for name in ("mine", "my.deck"):
            damaged = (self.folder / name).read_bytes()[:-3] + b"xyz"
            self.write(name, damaged)
            done = self.outflank("drill", "my.deck", "--progress", "mine", stdin="answer\n", status=2)
            self.assertIn(f"{name} is damaged", done.stderr)
            self.assertEqual((self.folder / name).read_bytes(), damaged)
