"""The board with no server, in a browser. tests/platforms/run builds the site, and names it in OUTFLANK_SITE."""
import functools
import http.server
import os
import threading
from pathlib import Path

from live_page import LivePageTest
from program import CLUB_GAME, KEPT, SAMPLE

SITE = Path(os.environ["OUTFLANK_SITE"])
ANTI_GAME = f'[Variant "anti"]\n\n{CLUB_GAME}'


class Host(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(f"{self.command} {self.path}")


class StaticSite(LivePageTest):
    def setUp(self):
        """Any host will do, and the site may be in a folder of it. Each test has a port, and so a storage, of its own."""
        super().setUp()
        self.host = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Host, directory=SITE.parent))
        self.host.asked = []
        threading.Thread(target=self.host.serve_forever).start()
        self.addCleanup(self.stop_host)
        self.address = f"http://127.0.0.1:{self.host.server_port}/{SITE.name}/"
        self.browser.visit(self.address)
        self.addCleanup(self.browser.visit, "about:blank")
        self.wait_for(".status", "Best")

    def stop_host(self):
        self.host.shutdown()
        self.host.server_close()

    def wait_until_kept(self):
        self.browser.call("/execute/async", args=[], script="const { serviceWorker } = navigator;"
                          "serviceWorker.oncontrollerchange = () => arguments[0](); if (serviceWorker.controller) arguments[0]()")

    def drop(self, name, content):
        self.browser.run(f"const dataTransfer = new DataTransfer(), bytes = new Uint8Array({list(content)});"
                         f"dataTransfer.items.add(new File([bytes], '{name}'));"
                         "dispatchEvent(new DragEvent('drop', {dataTransfer}))")

    def test_after_one_visit_a_game_is_analysed_as_natively_with_the_host_switched_off(self):
        page = self.browser
        self.wait_until_kept()
        self.assertEqual(page.call("/goog/cdp/execute", cmd="Page.getAppManifest", params={})["errors"], [])
        self.stop_host()
        self.assertLessEqual({asked.split("/")[-1] for asked in self.host.asked}, {"", "favicon.ico", *os.listdir(SITE)})
        page.visit(self.address)
        self.wait_for(".board")
        self.paste(SAMPLE.read_text())
        (native,) = self.rows("analyze", SAMPLE)
        self.wait_for(".story", native["story"])
        page.press("End", *["Left"] * 10)
        self.wait_for(".explanation", native["moves"][50]["explanation"])
        self.wait_for(".status", "Best: f8 +4, proved")

    def test_the_site_speaks_the_browsers_language_until_another_is_chosen(self):
        page = self.browser
        agent = page.run("return navigator.userAgent")

        def prefer(languages):
            page.call("/goog/cdp/execute", cmd="Emulation.setUserAgentOverride",
                      params={"userAgent": agent, "acceptLanguage": languages})

        self.addCleanup(prefer, "en-US")
        prefer("fr,ja-JP,en")
        page.visit(self.address)
        self.wait_for(".status", "最善")
        self.paste(SAMPLE.read_text())
        self.wait_for(".story", self.rows("analyze", SAMPLE, "--language", "ja")[0]["story"])
        self.choose("language", 0)
        self.wait_for(".story", "The game began")
        page.visit(self.address)
        self.wait_for(".tabs a", "Games")

    def test_the_first_visit_downloads_at_most_12_mb(self):
        self.wait_until_kept()
        asked = {asked.split("/")[-1] or "index.html" for asked in self.host.asked} - {"favicon.ico"}
        self.assertEqual(set(os.listdir(SITE)) - asked, {"anti-network.bin"})
        self.assertLessEqual(sum((SITE / name).stat().st_size for name in asked), 12_000_000)

    def test_the_network_for_anti_is_fetched_when_first_needed_and_then_kept(self):
        self.wait_until_kept()
        self.paste(ANTI_GAME)
        (native,) = self.rows("analyze", self.write("anti.pgn", ANTI_GAME))
        self.wait_for(".story", native["story"])
        self.stop_host()
        self.browser.call("/refresh")
        self.wait_for(".status", "Best")
        self.assertEqual((self.browser.texts(".alert p"), self.host.asked.count(f"GET /{SITE.name}/anti-network.bin")), ([], 1))

    def test_without_the_host_a_first_anti_game_says_what_it_lacks(self):
        self.wait_until_kept()
        self.stop_host()
        self.paste(ANTI_GAME)
        self.wait_for(".alert", "Anti games need one more download, and the site cannot be reached")
        self.choose("language", 1)
        self.wait_for(".alert", "追加のダウンロードが必要ですが")

    def test_two_tabs_keep_each_others_notes_and_a_copy_opens_natively(self):
        page = self.browser
        self.paste(CLUB_GAME)
        self.wait_for(".tree", "59.")
        first, _ = self.new_tab(self.address)
        self.wait_for(".tree", "59.")
        self.fill("#comment", "From B")
        self.wait_for(".saving", "Saved")
        self.to_tab(first)
        page.press("Right")
        self.fill("#comment", "From A")
        self.wait_for(".tree", "From A")
        page.visit(self.address + "#games")
        page.run("URL.createObjectURL = (blob) => (blob.arrayBuffer().then((bytes) =>"
                 "(document.body.dataset.copy = new Uint8Array(bytes).join())), 'javascript:')")
        self.click("[id='save-collection.db']")
        self.wait_for("body[data-copy]")
        self.write("copy.db", bytes(map(int, page.run("return document.body.dataset.copy").split(","))))
        self.assertIn("1. d3 {From B} 1... c5 {From A}", self.outflank("convert", "copy.db").stdout)

    def test_a_native_collection_is_taken_in_and_coached_and_a_packed_file_is_refused(self):
        self.drop("games.gz", b"\x1f\x8b\x08")
        self.wait_for(".alert", "cannot read packed files")
        self.drop("collection.db", (KEPT / "format-1.collection").read_bytes())
        self.wait_for(".count", "3 games")
        self.browser.visit(self.address + "#coach?player=Cy")
        self.wait_for("article h3", "You lost as Black against ann_99")

    def test_the_computer_plays_and_a_lesson_keeps_its_progress(self):
        self.browser.visit(self.address + "#play")
        self.play("f5")
        self.wait_for(".message", "White plays")
        self.outflank("course", "-o", "course")
        first = self.rows("puzzles", "--deck", next((self.folder / "course").glob("01-*.deck")))[0]
        self.browser.visit(self.address + "#drill?deck=lesson:1")
        self.play(first["solution"])
        self.wait_for(".tally", "learned 1 of 12")
        self.browser.call("/refresh")
        self.wait_for(".tally", "learned 1 of 12")
