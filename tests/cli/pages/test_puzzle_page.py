"""The page of `puzzles --html`, in a browser."""
import re
import time

from browser import PageTest
from program import own_moves

MAKE = ("puzzles", "--generate", "--empties", "6-8", "--count", 7, "--kind", "win,corner,safe")


class PuzzlePage(PageTest):
    def play(self, page, move):
        while not page.texts(f'[role=button][data-square="{move}"]'):  # The defence takes a moment.
            self.assertNotIn("Solved", page.texts(".message")[0])
            time.sleep(0.05)
        page.click(f'[data-square="{move}"]')

    def test_a_wrong_move_is_refuted_and_the_solution_is_answered(self):
        puzzle = self.rows(*MAKE)[0]
        page = self.page(*MAKE, width=360)
        self.assertTrue(page.fits_width())
        wrong, refutation = next(iter(puzzle["refutations"].items()))
        self.play(page, wrong)
        self.assertIn(puzzle["why_not"][wrong], page.texts(".message")[0])
        page.click("#why")
        self.assertRegex(page.texts(".steps")[0], rf"^(Black|White) plays {wrong}\..* plays [a-h]\d\.")
        page.click("#undo")
        self.assertEqual(page.board(), puzzle["position"][:-2])
        for move in own_moves(puzzle["line"]):
            self.play(page, move)
        self.assertEqual(page.texts(".list button")[0], "1 (✓)")
        page.click("#next")
        self.assertRegex(page.texts("h1")[0], r"^2\. ")

    def test_a_hint_is_remembered_on_return_and_over_a_reload(self):
        puzzle = self.rows(*MAKE)[0]
        page = self.page(*MAKE, "--title", "<b>Week 2</b>")
        self.assertEqual(page.texts(".title"), ["<b>Week 2</b>"])
        page.click("#clear")
        page.click("#hint")
        page.click("#next")
        page.click("#answer")
        self.assertIn("The answer is", page.texts(".message")[0])
        page.open(self.folder / "page.html")
        self.assertEqual(page.texts(".list button")[:3], ["1 ?", "2 ✗", "3"])
        page.click(".list button")
        for move in own_moves(puzzle["line"]):
            self.play(page, move)
        self.assertEqual(page.texts(".list button")[0], "1 (✓)")
        page.click("#clear")
        self.assertEqual(page.texts(".list button")[0], "1")

    def test_a_mark_that_another_tab_has_made_stays(self):
        page = self.page(*MAKE)
        page.click("#clear")
        page.run("""for (const key of Object.keys(localStorage).filter((each) => each.startsWith("outflank ")))
                      localStorage.setItem(key, '{"shown": 0, "marks": {"2": "solved"}}');""")
        page.click("#next")
        self.assertEqual(page.texts(".list button")[:3], ["1", "2", "3 ✓"])
        page.click("#clear")

    def test_it_prints_six_to_a_page_with_the_answers_apart(self):
        self.assertEqual(len(re.findall(rb"/Type\s*/Page\b", self.page(*MAKE).pdf())), 3)
