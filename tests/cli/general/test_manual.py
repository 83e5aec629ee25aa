"""The examples of the manual and of --help run as they stand."""
import os
import re
import shutil
import subprocess

from program import CLUB_GAME, PROGRAM, ROOT, SAMPLE, ProgramTest


def examples_in(text):
    return re.findall(r"^ +(outflank .*)$", text, re.M)


class Manual(ProgramTest):
    def make_files(self):
        games = self.outflank("generate", "--games", "--play", "human", "--count", 3).stdout.split()
        club = "".join(f'[Black "Ann"]\n[White "Bo"]\n[Date "2020"]\n\n{game} *\n\n' for game in games)
        for name in ("club.pgn", "tournament.pgn", "archive/2020.pgn"):
            self.write(name, club)
        self.write("game.pgn", SAMPLE.read_text())
        self.write("repertoire.pgn", "1. f5 d6 (1... f6)")
        for name in ("results.csv", "sheets.pgn"):
            shutil.copy(ROOT / "data/samples" / name, self.folder)
        (self.folder / "wthor").mkdir()
        self.outflank("convert", SAMPLE, "-o", "wthor/wthor.wtb")
        self.write("sheets.txt", CLUB_GAME)
        for name in ("problems.obf", "hard.obf"):
            self.write(name, self.outflank("generate").stdout)
        for source, name in [("game.pgn", "game.sgf"), ("game.pgn", "game.ggf"), ("club.pgn", "archive.wtb")]:
            self.outflank("convert", source, "-o", name)
        self.outflank("index", "club.pgn", "-o", "games.index")
        self.outflank("puzzles", "--generate", "--count", 2, "-o", "wedges.deck")
        self.outflank("puzzles", ROOT / "data/samples/repertoire.pgn", "--kind", "opening", "-o", "openings.deck")
        (self.folder / "class").mkdir()
        self.outflank("drill", "--progress", "class/bo", stdin="answer\n")
        self.outflank("play", "--level", "easy", stdin="f5\n")
        shutil.copytree(ROOT / "data/samples", self.folder / "data/samples")

    def run_example(self, command):
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=self.folder, capture_output=True, text=True,
                              input="", env={**self.environment, "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"})
        self.assertIn(done.returncode, (0, 1), f"{command}\n{done.stderr}")
        return done.stdout

    def test_each_tool_starts_with_the_examples_of_its_help_and_they_run(self):
        self.make_files()
        for page in sorted((ROOT / "man").glob("outflank-*.1.md")):
            first_section = re.split(r"^# ", page.read_text(), flags=re.M)[3]
            self.assertTrue(first_section.startswith("EXAMPLES"), page)
            examples = examples_in(first_section)
            self.assertEqual(examples, examples_in(self.outflank(page.name[9:-5], "--help").stdout))
            for command in [] if page.name[9:-5] in ("course", "serve") else examples:  # These have tests of their own.
                self.run_example(command)

    def check_consoles(self, page):
        examples = re.findall(r"```console\n\$ (.*)\n((?:.*\n)*?)```", (ROOT / page).read_text())
        self.assertGreaterEqual(len(examples), 3)
        for command, shown in examples:
            printed = self.run_example(command.replace("tools/run", "outflank") + " 2>&1")
            for excerpt in shown.split("...\n"):
                self.assertIn(excerpt, printed, command)

    def test_the_readme_shows_what_its_examples_print(self):
        self.make_files()
        self.check_consoles("README.md")

    def test_the_tutorial_can_be_followed_with_only_the_samples(self):
        shutil.copytree(ROOT / "data/samples", self.folder, dirs_exist_ok=True)
        self.check_consoles("man/outflank-tutorial.7.md")
