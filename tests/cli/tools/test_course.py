"""`course`, and the progress of a class."""
import csv
import io
import re

from browser import PageTest
from program import SAMPLE, ProgramTest, own_moves, slow

MAKE = ("puzzles", "--generate", "--empties", "6-8", "--count", 3)


class Course(PageTest):
    @slow
    def test_it_has_ten_lessons_of_distinct_puzzles_to_play_and_print(self):
        games = self.outflank("generate", "--games", "--play", "human", "--count", 10).stdout.split()
        self.write("club.pgn", "".join(f'[Black "<i>Ann"]\n[White "Bo"]\n\n{game} *\n\n' for game in games))
        done = self.outflank("course", "club.pgn", "--title", "Tuesday juniors", "-o", "course")
        self.assertRegex(done.stderr, r"10 lessons with 130 puzzles, [1-9]\d? of them from your games")

        page = self.browser
        page.open(self.folder / "course/index.html", 360)
        self.assertEqual((page.texts("h1")[0], len(page.texts(".contents a"))), ("Tuesday juniors", 10))
        printed = [puzzle for lesson in page.items()[0]["lessons"] for puzzle in [lesson["example"], *lesson["worksheet"]]]
        decks = [word for deck in sorted((self.folder / "course").glob("*.deck")) for word in ("--deck", deck)]
        drilled = self.outflank("puzzles", *decks, "--to", "obf").stdout.splitlines()
        positions = {puzzle["position"] for puzzle in printed}
        self.assertEqual((len(positions), len(positions & {line[:66] for line in drilled})), (130, 120))
        self.assertGreater(len(re.findall(rb"/Type\s*/Page\b", page.pdf())), 31)

        page.click(".contents a")
        self.assertTrue(page.fits_width())
        self.assertEqual(len(page.texts(".example .board")), 3)
        page.click(f'.stage [data-square="{printed[1]["solution"]}"]')
        self.assertEqual(page.texts(".list button")[0], "1 ✓")


class Requests(ProgramTest):
    def test_a_course_needs_a_folder_and_the_standard_rules(self):
        self.assertIn("-o FOLDER", self.outflank("course", status=2).stderr)
        self.assertIn("is a file", self.outflank("course", "-o", self.write("a", ""), status=2).stderr)
        self.assertIn("standard rules", self.outflank("course", "--anti", "-o", "b", status=2).stderr)

    def test_a_lesson_is_built_in_and_another_seed_gives_a_fresh_one(self):
        def answers(*options):
            said = self.outflank("drill", "--lesson", 2, "--all", *options, stdin="answer\n" * 4).stdout
            return re.findall(r"The answer: (.*)", said)
        self.assertEqual(len(answers()), 4)
        self.assertEqual(answers(), answers("--seed", 1))
        self.assertNotEqual(answers(), answers("--seed", 2))
        self.assertEqual(self.rows("drill", "--stats")[-1]["seen"], 4)

    def test_finding_nothing_names_the_condition(self):
        self.outflank("puzzles", SAMPLE, "-o", "all.deck")
        for options, words in [(("f5d6",), "no position with 6-14 empty squares"),
                               ((SAMPLE, "--mistakes", "--empties", 3), "--mistakes finds none"),
                               ((SAMPLE, "--kind", "draw", "--empties", 10), "of the kind draw"),
                               ((SAMPLE, "--main-theme", "wipe-out"), "none has that theme"),
                               ((SAMPLE, "--difficulty", "99-100"), "none has that difficulty"),
                               (("--deck", "all.deck", "--level", "beginner"), "none is of that level"),
                               ((SAMPLE, "--exclude", "all.deck"), "--exclude")]:
            self.assertIn(words, self.outflank("puzzles", *options).stderr)

    def test_a_class_is_shown_against_themes_and_a_damaged_file_does_not_stop_it(self):
        self.outflank(*MAKE, "-o", "my.deck")
        first = self.rows(*MAKE)[0]
        self.write("class/broken", "OUTFLANK")
        self.outflank("drill", "my.deck", "--progress", "class/=Ann", stdin="\n".join(own_moves(first["line"])))
        self.outflank("drill", "my.deck", "--progress", "class/Bo.progress", stdin="answer\n")
        done = self.outflank("drill", "my.deck", "--stats", "class", "--csv", status=1)
        self.assertIn("class/broken is damaged: it is cut off", done.stderr)
        theme = first["theme"]
        self.assertEqual(list(csv.reader(io.StringIO(done.stdout))),
                         [["pupil", f"{theme} solved", f"{theme} tries", "all solved", "all tries"],
                          ["'=Ann", "1", "1", "1", "1"], ["Bo", "0", "1", "0", "1"]])
        done = self.outflank("drill", "--stats", "--progress", "class", status=1)
        self.assertRegex(done.stdout, r"unknown +all\n=Ann +1/1 +1/1\nBo +0/1 +0/1")
