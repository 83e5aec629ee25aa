"""The screens of `serve`, in a browser."""
import json

from live_page import SCREENS, LivePageTest
from program import CLUB_GAME, SAMPLE, own_moves
from server import Server


class Study(LivePageTest):
    def test_a_mistake_is_shown_in_one_position_and_from_one_side(self):
        page = self.serve(SAMPLE, part="study?move=51")
        self.wait_for(".explanation", "b7 loses 18 discs and the win")
        self.wait_for(".status", "Best: f8 +4, proved")
        self.assertEqual(page.texts(".line.better b"), ["Better +4"])
        self.assertEqual(page.texts(".stage [data-square=f8]:has(.mark.best)"), ["+4"])

    def test_a_variation_is_kept_beside_what_was_played(self):
        page = self.serve(SAMPLE, part="study?move=51")
        page.press("f", "8")
        self.wait_for(".variation", "51. f8")
        self.fill("#comment", "<b>wins")
        self.wait_for(".tree i", "<b>wins")
        self.click("#delete")
        self.wait_for("#undelete")
        page.call("/refresh")
        self.click("#undelete")
        self.wait_for(".variation .current", "51. f8")
        self.assertEqual(page.texts("#promote:disabled"), ["Promote"])
        page.run("URL.createObjectURL = (blob) => "
                 "(blob.text().then((text) => (document.body.dataset.pgn = text)), 'javascript:')")
        self.click("#save")
        self.wait_for("body[data-pgn]")
        self.assertRegex(page.run("return document.body.dataset.pgn"), r"(?s)Result .25-39.*b7\s+\(\d+\. f8\s+\{<b>wins\}\)")

    def test_typed_moves_wait_for_each_other(self):
        page = self.serve()
        page.press(*"f5d6c3d3c4")
        self.wait_for(".known h2", "Tiger")
        self.assertEqual(self.stored().split("] ")[-1], "1. f5 d6 2. c3 d3 3. c4 *")

    def test_a_game_of_the_index_is_added_once_and_says_if_it_is_turned(self):
        self.outflank("index", SAMPLE, "-o", "games.index")
        page = self.serve("--index", "games.index")
        self.paste('[Black "<i>Ann"]\n\nc4 e3 f6 e6 f5 f5')
        self.wait_for(".alert", "game 1 (<i>Ann - ?): illegal: move 6")
        self.wait_for(".tree", "5. f5")
        page.press("End")
        for _ in range(2):
            self.wait_for(".known h2", "Tiger")
            self.click(".examples button")
            self.wait_for(".tree", "60.")
            self.wait_for(".alert", "mirror image")
            self.assertTrue(page.shows_together(".stage .board"))
            page.call("/back")
            self.wait_for("h1", "<i>Ann")
        self.assertEqual(self.server.ask("games")[1]["total"], 2)

    def test_a_position_that_is_set_up_outlasts_other_rules_and_can_be_edited_again(self):
        page = self.serve(part="setup")
        self.play("a1")
        page.click("[name=anti]")
        self.click("#use-setup")
        self.wait_for("h1", "anti: fewest discs win")
        self.wait_for(".status", "Black to play, at 3-2")
        self.click("#edit-position")
        self.wait_for("#use-setup")
        self.assertEqual((page.board()[0], len(page.texts("[name=anti]:checked"))), ("X", 1))

    def test_passes_and_empty_squares_are_told(self):
        page = self.serve()
        self.paste("OX" + "-" * 62 + " X")
        self.wait_for(".status", "White to play")
        self.paste(CLUB_GAME)
        self.wait_for(".story", "Black wins 50-14, counting 1 empty square.")
        self.assertEqual(page.texts(".tree .pass"), ["pass"] * 2)
        self.click(".tree .pass + button")
        self.assertRegex(page.texts(".status")[0], r"^(Black has to pass\. White|White has to pass\. Black) to play")

    def test_names_in_another_encoding_are_read_once_it_is_chosen(self):
        page = self.serve()
        text = '[Black "Чёрные"]\n[White "Ann"]\n\n1. f5 d6 *\n'
        page.run(f"const dataTransfer = new DataTransfer(), bytes = new Uint8Array({list(text.encode('cp1251'))});"
                 "dataTransfer.items.add(new File([bytes], 'a.pgn')); dispatchEvent(new DragEvent('drop', {dataTransfer}))")
        self.wait_for(".alert", "a.pgn:1")
        self.choose("encoding", 3)
        self.wait_for("h1", "Чёрные")


