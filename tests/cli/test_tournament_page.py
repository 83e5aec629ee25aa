"""The page of `tournament --html`, in a browser."""
import test_tournament
from browser import PageTest


class TournamentPage(test_tournament.Event, PageTest):
    def test_it_has_the_tables_and_a_game_opens_from_its_round(self):
        page = self.page(*self.sheets(*self.clean_sheets()[:3]), width=360, status=1)
        self.assertEqual(page.texts("h1")[0], "<b>Club Open")
        self.assertEqual(page.texts("section > h2")[:5], ["Standings", "Crosstable", "Rounds", "Accuracy", "Turning points"])
        self.assertEqual((len(page.texts("#standings tbody tr")), len(page.texts("#rounds a"))), (4, 3))
        self.assertTrue(page.fits_width())
        self.assertNotIn("all.pgn", (self.folder / "page.html").read_text())
        page.click("#rounds a")
        self.assertIn("ALDER North – BIRCH South", page.texts("h1")[0])
        page.press("Home", "Right")
        self.assertEqual(page.board().count("-"), 59)
