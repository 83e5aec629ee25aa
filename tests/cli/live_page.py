"""Driving the page of `serve`."""
import json
import time

from browser import PageTest
from server import Server

SCREENS = [(1280, 800), (390, 720), (720, 360)]


class LivePageTest(PageTest):
    def serve(self, *arguments, part="study", width=1100, height=900, port=0, until=".board"):
        self.server = Server(self, *arguments, port=port)
        self.browser.visit(f"{self.server.address}#{part}", width, height)
        self.wait_for(until)
        self.addCleanup(self.browser.visit, "about:blank")
        return self.browser

    def new_tab(self, address):
        """Goes to it, and returns the handles of the old tab and the new."""
        old, new = self.browser.call("/window", "GET"), self.browser.call("/window/new")["handle"]
        self.addCleanup(lambda: (self.to_tab(new), self.browser.call("/window", "DELETE"), self.to_tab(old)))
        self.to_tab(new)
        self.browser.visit(address)
        return old, new

    def to_tab(self, handle):
        self.browser.call("/window", handle=handle)

    def wait_for(self, selector, words=""):
        deadline = time.monotonic() + 60
        while not any(words in text for text in self.browser.texts(selector)):
            self.assertLess(time.monotonic(), deadline, (selector, words, self.browser.texts(f"{selector}, .alert")))
            time.sleep(0.05)

    def click(self, selector, count=1):
        """By script, since what arrives from the server may redraw the target at any moment. `count` is 2 for the second half
        of a double click."""
        self.wait_for(selector)
        self.browser.run(f"document.querySelector({json.dumps(selector)})"
                         f".dispatchEvent(new MouseEvent('click', {{detail: {count}}}))")

    def play(self, move, count=1):
        self.click(f'.stage [role=button][data-square="{move}"]', count)

    def choose(self, name, index):
        self.browser.run(f"const field = document.querySelector('select[name={name}]'); field.selectedIndex = {index};"
                         "field.dispatchEvent(new Event('change'))")

    def fill(self, selector, text):
        self.browser.run(f"const field = document.querySelector({json.dumps(selector)}); field.value = {json.dumps(text)};"
                         "field.dispatchEvent(new Event('input', {bubbles: true}))")

    def paste(self, text):
        self.browser.run(f"const clipboardData = new DataTransfer(); clipboardData.setData('text', {json.dumps(text)});"
                         "dispatchEvent(new ClipboardEvent('paste', {clipboardData}))")

    def stored(self):
        """All games of the collection, as PGN on one line."""
        return " ".join(self.outflank("convert", ".data/outflank/collection.db").stdout.split())
