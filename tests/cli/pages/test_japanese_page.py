"""The pages in Japanese: nothing is left in English, and nothing is cut, on a phone or a desktop."""
import os
from pathlib import Path

from japanese import english_in, write_games
from live_page import LivePageTest
from program import SAMPLE

QUICK = ["--depth", 4, "--exact", 12]
# All that can be read, with what is only printed, and what only a screen reader or a tooltip shows.
ALL_TEXT = """const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const texts = [document.title];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["title", "aria-label", "placeholder"])
      for (const node of document.querySelectorAll(`[${name}]`)) texts.push(node.getAttribute(name));
    return texts.join("\\n")"""
CUT_TEXT = """return [...document.querySelectorAll("button, a, label, th, h1, h2, p")]
    .filter((node) => node.clientWidth && node.scrollWidth > node.clientWidth + 1).map((node) => node.textContent)"""


class JapanesePages(LivePageTest):
    def look(self, name):
        """With OUTFLANK_SCREENSHOTS set to a folder, it also leaves pictures there."""
        page = self.browser
        self.assertEqual(page.run("return document.documentElement.lang"), "ja")
        self.assertEqual(english_in(page.run(ALL_TEXT)), set(), name)
        for width in (360, 1280):
            height = 2400 if "OUTFLANK_SCREENSHOTS" in os.environ else 800
            page.call("/goog/cdp/execute", cmd="Emulation.setDeviceMetricsOverride",
                      params={"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
            page.settle()
            if folder := os.environ.get("OUTFLANK_SCREENSHOTS"):
                Path(folder, f"{name}-{width}.png").write_bytes(page.screenshot())
            with self.subTest(page=name, width=width):
                self.assertTrue(page.fits_width())
                self.assertEqual(page.run(CUT_TEXT), [])

    def test_the_pages_that_tools_write(self):
        write_games(self)
        for name, arguments in {"games": ["analyze", "games.pgn", *QUICK],
                                "report": ["analyze", "games.pgn", "--game", 2, *QUICK, "--index", "games.index"],
                                "habits": ["analyze", "games.pgn", *QUICK, "--summary", "--player", "花子"],
                                "season": ["coach", "games.pgn", *QUICK, "--player", "花子"],
                                "scouting": ["explore", "games.index", "--tree", "--player", "花子", "--min-games", 1],
                                "puzzles": ["puzzles", "games.pgn", "--empties", "6-10", "--count", 3]}.items():
            self.page(*arguments, "--language", "ja")
            self.look(name)
        puzzle = self.browser.items()[1]
        self.play(puzzle["temptation"])
        self.wait_for(".message", "残念。" + puzzle["why_not"][puzzle["temptation"]])
        self.look("puzzle-missed")

    def test_the_page_of_an_event(self):
        write_games(self)
        self.write("results.csv", "round,black,white,result\n1,花子,太郎,50-14\n2,花子,太郎,25-39\n")
        self.page("tournament", "results.csv", "games.pgn", "--language", "ja")
        self.assertIn("正確さ", self.browser.texts("h2"))
        self.look("event")

    def test_the_course(self):
        self.outflank("course", "-o", "course", "--language", "ja")
        for name in ("index", "09-traps"):
            self.browser.open(self.folder / "course" / f"{name}.html")
            self.look(name)
        self.assertEqual(self.browser.texts("h1")[0], "レッスン9：わなの手筋")

    def test_each_screen_of_the_live_board(self):
        write_games(self)
        page = self.serve("games.pgn", "--game", 2, "--index", "games.index", "--language", "ja", part="study?game=1&move=51")
        self.wait_for(".explanation", "X打ち")
        self.wait_for(".story", "勝負の分かれ目")
        self.look("study")
        for name, address, selector, words in [("list", "games?opening=リーダーズタイガー", ".results td", "花子"),
                                               ("bad-date", "games?since=20", ".count", "日付は"),
                                               ("bad-name", "coach?player=次郎", ".alert", "その名前"),
                                               ("set-up", "setup", ".board", ""),
                                               ("coach", "coach?player=花子", ".season article", "51手目"),
                                               ("lesson", "drill?deck=lesson:5", ".task", "番"),
                                               ("drill", "drill?deck=starter", ".task", "番"),
                                               ("play", "play", ".scores", "あなた")]:
            page.run(f"location.hash = '{address}'")
            page.settle()
            self.wait_for(selector, words)
            self.look(name)
        self.click("#advise")
        self.wait_for(".message", "はどうでしょう")
        self.look("hint")

    def test_the_switch_changes_the_language_in_place_and_is_remembered(self):
        page = self.serve(SAMPLE, part="study?game=1&move=51")
        self.wait_for(".explanation", "this X-square")
        self.assertEqual(page.texts("select[name=language] option"), ["English", "日本語"])
        self.choose("language", 1)
        self.wait_for(".explanation", "このX打ち")
        page.visit(f"{self.server.address}#games")
        self.wait_for(".tabs a", "棋譜")
        self.choose("language", 0)
        self.wait_for(".tabs a", "Games")
