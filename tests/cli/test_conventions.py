"""What every tool has in common: inputs, outputs, messages and exit statuses."""
import os
import pty
import re
import subprocess

from program import CLUB_GAME, PROGRAM, ROOT, SAMPLE, ProgramTest

READERS = ["validate", "replay", "convert", "solve", "analyze", "puzzles"]


class Conventions(ProgramTest):
    def tools(self):
        return re.findall(r"^  (\w+)  ", self.outflank("--help").stdout.split("Tools:")[1], re.M)

    def test_every_tool_has_examples_a_link_and_a_manual_with_all_its_options(self):
        common = (ROOT / "man/outflank.1.md").read_text()
        self.assertLessEqual(set(READERS), set(self.tools()))
        for tool in self.tools():
            help_text = self.outflank("--help", program=[PROGRAM.with_name(f"outflank-{tool}")]).stdout
            self.assertIn(f"Examples:\n  outflank {tool}", help_text)
            manual = common + (ROOT / f"man/outflank-{tool}.1.md").read_text()
            for option in re.findall(r"^  (?:-\w,)?(--[\w-]+)", help_text, re.M):
                self.assertIn(option, manual, tool)

    def test_wrong_usage_exits_2(self):
        for arguments, cause in [((), "name a tool"), (("sovle",), "no tool called sovle"),
                                 (("solve", "--threads", "0"), "not a number from 1"),
                                 (("validate", "--size", "7"), "4, 6, 8 or 10"),
                                 (("generate", "--empties", "x"), "not a number from 0 to 100"),
                                 (("validate", "--colour"), "--colour")]:
            self.assertIn(cause, self.outflank(*arguments, status=2).stderr)

    def test_a_missing_file_exits_2_and_the_others_are_read(self):
        good = self.write("good.txt", CLUB_GAME)
        for tool in READERS:
            done = self.outflank(tool, "f5d6.pgn", good, status=2)
            self.assertIn("cannot open f5d6.pgn: No such file or directory", done.stderr)
            self.assertTrue(done.stdout)

    def test_a_faulty_record_exits_1_and_names_its_place_and_cause(self):
        self.write("empty.pgn", "")
        self.write("bad.txt", f"{CLUB_GAME}\nf5d6f5\n")
        for tool in READERS:
            done = self.outflank(tool, "empty.pgn", "bad.txt", status=1)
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

    def test_results_do_not_depend_on_the_number_of_threads(self):
        games = "".join(row["transcript"] + "\n" for row in self.rows("generate", "--empties", 0, "--count", 30))
        for command in [("validate",), ("analyze", "--exact", 12, "--depth", 3), ("puzzles", "--empties", "6-14"),
                        ("puzzles", "--generate", "--seed", 5)]:
            one, many = (self.rows(*command, "--threads", threads, stdin=games) for threads in (1, 4))
            self.assertTrue(one)
            self.assertEqual(one, many, command)
