"""The page of `analyze --html`, in a browser."""
from browser import PageTest
from program import CLUB_GAME, SAMPLE

QUICK = ("--exact", 12, "--depth", 2)


class ReportPage(PageTest):
    def board_after(self, *arguments):
        return self.rows("replay", *arguments)[0]["position"][:-2]

    def test_keys_and_clicks_step_through_the_game(self):
        page = self.page("analyze", SAMPLE, *QUICK)
        page.press("End")
        self.assertEqual(page.board(), self.board_after(SAMPLE))
        page.press("Home", "Right", "Right", "Left")
        self.assertEqual(page.board(), self.board_after("f5"))
        page.click('[data-square="d6"]')
        self.assertEqual(page.board(), self.board_after("f5d6"))
        page.click(".graph svg")
        self.assertRegex(page.texts(".panel h2")[0], r"^2\d\. ")
        self.assertEqual(page.texts("tr.current td")[0], page.texts(".panel h2")[0][:len(page.texts("tr.current td")[0])])

    def test_a_mistake_shows_every_value_and_its_better_line_plays(self):
        (report,) = self.rows("analyze", SAMPLE, *QUICK, "--all")
        move = report["moves"][50]
        page = self.page("analyze", SAMPLE, *QUICK)
        page.click(".moves tbody tr:nth-child(51)")
        self.assertEqual(page.texts(".explanation"), [move["explanation"]])
        self.assertEqual(sorted(map(int, page.texts(".stage .label"))), sorted(move["moves"].values()))
        page.press("b", *["Right"] * 12)
        line = [each["move"] for each in report["moves"][:50]] + move["line"]
        self.assertEqual(page.board(), self.board_after(" ".join(line)))
        self.assertIn("Black wins", page.texts(".status")[0])
        page.press("Escape")
        self.assertEqual(page.board(), self.board_after(SAMPLE, "--move", 50))

    def test_many_games_get_an_index_in_which_names_stay_text(self):
        name = "</script><img src=x onerror=alert(1)><!--"
        page = self.page("analyze", *QUICK, stdin=f'[Black "{name}"]\n\n{CLUB_GAME}\n\n[White "Bo"]\n\nf5d6\n')
        self.assertEqual(page.texts("td a"), [f"{name} – White", "Black – Bo"])
        page.click("td a")
        self.assertEqual(page.texts("h1"), [f"{name} – White 50-14"])
        self.assertEqual(page.texts("img"), [])

    def test_it_fits_a_phone_and_prints(self):
        page = self.page("analyze", SAMPLE, *QUICK, width=360)
        self.assertTrue(page.fits_width())
        self.assertTrue(page.pdf().startswith(b"%PDF"))
