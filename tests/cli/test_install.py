"""What is installed works by itself: the tools, their completions, and the library."""
import os
import shutil
import subprocess
import unittest

from program import IS_SANITIZED, PROGRAM, ROOT, SAMPLE, ProgramTest


@unittest.skipIf(IS_SANITIZED, "the library needs the sanitizers' run-time")
class Install(ProgramTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "usr"
        self.shell("cmake", "--install", PROGRAM.parent, "--prefix", self.prefix)

    def shell(self, *command):
        done = subprocess.run(list(map(str, command)), cwd=self.folder, capture_output=True, text=True,
                              env={**self.environment, "PATH": f"{self.prefix}/bin:{os.environ['PATH']}"})
        self.assertEqual(done.returncode, 0, done.stdout[-1000:] + done.stderr)
        return done.stdout

    def test_an_outside_program_builds_against_the_library(self):
        self.shell("cmake", "-S", ROOT / "tests/package", "-B", "example", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.shell("cmake", "--build", "example")
        self.assertEqual(self.shell(self.folder / "example/example", SAMPLE), "4 c6\n")
        headers = sorted((self.prefix / "include").rglob("*.hpp"))
        self.write("all.cpp", "".join(f'#include "{header}"\n' for header in headers))
        self.shell("c++", "-std=c++20", "-fsyntax-only", "-I", self.prefix / "include", "all.cpp")

    def test_the_tools_have_their_own_names_and_complete_in_bash(self):
        self.assertIn("200", self.shell("outflank-drill", "--stats"))
        script = f'source {self.prefix}/share/bash-completion/completions/$1; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));' \
                 '_outflank "$1"; echo "${COMPREPLY[*]}"'
        for words, fitting in [(("outflank", "e"), "engine explore"), (("outflank-play", "--le"), "--level"),
                               (("outflank", "convert", "--to", "g"), "grid ggf"), (("outflank", "solve", "my"), "")]:
            self.assertEqual(self.shell("bash", "-c", script, "bash", *words).strip(), fitting)

    @unittest.skipUnless(shutil.which("lowdown"), "needs lowdown")
    def test_every_page_of_the_manual_is_a_man_page(self):
        self.assertEqual({page.name + ".md" for page in (self.prefix / "share/man").glob("man*/*")},
                         {page.name for page in (ROOT / "man").glob("*.md")})
