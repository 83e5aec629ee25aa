"""The page of `tournament --html`, in a browser."""
import re

from browser import PageTest
from tools import test_tournament
from tools.test_tournament_standings import PAPP, table_in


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

    def cells(self, page, table):
        return page.run(f"""return [...document.querySelectorAll("{table} tbody tr")].map((row) =>
            [...row.cells].map((cell) => cell.innerText.trim()))""")

    def test_its_table_is_that_of_the_file_and_its_footnote_gives_the_tie_breaks(self):
        page = self.page("tournament", PAPP / "swiss/event.ELO", status=1)
        table, crosstable = self.cells(page, "#standings"), self.cells(page, "#crosstable")
        self.assertEqual([(" ".join(name.split()[:2]), float(points), float(discs)) for _, name, points, _, discs in table],
                         [row[1:] for row in table_in(PAPP / "swiss/event.ELO")])
        notes = page.texts("#standings .notes")[0]
        self.assertIn("a bye, a missed round or a game against a player who withdrew counts as a draw against oneself", notes)
        coefficient = int(re.search(r"plus (\d+) times", notes)[1])
        for (_, _, points, tie_break, _), row in zip(table, crosstable):
            quotient = 0
            for cell in row[2:-1]:
                game = re.fullmatch(r".(\d+)\n.([\d.]+)", cell)
                opponent = game and crosstable[int(game[1]) - 1]
                counts = game and "withdrew" not in opponent[1]
                quotient += float(game[2]) + coefficient * float(opponent[-1]) if counts else 32 + coefficient * float(points)
            self.assertEqual(quotient, float(tie_break))
        self.assertLessEqual({"bye\n40", "·"}, {cell for row in crosstable for cell in row})

    def test_it_tells_of_a_disagreement_and_shows_the_final_apart(self):
        self.write("event.ELO", "%_% 1, ASH, , X, 2\n%_% 2, ELM, , X, 0\n%Round 1\n1 > 2\n%%Added results\n2 (40)>(24) 1 B\n")
        page = self.page("tournament", "event.ELO", status=1)
        self.assertEqual(page.texts("#standings li"), ["ASH: the table has 2 points, and the games give 1"])
        self.assertEqual(page.texts(".champion"), ["Final: ELM beat ASH 40-24, and wins the title."])
        self.assertEqual((page.texts("#rounds h3"), page.texts("#play-offs h3")), (["Round 1"], ["Final"]))

    def test_a_phone_shows_every_round_and_a_game_says_how_its_sheet_differs_and_leads_back(self):
        self.write("long.csv", "Round,Black,White,Result\n" + "".join(
            f"{number},Ash {table},Elm {table}{number},32-32\n" for number in range(1, 12) for table in "AB"))
        self.write("game.pgn", test_tournament.pgn([("Ash B", "Elm B11", self.games[0])]))
        page = self.page("tournament", "long.csv", "game.pgn", width=390, status=1)
        self.assertTrue(page.run("""return [...document.querySelectorAll("#crosstable td")].every((cell) =>
            cell.getBoundingClientRect().right <= innerWidth)"""))
        self.assertEqual(page.texts("#crosstable sup"), ["*", "*"])
        place = page.run('document.querySelector("#rounds a").scrollIntoView({ block: "center" }); return scrollY')
        self.assertGreater(place, 1000)
        page.click("#rounds a")
        self.assertEqual(page.texts(".caution"), [
            f"The moves on the score sheet end {self.discs[0]}-{64 - self.discs[0]}, but the official result is 32-32."])
        page.press("Home")
        page.click(f'[data-square="{"d3" if self.games[0][:2] != "d3" else "f5"}"]')
        self.assertRegex(page.texts(".verdict")[0], "best move|as good as")
        page.click('a[href="#"]')
        self.assertEqual(page.run("return scrollY"), place)
