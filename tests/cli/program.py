"""What the command-line tests share: running the program in a folder of its own."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("OUTFLANK", ROOT / "build/outflank")).resolve()
SAMPLE = ROOT / "data/samples/game.pgn"
TYPED = ROOT / "tests/fixtures/typed"
KEPT = ROOT / "tests/fixtures/kept"
CLUB_GAME = (TYPED / "clean.txt").read_text().strip()
IS_SANITIZED = bool(os.environ.get("OUTFLANK_SANITIZE"))
slow = unittest.skipIf(IS_SANITIZED, "too slow under sanitizers")


def needs(*programs):
    """Skips a test if a program is missing. In CI it runs all the same, and so fails."""
    is_there = all(map(shutil.which, programs))
    return unittest.skipUnless(is_there or "CI" in os.environ, "needs " + " and ".join(programs))


def squares_of(transcript):
    return re.findall(r"[a-j]\d+", transcript)


def own_moves(line):
    """The moves of the side that starts a line of play."""
    return [move for move in line[::2] if move != "pass"]


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {**os.environ, "XDG_DATA_HOME": str(self.folder / ".data"), "LANGUAGE": "en"}

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def outflank(self, *arguments, stdin="", status=0, program=(PROGRAM,)):
        done = subprocess.run([*program, *map(str, arguments)], input=stdin, capture_output=True,
                              encoding="utf-8", cwd=self.folder, env=self.environment, timeout=600)
        self.assertIn(done.returncode, (0, 1) if status is None else (status,), done.stderr)
        return done

    def rows(self, *arguments, **options):
        output = self.outflank(*arguments, "--json", **options).stdout
        return [json.loads(line) for line in output.splitlines()]
