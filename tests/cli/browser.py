"""Drives headless Chromium through its WebDriver, for the tests of pages."""
import base64
import json
import os
import re
import shutil
import subprocess
import urllib.request

from program import ProgramTest, needs

KEYS = {"Left": "\ue012", "Right": "\ue014", "Home": "\ue011", "End": "\ue010", "Escape": "\ue00c",
        "Enter": "\ue007"}


class Browser:
    def __init__(self):
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        started = (re.search(r"successfully on port (\d+)", line) for line in self.driver.stdout)
        self.url = f"http://127.0.0.1:{next(filter(None, started))[1]}/session"
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"]
        options = {"binary": shutil.which("chromium"), "args": flags + ["--no-sandbox"] * (os.geteuid() == 0)}
        self.url += "/" + self.call("", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})["sessionId"]

    def call(self, path, method="POST", **body):
        request = urllib.request.Request(self.url + path, json.dumps(body).encode() if method == "POST" else None,
                                         method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=300) as answer:
            return json.load(answer)["value"]

    def close(self):
        try:
            self.call("", "DELETE")
        finally:
            self.driver.terminate()
            self.driver.communicate()

    def open(self, path, width=1100, height=900):
        self.visit(path.as_uri(), width, height)

    def visit(self, address, width=1100, height=900):
        self.call("/goog/cdp/execute", cmd="Emulation.setDeviceMetricsOverride",
                  params={"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.call("/url", url="about:blank")
        self.call("/url", url=address)
        self.settle()  # Chromium drops input that comes before its first frame.

    def settle(self):
        """Waits until the page has been drawn with all that has happened so far."""
        self.call("/execute/async", script="requestAnimationFrame(() => requestAnimationFrame(arguments[0]))", args=[])

    def run(self, script):
        return self.call("/execute/sync", script=script, args=[])

    def texts(self, selector):
        return self.run(f"return [...document.querySelectorAll({json.dumps(selector)})].map((node) => node.textContent)")

    def click(self, selector):
        (element,) = self.call("/element", using="css selector", value=selector).values()
        self.call(f"/element/{element}/click")
        self.settle()  # A link changes the view only after the click has returned.

    def press(self, *keys):
        strokes = [{"type": kind, "value": KEYS.get(key, key)} for key in keys for kind in ("keyDown", "keyUp")]
        self.call("/actions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])
        self.settle()

    def board(self):
        """The squares of the first board, as in OBF."""
        return self.run("""return [...document.querySelector(".board").querySelectorAll("[data-square]")].map((square) =>
            square.querySelector(".disc.black") ? "X" : square.querySelector(".disc.white") ? "O" : "-").join("")""")

    def fits_width(self):
        return self.run("return document.documentElement.scrollWidth <= innerWidth")

    def shows_together(self, *selectors):
        """Whether the first element of each is wholly on the screen."""
        return self.run(f"""return {json.dumps(selectors)}.map((each) => document.querySelector(each).getBoundingClientRect())
            .every((box) => box.top > -1 && box.bottom < innerHeight + 1 && box.right < innerWidth + 1)""")

    def items(self):
        """The objects that a page was made from."""
        return [json.loads(text) for text in self.texts('script[type="application/json"]')]

    def screenshot(self):
        return base64.b64decode(self.call("/screenshot", "GET"))

    def pdf(self):
        return base64.b64decode(self.call("/print", page={"width": 21.0, "height": 29.7}))


@needs("chromium", "chromedriver")
class PageTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def page(self, *arguments, width=1100, **options):
        self.outflank(*arguments, "--html", "page.html", **options)
        self.browser.open(self.folder / "page.html", width)
        return self.browser
