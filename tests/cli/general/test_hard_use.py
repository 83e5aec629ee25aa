"""Things going wrong around the program, and names that try to be more than text."""
import csv
import os
import resource
import signal
import subprocess
import unittest

from program import CLUB_GAME, IS_SANITIZED, PROGRAM, ProgramTest

WRITERS = [("validate",), ("convert",), ("replay", "--all"), ("solve", "--empties", 8), ("analyze", "--exact", 6, "--depth", 0),
           ("puzzles", "--kind", "best"), ("index",)]
NAME = '=1+1 </script><b> "]) {x} \\ \x1b[31m\u202e\x9b'


class HardUse(ProgramTest):
    def start(self, *arguments, **options):
        return subprocess.Popen([PROGRAM, *map(str, arguments)], cwd=self.folder, stderr=subprocess.PIPE, text=True, **options)

    def test_a_closed_pipe_ends_a_tool_quietly(self):
        with self.start("generate", "--count", 10**9, stdout=subprocess.PIPE) as running:
            running.stdout.readline()
            running.stdout.close()
            self.assertEqual((running.stderr.read(), running.wait()), ("", -signal.SIGPIPE))

    def test_a_full_disk_or_a_missing_folder_leaves_the_old_file_and_no_other(self):
        def no_room():
            resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5))
        self.write("old", "as it was")
        for tool in WRITERS:
            with self.start(*tool, CLUB_GAME, "-o", "old", preexec_fn=no_room) as running:
                self.assertIn("cannot write old", running.stderr.read(), tool)
            self.assertEqual(running.returncode, 2)
            self.assertIn("cannot write none/new", self.outflank(*tool, CLUB_GAME, "-o", "none/new", status=2).stderr)
            self.assertEqual((os.listdir(self.folder), (self.folder / "old").read_text()), (["old"], "as it was"))

    def test_ctrl_c_leaves_no_half_written_file(self):
        for tool in [("analyze", "--html", "page.html"), ("puzzles", "--html", "page.html"), ("convert",), ("index",)]:
            with self.start(*tool, *["f5f5"] * 300, "-", "-o", "out", "--threads", 1, stdin=subprocess.PIPE,
                            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as running:
                running.stderr.readline()
                running.send_signal(signal.SIGINT)
                running.stderr.read()
            self.assertEqual((running.returncode, os.listdir(self.folder)), (-signal.SIGINT, []))

    @unittest.skipIf(IS_SANITIZED, "sanitizers need a vast address space")
    def test_too_little_memory_is_put_up_with_or_reported(self):
        for megabytes, status in [(400, 0), (100, 2)]:
            with self.start("solve", CLUB_GAME, "--empties", 14, "--threads", 1 if status == 0 else 200, "-o", f"out{status}",
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)) as running:
                self.assertEqual("out of memory" in running.stderr.read(), status == 2)
            self.assertEqual((running.returncode, os.listdir(self.folder)), (status, ["out0"]))

    def test_a_name_stays_text_in_every_output(self):
        escaped = NAME.replace("\\", "\\\\").replace('"', '\\"')
        games = self.write("a\x1b[31m.pgn", f'[Black "{escaped}"]\n[White "Bo"]\n[Event "{escaped}"]\n\n{CLUB_GAME[:-2]}\n')
        self.outflank("index", games, "-o", "all")
        self.outflank("puzzles", games, "--kind", "best", "-o", "deck")
        commands = [(*tool, games, *form) for tool in WRITERS if tool[0] not in ("convert", "index") for form in [(), ("--json",)]]
        commands += [("explore", "all"), ("drill", "deck"), ("analyze", games, "--depth", 0, "--exact", 6, "--player", "script", "--summary")]
        for command in commands:
            done = self.outflank(*command)
            self.assertIn("1+1", done.stdout, command)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\u202e\x9b]", command)
        for command in [("convert", "--to", "csv"), ("validate", "--csv")]:
            cells = [cell for row in csv.reader(self.outflank(*command, games).stdout.splitlines()) for cell in row]
            self.assertEqual([cell[:2] for cell in cells if "1+1" in cell], ["'="] * 2)
        for target in ("pgn", "ggf", "sgf", "grid", "csv", "json"):
            written = self.outflank("convert", games, "--to", target).stdout
            self.assertNotRegex(written, "[\x1b\u202e\x9b]", target)
            (copy,) = self.rows("convert", stdin=written)
            self.assertEqual((copy["white"], copy["transcript"]), ("Bo", CLUB_GAME[:-2]), target)
