"""Runs the program on a pseudo-terminal, for the tests of dialogues."""
import os
import pty
import select
import subprocess
import termios

from program import PROGRAM


class Terminal:
    def __init__(self, test, *arguments):
        self.keyboard, self.line = pty.openpty()
        self.usual_mode = termios.tcgetattr(self.line)
        variables = {"NO_COLOR": "1", "ASAN_OPTIONS": "detect_leaks=0"}  # libedit never frees its key bindings.
        self.process = subprocess.Popen([PROGRAM, *map(str, arguments)], stdin=self.line, stdout=self.line,
                                        stderr=self.line, start_new_session=True, cwd=test.folder, env={**test.environment, **variables})
        for cleanup in (lambda: os.close(self.keyboard), lambda: os.close(self.line), self.process.wait, self.process.kill):
            test.addCleanup(cleanup)

    def answer(self, keys=""):
        """Types `keys`, and returns what appears up to the next prompt."""
        os.write(self.keyboard, keys.encode())
        shown = b""
        while not (b"\n" in shown and shown.endswith(b"> ")):  # The line editor may redraw the old prompt first.
            if not select.select([self.keyboard], [], [], 30)[0]:
                raise TimeoutError(shown)
            shown += os.read(self.keyboard, 65536)
        return shown.decode()

    def leave(self, keys):
        """Types `keys`, and returns the exit status and whether the terminal is as it was."""
        os.write(self.keyboard, keys.encode())
        return self.process.wait(timeout=30), termios.tcgetattr(self.line) == self.usual_mode
