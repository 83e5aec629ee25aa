"""Driving the page of `serve`."""
import json
import time

from browser import PageTest
from server import Server


class LivePageTest(PageTest):
    def serve(self, *arguments, part="study", width=1100, height=900, port=0, until=".board"):
        self.server = Server(self, *arguments, port=port)
        self.browser.visit(f"{self.server.address}#{part}", width, height)
        self.wait_for(until)
        self.addCleanup(self.browser.visit, "about:blank")
        return self.browser

    def wait_for(self, selector, words=""):
        deadline = time.monotonic() + 60
        while not any(words in text for text in self.browser.texts(selector)):
            self.assertLess(time.monotonic(), deadline, (selector, words, self.browser.texts(selector)))
            time.sleep(0.05)

    def click(self, selector):
        """By script, since what arrives from the server may redraw the target at any moment."""
        self.wait_for(selector)
        self.browser.run(f"document.querySelector({json.dumps(selector)}).dispatchEvent(new MouseEvent('click'))")

    def play(self, move):
        self.click(f'.stage [role=button][data-square="{move}"]')

    def choose(self, name, index):
        self.browser.run(f"const field = document.querySelector('select[name={name}]'); field.selectedIndex = {index};"
                         "field.dispatchEvent(new Event('change'))")
