"""The page of `serve`, in a browser."""
import json
import time

from live_page import LivePageTest
from program import SAMPLE
from server import Server


class LivePage(LivePageTest):
    def paste(self, text):
        self.browser.run(f"const clipboardData = new DataTransfer(); clipboardData.setData('text', {json.dumps(text)});"
                         "dispatchEvent(new ClipboardEvent('paste', {clipboardData}))")

    def test_a_variation_is_valued_explained_promoted_and_kept(self):
        page = self.serve(SAMPLE, width=360)
        self.wait_for(".story", "White wins 39-25")
        self.assertTrue(page.fits_width())
        page.press("End", *["Left"] * 9)
        self.wait_for(".explanation", "b7 loses 18 discs and the win")
        page.press("Left")
        self.wait_for(".status", "Best: f8 +4, proved")
        page.press("f", "8")
        self.wait_for(".variation", "51. f8")
        page.run("const box = document.querySelector('#comment'); box.value = '<b>wins'; box.dispatchEvent(new Event('input'))")
        self.click("#promote")
        self.click("#delete")
        self.click("#undelete")
        page.call("/refresh")
        self.wait_for(".tree > .current", "51. f8")
        self.assertEqual(page.texts(".tree i")[-1], "<b>wins")
        page.run("URL.createObjectURL = (blob) => (blob.text().then((text) => (main.dataset.pgn = text)), 'javascript:')")
        self.click("#save")
        self.wait_for("main[data-pgn]")
        self.assertRegex(page.run("return main.dataset.pgn"), r"(?s)Result ..\W.*f8\s+\{<b>wins\}\s+\(\d+\. b7")

    def test_games_are_pasted_set_up_and_opened_from_the_index(self):
        self.outflank("index", SAMPLE, "-o", "games.index")
        page = self.serve("--index", "games.index")
        self.paste('[Black "<i>Ann"]\n\nf5 d6 c3 d3 c4 c4')
        self.wait_for(".alert", "pasted text:1: game 1 (<i>Ann - ?): illegal: move 6")
        self.wait_for(".tree", "5. c4")
        page.press("End")
        self.wait_for(".known h2", "Tiger")
        self.click(".examples button")
        self.wait_for(".tree", "60.")
        self.assertEqual(page.texts(".tree .current"), ["5. c4"])
        self.click("#set-up")
        self.click('.editor [data-square="a1"]')
        self.click("#use-setup")
        self.wait_for(".status", "Black to play, at 3-2")

    def test_a_start_with_a_pass_is_played_by_the_right_side(self):
        page = self.serve()
        self.paste("OX" + "-" * 62 + " X")
        self.wait_for(".status", "White to play")
        self.play("c1")
        self.assertEqual(page.board()[:4], "OOO-")

    def test_two_tabs_keep_each_others_work(self):
        page = self.serve()
        first = page.call("/window", "GET")
        page.call("/window", handle=page.call("/window/new")["handle"])
        page.visit(self.server.address)
        self.play("d3")
        page.call("/window", "DELETE")
        page.call("/window", handle=first)
        self.play("f5")
        page.call("/refresh")
        self.wait_for(".tree", "1. f5")
        self.choose("chosen", 1)
        self.wait_for(".tree", "1. d3")

    def test_the_game_outlasts_the_server(self):
        page = self.serve()
        self.play("f5")
        self.wait_for(".status", "Best")
        self.server.stop()
        self.play("d6")
        self.wait_for(".alert", "The server has stopped")
        self.serve(port=self.server.port)
        self.assertEqual(page.texts(".tree button"), ["1. f5", "2. d6"])

    def test_a_game_is_played_with_hints_a_coach_and_undo_and_then_analysed(self):
        page = self.serve(part="play")
        self.assertEqual(page.texts(".board .label"), ["1"] * 4)
        self.play("f5")
        self.wait_for(".message", "White plays")
        self.click("#take-back")
        self.assertEqual(page.board().count("-"), 60)

        self.choose("computer", 2)
        self.choose("minutes", 3)
        page.click("[name=coach]")
        self.click("#start-match")
        self.wait_for(".clock")
        for move in "f5 f6 e6 f4 g7".split():
            self.play(move)
            self.wait_for(".message", move)
        self.assertIn("Coach: g7 loses", page.texts(".message")[0])
        self.play("g7")
        self.wait_for(".message", "Black plays g7")
        page.run("confirm = () => true")
        self.click("#resign")
        self.wait_for(".message", "White resigns.")
        self.click("#analyse")
        self.wait_for(".tree", "5. g7?")

    def test_a_match_has_a_level_a_handicap_and_hints(self):
        page = self.serve(part="play")
        page.run("""sessionStorage['outflank play'] = sessionStorage['outflank play'].replaceAll('"2"', '"hard"')""")
        page.call("/refresh")
        self.wait_for(".scores", "computer, level 10")
        self.assertEqual(page.texts("select[name=level] option")[2], "Level 3 (about 1250)")
        self.choose("level", 2)
        self.choose("handicap", 2)
        self.click("#start-match")
        self.wait_for(".scores", "computer, level 3")
        self.assertEqual([page.board()[index] for index in (0, 7, 56, 63)], ["X", "-", "-", "X"])
        self.click("#advise")
        self.wait_for(".message", "for Black, an estimate. ")

    def test_names_in_another_encoding_are_read_once_it_is_chosen(self):
        page = self.serve()
        text = '[Black "Чёрные"]\n[White "Ann"]\n\n1. f5 d6 *\n'
        page.run(f"const dataTransfer = new DataTransfer(), bytes = new Uint8Array({list(text.encode('cp1251'))});"
                 "dataTransfer.items.add(new File([bytes], 'a.pgn')); dispatchEvent(new DragEvent('drop', {dataTransfer}))")
        self.wait_for(".alert", "a.pgn:1")
        self.choose("encoding", 3)
        self.wait_for("main", "Чёрные")

    def test_a_whole_game_on_a_small_board_announces_its_end(self):
        page = self.serve(part="play")
        self.choose("computer", 2)
        self.choose("size", 0)
        page.click("[name=anti]")
        page.click("[name=free_opening]")
        self.click("#start-match")
        while len(page.board()) != 36:
            time.sleep(0.05)
        while page.texts(".board [role=button]"):
            self.click(".board [role=button]")
        self.wait_for(".steps", "-")
        self.assertRegex(page.texts(".steps")[0], "wins|Drawn")

    def test_another_page_in_the_browser_gets_no_answer(self):
        page = self.serve()
        other = Server(self)
        page.visit(other.address.replace("?token", "?no"))
        self.assertIn("token is missing", page.texts("body")[0])
        target = f"http://127.0.0.1:{self.server.port}/help?{self.server.query}"
        posed = self.server.ask("puzzle", collection=0, all=False)[1]
        body = json.dumps({"sitting": posed["sitting"], "id": posed["puzzle"]["id"], "shown": True})
        page.call("/execute/async", args=[target, body],
                  script="fetch(arguments[0], {method: 'POST', mode: 'no-cors', body: arguments[1]}).finally(arguments[2])")
        self.assertEqual(self.rows("drill", "--stats")[-1]["tries"], 0)