class Play(LivePageTest):
    def begin(self, *ticks, **choices):
        for name, index in choices.items():
            self.choose(name, index)
        for name in ticks:
            self.browser.click(f"[name={name}]")
        self.browser.run("document.querySelector('.stage').className = 'old'")
        self.click("#start-match")
        self.wait_for(".stage")

    def test_a_game_is_played_with_hints_a_coach_and_undo_and_then_analysed(self):
        page = self.serve(part="play")
        self.assertEqual(page.texts(".board .label"), ["1"] * 4)
        self.play("f5")
        self.wait_for(".message", "White plays")
        self.click("#take-back")
        self.wait_for(".message", "at 2-2")

        self.begin("coach", computer=2, minutes=3)
        self.assertRegex(page.texts(".clock")[0], "^(5:00|4:5.)$")
        for move in "f5 f6 e6 f4 g7".split():
            self.play(move)
            self.wait_for(".message", move)
        self.play("g7", count=2)
        self.click("#advise")
        self.wait_for(".message", "for Black, an estimate. ")
        self.play("g7")
        self.wait_for(".message", "Coach: g7 loses")
        self.play("g7")
        self.wait_for(".message", "Black plays g7")
        page.run("confirm = () => true")
        self.click("#resign")
        self.wait_for(".message", "White resigned.")
        self.click("#analyse")
        self.wait_for(".tree", "5. g7?")

    def test_a_match_has_a_level_and_a_handicap(self):
        page = self.serve(part="play")
        self.assertEqual(page.texts("select[name=level] option")[2], "Level 3 (about 1250)")
        self.begin(level=2, handicap=2)
        self.wait_for(".scores", "computer, level 3")
        self.assertEqual([page.board()[index] for index in (0, 7, 56, 63)], ["X", "-", "-", "X"])

    def test_a_whole_game_shows_its_rules_and_its_end_and_outlasts_the_next(self):
        page = self.serve(part="play")
        self.begin("anti", "free_opening", computer=2, size=0)
        self.assertEqual(page.texts(".rules"), ["6×6, anti: fewest discs win, free opening"])
        while page.texts(".board [role=button]"):
            page.run("document.querySelector('.board [role=button]')?.dispatchEvent(new MouseEvent('click'))")
        self.assertRegex(page.texts(".steps")[0], "wins|Drawn")
        self.begin()
        self.assertEqual([game["under_way"] for game in self.rows("coach", "--list")], [False, True])


class Collection(LivePageTest):
    GAMES = "".join(f'[Black "{black}"]\n[White "{white}"]\n[Event "{event}"]\n[Date "2025.0{month}.01"]\n\n{CLUB_GAME}\n\n'
                    for month, black, white, event in [(1, "Ann", "Bo", "Cup"), (2, "Cy", "Ann", "Club"), (3, "Bo", "Cy", "Cup")])

    def test_games_are_searched_and_back_returns_to_the_search(self):
        page = self.serve(self.write("club.pgn", self.GAMES), part="", until=".cards")
        self.assertEqual(page.texts(".cards a"), ["Bo – Cy", "Cy – Ann", "Ann – Bo"])
        self.fill("[name=player]", "an")
        self.fill("[name=since]", "2025-02")
        self.wait_for(".count", "1 game ")
        self.wait_for_address("since=2025-02")
        page.click(".cards a")
        self.wait_for("h1", "Cy – Ann")
        page.press("Right", "Right")
        self.wait_for_address("#study?game=2&move=3")
        page.call("/refresh")
        self.wait_for(".tree .current", "3. c6")
        page.call("/back")
        self.wait_for(".count", "1 game ")

    def wait_for_address(self, end):
        while not self.browser.call("/url", "GET").endswith(end):
            self.browser.settle()

    def test_the_coach_leads_to_the_mistake_and_to_its_puzzle(self):
        page = self.serve(self.write("club.pgn", self.GAMES), part="coach?player=ann", until="article")
        self.assertEqual(page.texts("article h3"),
                         ["Game 2: You lost as White against Cy", "Game 1: You won as Black against Bo"])
        move = page.texts("article figcaption a")[0].split()[-1]
        page.click("article figcaption a")
        self.wait_for(".tree .current", move)
        page.call("/back")
        self.wait_for("#drill-mistakes")
        due = self.rows("coach", "--deck", "ann.deck")[0]["due"]
        page.click("#drill-mistakes")
        puzzle = self.rows("puzzles", "--deck", "ann.deck")[0]
        self.wait_for(".task", puzzle["task"])
        for move in own_moves(puzzle["line"])[:None if puzzle["kind"] in ("win", "draw", "best") else 1]:
            self.play(move)
            self.wait_for(".message.right")
        self.wait_for(".message", "Solved")
        self.assertEqual(self.rows("coach")[0]["due"], due - 1)

    def test_each_board_is_in_view_with_its_actions_on_any_screen(self):
        self.serve(SAMPLE)
        for width, height in SCREENS:
            for part in ("study?move=51", "play", "drill", "setup"):
                self.browser.visit(f"{self.server.address}#{part}", width, height)
                self.wait_for(".stage .board")
                self.assertTrue(self.browser.shows_together(".stage .board", ".actions"), (width, part))
                self.assertTrue(self.browser.fits_width(), (width, part))
                self.assertGreater(self.browser.run("return document.querySelector('.square').getBoundingClientRect().width"), 34)

    def test_the_token_leaves_the_address_and_another_page_gets_no_answer(self):
        page = self.serve()
        self.assertNotIn("token", page.call("/url", "GET"))
        page.visit(Server(self).address.replace("?token", "?no"))
        self.wait_for(".alert", "The token is missing")
        target = f"http://127.0.0.1:{self.server.port}/play?{self.server.query}"
        page.visit("data:text/html,elsewhere")
        page.call("/execute/async", args=[target, json.dumps({"moves": "f5"})],
                  script="fetch(arguments[0], {method: 'POST', mode: 'no-cors', body: arguments[1]})"
                         ".catch(() => 0).finally(arguments[2])")
        self.assertEqual(self.server.ask("games")[1]["total"], 0)
