"""The page of `explore --tree --html`, in a browser."""
from browser import PageTest
from tools.test_book import games_of_ann


class ScoutingPage(PageTest):
    def test_a_weak_point_can_be_stepped_through_and_a_name_stays_text(self):
        self.outflank("index", "-o", "all", stdin=games_of_ann().replace("Ann", "Ann <b>"))
        page = self.page("explore", "all", "--player", "Ann", "--side", "white", "--tree", width=360)
        self.assertTrue(page.fits_width())
        self.assertEqual(page.texts("h1"), ["Ann <b> as White"])
        self.assertRegex(page.texts("h3")[0], r"^2\. f4 loses about")
        page.click('article [data-step="Next ▶"]')
        self.assertIn("White plays f4.", page.texts("article .status")[0])
        page.click("tr:last-child button")
        self.assertIn("White plays f6.", page.texts(".pinned .status")[0])
        self.assertTrue(page.shows_together(".pinned .board", "tr:last-child button"))
