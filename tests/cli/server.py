"""Running `outflank serve` for a test, and talking to it."""
import http.client
import json
import subprocess
import urllib.parse

from program import PROGRAM

RULES = {"size": 8, "anti": False, "free_opening": False}


class Server:
    def __init__(self, test, *arguments, port=0):
        self.process = subprocess.Popen([PROGRAM, "serve", "--port", str(port), "--no-open", *map(str, arguments)], text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=test.folder, env=test.environment)
        test.addCleanup(lambda: test.assertNotIn("Sanitizer", self.stop()))
        self.address = self.process.stdout.readline().strip()
        parts = urllib.parse.urlsplit(self.address)
        self.port, self.query, self.said = parts.port, parts.query, None

    def stop(self):
        if self.said is None:
            self.process.kill()
            self.said = self.process.communicate()[1]
        return self.said

    def request(self, method, target, body=None, headers=None):
        """The status and the text of the answer."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, target, body, headers or {})
            answer = connection.getresponse()
            return answer.status, answer.read().decode()
        finally:
            connection.close()

    def ask(self, name, **fields):
        status, text = self.request("POST", f"/{name}?{self.query}", json.dumps({"rules": RULES, **fields}))
        return status, json.loads(text)

    def open(self, content):
        about = urllib.parse.quote(json.dumps({"name": "upload", "rules": RULES}))
        return json.loads(self.request("POST", f"/open?{self.query}&with={about}", content)[1])
