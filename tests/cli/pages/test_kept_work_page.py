"""The live board loses no work to a second tab, a restart, or a server that stops."""
import json
import signal

from live_page import LivePageTest
from program import CLUB_GAME, KEPT, SAMPLE
from server import Server


class KeptWork(LivePageTest):
    def comment_on(self, number, text):
        self.browser.press("Home", *["Right"] * (number - 1))
        self.fill("#comment", text)

    def test_two_tabs_on_one_game_keep_each_others_notes(self):
        page = self.serve(CLUB_GAME)
        page.run("addEventListener('visibilitychange', (event) => event.stopImmediatePropagation(), true);"
                 "addEventListener('focus', (event) => event.stopImmediatePropagation(), true)")  # As if both were in sight.
        first, _ = self.new_tab(self.server.address)
        self.wait_for(".tree", "59.")
        self.comment_on(4, "From B")
        self.play("e3")
        self.wait_for(".variation", "4. e3")
        self.to_tab(first)
        self.comment_on(7, "From A")
        self.wait_for(".tree", "From A")
        self.assertEqual(page.texts(".tree i"), ["From B", "From A"])
        self.assertIn("c3 {From B} (2... e3) 3. e6 d2 4. c2 {From A}", self.stored())

    def test_two_tabs_on_one_match_follow_each_other(self):
        page = self.serve(part="play")
        first, second = self.new_tab(self.server.address + "#play")
        self.play("f5")
        self.wait_for(".message", "White plays")
        board = page.board()
        self.to_tab(first)
        self.wait_for(".message", "White plays")
        self.assertEqual((page.board(), self.server.ask("games")[1]["total"]), (board, 1))

    def test_a_new_tab_after_a_restart_has_the_pasted_game(self):
        self.serve()
        self.paste(CLUB_GAME)
        self.wait_for(".tree", "59.")
        self.server.stop()
        self.new_tab(Server(self).address)
        self.wait_for(".tree", "59.")

    def test_a_restart_with_the_same_file_shows_the_notes_and_the_old_tab_goes_on(self):
        page = self.serve(SAMPLE)
        self.comment_on(2, "Before")
        self.wait_for(".saving", "Saved")
        self.server.stop()
        old, _ = self.new_tab(Server(self, SAMPLE, port=self.server.port).address)
        self.wait_for(".tree", "Before")
        self.comment_on(3, "New tab")
        self.wait_for(".saving", "Saved")
        self.to_tab(old)
        self.comment_on(4, "Old tab")
        self.wait_for(".tree", "Old tab")
        self.assertEqual(page.texts(".tree i"), ["Before", "New tab", "Old tab"])

    def test_a_save_that_the_server_dies_in_is_not_called_saved_and_is_made_later(self):
        page = self.serve(CLUB_GAME)
        self.wait_for(".story", "Black wins")
        self.server.process.send_signal(signal.SIGSTOP)
        self.comment_on(1, "Typed")
        self.wait_for(".saving", "Saving")
        self.server.stop()
        self.wait_for(".saving", "Not saved yet")
        self.comment_on(2, "Typed too")
        self.play("e3")
        page.press("Home")
        self.assertEqual((page.run("return document.querySelector('#comment').value"), page.texts(".variation")), ("Typed", []))
        self.assertNotIn("Typed", self.stored())
        old, _ = self.new_tab(Server(self, port=self.server.port).address)
        self.wait_for(".tree")
        self.to_tab(old)
        self.wait_for(".tree", "Typed too")
        self.assertIn("1. d3 {Typed} 1... c5 {Typed too} 2. c6", self.stored())

    def test_what_an_earlier_page_kept_in_the_browser_is_taken_in(self):
        page = self.serve(part="games", until=".count")
        for entry in json.loads((KEPT / "format-1.browser.json").read_text()):
            page.run(f"localStorage[{json.dumps(entry['key'])}] = {json.dumps(json.dumps(entry['value']))}")
        page.call("/refresh")
        self.wait_for(".alert", "has taken in 2 games")
        self.wait_for(".count", "2 games")
        self.assertEqual(sorted(page.texts(".cards a")), ["Ann – Bo", "You – Outflank (level 10)"])
