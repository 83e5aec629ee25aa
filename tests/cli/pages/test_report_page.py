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

    def test_a_tried_move_gets_a_verdict_in_place_of_the_games(self):
        page = self.page("analyze", SAMPLE, *QUICK)
        self.assertEqual(page.run("return document.querySelector('.stage .later').parentNode.dataset.square"), "a8")
        page.click('[data-square="g1"]')
        self.assertEqual(page.texts(".verdict"), [
            "g1 is 6 discs worse than f8, the best move: Black then loses by 2 discs. It is better than the game's b7."])
        self.assertEqual((page.texts(".explanation"), page.texts(".stage .later")), ([], []))
        self.assertEqual(page.texts(".choices button"), ["f8 +4", "g1 -2", "h1 -4", "b7 -14"])
        page.click(".choices button")
        self.assertIn("f8 is the best move: Black then wins by 4 discs", page.texts(".verdict")[0])

    def test_the_keyboard_focus_survives_and_any_address_opens(self):
        page = self.page("analyze", SAMPLE, *QUICK)
        page.run("document.querySelector('.line.better button').focus()")
        page.press("Enter")
        self.assertEqual(page.run("return document.activeElement.textContent"), "f8")
        page.press("Escape")
        page.run("document.querySelector('.stage [data-square=b7]').focus()")
        page.press("Enter")
        self.assertTrue(page.run("return document.activeElement.matches('.board-box')"))
        for address, move in [("1.5", "1."), ("-3", "1."), ("x", "51."), ("1e9", "The end")]:
            page.run(f"location.hash = 'move={address}'")
            page.settle()
            self.assertTrue(page.texts(".panel h2")[0].startswith(move), address)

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
        overflows = "return [...document.querySelectorAll('.scroll')].map((box) => box.scrollWidth - box.clientWidth)"
        self.assertEqual(page.run(overflows), [0, 0])
        self.assertLess(page.run("return document.querySelector('.explanation').getBoundingClientRect().top"), 700)
        page.run("document.querySelector('.graph').scrollIntoView({block: 'center'})")
        top = "return document.querySelector('.graph').getBoundingClientRect().top"
        before = page.run(top)
        page.click(".graph svg")
        self.assertAlmostEqual(page.run(top), before, delta=1)
        self.assertTrue(page.pdf().startswith(b"%PDF"))

    def test_a_phone_on_its_side_gets_a_large_board_beside_its_buttons(self):
        self.outflank("analyze", SAMPLE, "--exact", 12, "--depth", 0, "--html", "page.html")
        self.browser.open(self.folder / "page.html", 667, 375)
        self.assertTrue(self.browser.shows_together(".stage .board", ".actions"))
        self.assertGreater(self.browser.run("return document.querySelector('.square').getBoundingClientRect().width"), 38)

    def test_the_mistakes_of_habits_and_of_the_coach_can_be_stepped_through(self):
        for command in (("analyze", "--summary"), ("coach",)):
            page = self.page(*command, SAMPLE, "--player", "Outflank A", "--exact", 12, "--depth", 2, width=360)
            self.assertTrue(page.fits_width())
            for label, told in [("b7? ▶", "Black plays b7."), ("f8! ▶", "Black plays f8."), ("f8! ▶", "White plays b7.")]:
                page.click(f'[data-step="{label}"]')
                self.assertEqual(page.texts(".line-board .status")[0][:15], told, command)
        self.assertEqual(self.rows("analyze", "--summary", SAMPLE, "--side", "black", "--exact", 12, "--depth", 0)[0]
                         ["wins_thrown_away"]["examples"][0]["line"], 1)
