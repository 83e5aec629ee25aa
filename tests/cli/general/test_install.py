"""What is installed works by itself: the tools, their completions, and the library."""
import os
import re
import subprocess

from program import CLUB_GAME, PROGRAM, ROOT, SAMPLE, ProgramTest, needs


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

    def test_an_outside_program_does_the_jobs_through_the_installed_headers(self):
        self.shell("cmake", "-S", ROOT / "tests/package", "-B", "example", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.shell("cmake", "--build", "example")
        sheet = self.write("sheet.pgn", f'[Result "50-14"]\n\n{CLUB_GAME[:60]}{CLUB_GAME[58:]}\n')
        for job, file, printed in [("validate", sheet, r"(?s)^sheet.pgn:1: game 1: move 31: .*is written twice"),
                                   ("analyze", SAMPLE, r"\n51\. b7 loses 18 discs and the win"),
                                   ("puzzles", SAMPLE, r"^Black to play and win: f8\n$"), ("solve", SAMPLE, r"^4\n$")]:
            self.assertRegex(self.shell(self.folder / "example/example", job, file), printed)
        headers = sorted((self.prefix / "include").rglob("*.hpp"))
        self.write("all.cpp", "".join(f'#include "{header}"\n' for header in headers))
        self.shell("c++", "-std=c++20", "-fsyntax-only", "-I", self.prefix / "include", "all.cpp")

    def test_the_manual_shows_the_code_of_that_program(self):
        functions = re.findall(r"^void .*?^}\n", (ROOT / "tests/package/jobs.cpp").read_text(), re.M | re.S)
        shown = re.findall(r"```cpp\n(.*?)```", (ROOT / "man/outflank-architecture.7.md").read_text(), re.S)
        self.assertEqual(shown, functions)
        self.assertLessEqual(max(function.count("\n") for function in functions), 10)

    @needs("cpack", "dpkg-deb", "dpkg-shlibdeps", "file")
    def test_the_package_states_its_installed_size(self):
        self.shell("cpack", "--config", PROGRAM.parent / "CPackConfig.cmake", "-B", "packed")
        (package,) = (self.folder / "packed").glob("*.deb")
        self.shell("dpkg-deb", "--extract", package, "unpacked")
        size = sum(path.lstat().st_size for path in (self.folder / "unpacked").rglob("*"))
        self.assertAlmostEqual(1024 * int(self.shell("dpkg-deb", "--field", package, "Installed-Size")) / size, 1, 1)

    def test_the_tools_have_their_own_names_and_complete_in_bash(self):
        self.assertRegex(self.shell("outflank-drill", "--stats"), r"\nall +[1-9]\d\d +0 ")
        script = f'source {self.prefix}/share/bash-completion/completions/$1; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));' \
                 '_outflank "$1"; echo "${COMPREPLY[*]}"'
        for words, fitting in [(("outflank", "e"), "engine explore"), (("outflank-play", "--le"), "--level"),
                               (("outflank", "convert", "--to", "g"), "ggf grid"), (("outflank", "solve", "my"), "")]:
            self.assertEqual(self.shell("bash", "-c", script, "bash", *words).strip(), fitting)

    @needs("lowdown")
    def test_every_page_of_the_manual_is_a_man_page(self):
        self.assertEqual({page.name + ".md" for page in (self.prefix / "share/man").glob("man*/*")},
                         {page.name for page in (ROOT / "man").glob("*.md")})
