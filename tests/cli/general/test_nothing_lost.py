"""A run that fails, is interrupted or is killed costs the user nothing that they had."""
import os
import signal
import subprocess
import time

from program import CLUB_GAME, KEPT, PROGRAM, SAMPLE, ProgramTest, slow, squares_of

QUICK = ("--exact", 6, "--depth", 0)
WRITERS = [("validate", "-o", "old.txt"), ("validate", "--repair", "-o", "old.pgn"), ("convert", "-o", "old.pgn"),
           ("convert", "-o", "old.wtb"), ("index", "-o", "old.index"), ("solve", "-o", "old.txt"),
           ("replay", "-o", "old.txt"), ("analyze", *QUICK, "--html", "old.html"), ("analyze", *QUICK, "-o", "old.sgf"),
           ("puzzles", "-o", "old.deck"), ("puzzles", "--html", "old.html")]


class NothingLost(ProgramTest):
    def start(self, *arguments, **options):
        return subprocess.Popen([PROGRAM, *map(str, arguments)], cwd=self.folder, env=self.environment, text=True,
                                stdin=subprocess.PIPE, stderr=subprocess.PIPE,
                                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **options)

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def test_no_output_replaces_a_file_that_an_option_names_for_reading(self):
        self.write("mine", "precious")
        for command in [("puzzles", SAMPLE, "--kind", "opening", "--book"), ("replay", SAMPLE, "--book"),
                        ("drill", "--stats", "--index"), ("analyze", SAMPLE, "--index"), ("book", "--book")]:
            self.assertIn("mine", self.outflank(*command, "mine", "-o", "mine", status=2).stderr, command)
            self.assertEqual(self.contents()["mine"], b"precious")
        self.outflank("index", SAMPLE, "-o", "games")
        self.assertIn("games is an input", self.outflank("drill", "--stats", "--index", "games", "-o", "games", status=2).stderr)

    def test_an_annotated_copy_keeps_the_authors_arrows_and_discusses_one_side(self):
        comments = ["<- best. Plan: c3 -> d3", "<+2>", "eval <+4, surely >0"]
        copy = "1. f5 {%s} d6 {%s} 2. c3 {%s} d3 *" % tuple(comments)
        for _ in range(2):
            copy = self.outflank("analyze", "--to", "pgn", "--depth", 2, stdin=copy).stdout
            self.assertEqual([" ".join(copy.split()).count(each) for each in (*comments, "<~")], [1, 1, 1, 4])
        of_white = self.outflank("analyze", SAMPLE, "--side", "white", "--exact", 10, "--depth", 0, "--to", "pgn").stdout
        self.assertNotIn("??", of_white)

    def test_a_repair_keeps_each_note_beside_its_move(self):
        moves = squares_of(CLUB_GAME)
        for slip in ([*moves[:31], *moves[30:]], [*moves[:30], moves[30][::-1], *moves[31:]]):
            sheet = f'[Result "50-14"]\n\n{slip[0]} {{first}} {" ".join(slip[1:])} {{last}}\n'
            self.outflank("validate", "--repair", "-o", "fixed.pgn", stdin=sheet, status=1)
            self.assertRegex((self.folder / "fixed.pgn").read_text(), rf"(?s){moves[0]}\s{{first}}.*{moves[-1]}\s{{last}}")

    def test_a_note_follows_a_move_that_a_repair_exchanges(self):
        sheet = "f5 d6 c3 d3 c4 f4 f6 f3 e7 {on e7} e6 d7 g6 d8 c5 c6 c7 c8"
        self.outflank("validate", "--repair", "-o", "fixed.pgn", stdin=f'[Black "Ann"]\n\n{sheet}\n', status=1)
        self.assertIn("e6 e7 {on e7}", (self.folder / "fixed.pgn").read_text())

    def test_a_course_replaces_no_page_of_the_users(self):
        self.write("index.html", "<h1>Our club</h1>")
        self.assertIn("index.html is not part of a course", self.outflank("course", "-o", ".", status=2).stderr)
        self.assertEqual(self.contents(), {"index.html": b"<h1>Our club</h1>"})

    @slow
    def test_a_course_replaces_no_deck_of_the_users(self):
        self.write("01-corners.deck", "mine")
        self.assertIn("01-corners.deck is not part of a course", self.outflank("course", "-o", ".", status=2).stderr)
        self.assertEqual(self.contents(), {"01-corners.deck": b"mine"})

    @slow
    def test_a_course_replaces_its_own_files_but_not_puzzles_of_the_users(self):
        self.outflank("course", "-o", ".")
        self.outflank("course", "-o", ".")
        for name in ("01-corners.deck", "01-corners.html"):
            self.outflank("puzzles", SAMPLE, "--count", 1, "-o", name)
            before = self.contents()
            self.assertIn(f"{name} is not part of a course", self.outflank("course", "-o", ".", status=2).stderr)
            self.assertEqual(self.contents(), before)

    def test_a_kept_file_is_not_replaced_by_output_of_another_kind(self):
        self.write("ann", next(KEPT.glob("*progress*")).read_bytes())
        self.outflank("coach", CLUB_GAME, "--player", "Ann", "--side", "black", "--exact", 6, "--depth", 1,
                      "--collection", "mine")
        for name in ("ann", "mine"):
            before = (self.folder / name).read_bytes()
            self.assertIn("another kind of file", self.outflank("generate", "--count", 1, "-o", name, status=2).stderr)
            self.assertEqual((self.folder / name).read_bytes(), before)

    def test_a_drill_makes_the_folder_of_its_progress(self):
        self.outflank("drill", "--progress", "class/ann", stdin="q\n")
        self.assertTrue((self.folder / "class").is_dir())

    def test_a_run_with_a_missing_input_replaces_no_output(self):
        for tool, *options in WRITERS:
            self.write(options[-1], "as it was")
            before = self.contents()
            said = self.outflank(tool, SAMPLE, "nosuch.pgn", *options, status=2).stderr
            self.assertIn(f"{options[-1]} stays as it was", said)
            self.assertEqual(self.contents(), before, tool)

    def test_a_run_without_one_result_replaces_no_output(self):
        self.write("old.txt", "as it was")
        for tool in ("solve", "analyze", "puzzles", "convert"):
            self.assertIn("old.txt stays as it was", self.outflank(tool, "-o", "old.txt", stdin="Hello", status=1).stderr)
        self.assertEqual(self.contents(), {"old.txt": b"as it was"})

    def test_a_failed_run_keeps_its_work_where_that_replaces_nothing_and_says_so(self):
        said = self.outflank("convert", SAMPLE, "nosuch.pgn", "-o", "new.pgn", status=2).stderr
        self.assertIn("new.pgn has only what was done so far", said)
        self.assertEqual(len(self.rows("convert", "new.pgn")), 1)

    def test_ctrl_c_in_a_solve_replaces_no_output(self):
        self.write("old.txt", "as it was")
        with self.start("solve", "f5d6", "-o", "old.txt") as running:
            self.assertIn("too many to solve soon", running.stderr.readline())
            running.send_signal(signal.SIGINT)
            self.assertIn("old.txt stays as it was", running.stderr.read())
        self.assertEqual((running.returncode, self.contents()), (130, {"old.txt": b"as it was"}))

    def test_what_a_kill_leaves_goes_at_the_next_write_but_a_live_runs_file_stays(self):
        with self.start("convert", "-o", "killed.pgn") as killed, self.start("convert", "-o", "live.pgn") as live:
            while len(os.listdir(self.folder)) < 2:
                time.sleep(0.01)
            killed.kill()
            killed.wait()
            self.outflank("convert", SAMPLE, "-o", "next.pgn")
            live.communicate(CLUB_GAME)
        self.assertEqual((live.returncode, sorted(os.listdir(self.folder))), (0, ["live.pgn", "next.pgn"]))

    def test_a_run_can_be_repeated_with_its_own_files_in_the_input_folder(self):
        self.write("d/game.pgn", SAMPLE.read_text())
        job = ("solve", "d", "--empties", 4)
        for shard in (1, 2, 1):
            self.outflank(*job, "--shard", f"{shard}/2", "--checkpoint", f"d/ck{shard}")
        self.assertEqual(len(self.rows(*job, "--merge", "d/ck1", "--merge", "d/ck2")), 1)
        for *command, name in [("index", "-o", "all.index"), ("puzzles", "-o", "all.deck"),
                               ("validate", "-o", "report.csv"), ("analyze", *QUICK, "--html", "report.html")]:
            for _ in range(2):
                self.outflank(*command, f"d/{name}", "d")
            (self.folder / "d" / name).unlink()
        self.assertIn("is an input", self.outflank("convert", "d", "-o", "d/game.pgn", status=2).stderr)

    def test_a_checkpoint_with_zeros_from_a_crash_keeps_what_came_before(self):
        games = self.write("games.txt", self.outflank("generate", "--games", "--count", 30).stdout)
        job = ("solve", games, "--empties", 6, "--checkpoint", "kept")
        first = self.rows(*job)
        whole = (self.folder / "kept").read_bytes()
        middle = len(whole) // 2
        damaged = [whole[:cut] + bytes(len(whole) - cut) for cut in range(middle, middle + 200, 13)]
        for crashed in [*damaged, whole + bytes(4096), whole[:middle] + bytes(512) + whole[middle + 512:]]:
            self.write("kept", crashed)
            resumed = self.rows(*job)
            self.assertEqual(resumed[:10], first[:10])  # Times and all.
            self.assertEqual([row["score"] for row in resumed], [row["score"] for row in first])

    def test_decks_that_are_merged_keep_each_kind_of_puzzle_on_a_position(self):
        for kind in ("win", "best"):
            self.outflank("puzzles", SAMPLE, "--empties", 10, "--kind", kind, "-o", f"{kind}.deck")
        merged = self.rows("puzzles", "--deck", "win.deck", "--deck", "best.deck", "--deck", "win.deck")
        self.assertEqual([puzzle["kind"] for puzzle in merged], ["win", "best"])
        self.assertEqual(merged[0]["position"], merged[1]["position"])

    def test_the_progress_of_a_file_that_does_not_exist_is_an_error(self):
        self.assertIn("no progress file called typo", self.outflank("drill", "--stats", "--progress", "typo", status=2).stderr)

    def test_saving_a_match_checks_the_name_as_other_outputs_do(self):
        said = self.outflank("play", stdin="f5\nsave a.html\nsave a.wtb\nsave a.pgn.gz\nsave none/a.pgn\n").stdout
        self.assertEqual((said.count("Not saved"), self.contents()), (4, {}))

    def test_output_that_cannot_be_written_exits_2(self):
        for command, typed in [(("--help",), ""), (("solve", "--help"), ""), (("--version",), ""), (("play",), "f5\n"),
                               (("engine",), "ping 1\n"), (("engine", "--protocol", "gtp"), "name\n"), (("drill",), ""),
                               (("replay", "f5", "--step"), "n\n"), (("--complete", "s"), ""), (("convert", "f5"), "")]:
            with open("/dev/full", "w") as full, self.start(*command, stdout=full) as running:
                self.assertIn("cannot write to standard output", running.communicate(typed)[1], command)
            self.assertEqual(running.returncode, 2, command)
