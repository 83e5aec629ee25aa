"""Running `outflank serve` for a test, and talking to it."""
import http.client
import json
import subprocess
import urllib.parse

from program import PROGRAM


class Server:
    def __init__(self, test, *arguments, port=0, opens_browser=False):
        command = [PROGRAM, "serve", "--port", str(port), *["--no-open"] * (not opens_browser), *map(str, arguments)]
        self.process = subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=test.folder,
                                        env=test.environment, start_new_session=True)
        test.addCleanup(lambda: test.assertNotIn("Sanitizer", self.stop()))
        self.address = self.process.stdout.readline().strip()
        parts = urllib.parse.urlsplit(self.address)
        self.port, self.query, self.said = parts.port, parts.query, None

    def stop(self):
        if self.said is None:
            self.process.kill()
            self.said = self.process.communicate()[1]
        return self.said

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def request(self, method, target, body=None, headers=None):
        """The status and the text of the answer."""
        connection = self.connect()
        try:
            connection.request(method, target, body, headers or {})
            answer = connection.getresponse()
            return answer.status, answer.read().decode()
        finally:
            connection.close()

    def ask(self, name, **fields):
        status, text = self.request("POST", f"/{name}?{self.query}", json.dumps(fields))
        return status, json.loads(text)

    def open(self, content):
        about = urllib.parse.quote(json.dumps({"files": [{"name": "upload", "size": len(content)}]}))
        return json.loads(self.request("POST", f"/open?{self.query}&with={about}", content)[1])
