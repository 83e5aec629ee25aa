"""The server of `serve`: its guards, its limits, and its searches."""
import gzip
import json
import os
import signal
import socket
import time
import urllib.parse
from pathlib import Path

from program import SAMPLE, ProgramTest, slow
from server import Server


class Guards(ProgramTest):
    def setUp(self):
        super().setUp()
        self.server = Server(self)

    def test_it_listens_on_the_loopback_address_alone(self):
        listening = [line.split()[1] for line in Path("/proc/net/tcp").read_text().splitlines() if line.split()[3] == "0A"]
        port = f":{self.server.port:04X}"
        self.assertEqual([address for address in listening if address.endswith(port)], ["0100007F" + port])
        self.assertIn("--port 0", self.outflank("serve", "--no-open", "--port", self.server.port, status=2).stderr)

    def test_it_needs_its_token_host_and_origin(self):
        server = self.server
        own = f"/start?{server.query}"
        self.assertEqual(server.request("POST", own, "{}", {"Origin": f"http://localhost:{server.port}"})[0], 200)
        for target, headers in [("/start", {}), ("/enter", {}), ("/enter?token=", {}), (own[:-1], {}), (own + "0", {}),
                                (own, {"Host": f"example.test:{server.port}"}), (own, {"Host": "127.0.0.1"}),
                                (own, {"Origin": "http://example.test"}), (own, {"Origin": "null"}),
                                (own, {"Origin": f"http://127.0.0.1:{server.port + 1}"})]:
            self.assertEqual(server.request("POST", target, "{}", headers)[0], 403, (target, headers))
        self.assertNotEqual(Server(self).query, server.query)

    def test_the_page_itself_holds_nothing_of_the_users(self):
        other = Server(self, SAMPLE)
        self.assertEqual(other.request("GET", "/"), self.server.request("GET", "/"))

    def test_the_cookies_of_other_programs_do_no_harm(self):
        cookies = "; ".join(f"other{number}={'x' * 4000}" for number in range(60))
        self.assertEqual(self.server.request("GET", "/", headers={"Cookie": cookies})[0], 200)

    def test_it_reads_no_file_that_a_request_names(self):
        self.write("secret.pgn", "f5d6")
        self.assertEqual(self.server.request("GET", f"/secret.pgn?{self.server.query}")[0], 404)
        self.assertEqual(self.server.open("secret.pgn")["count"], 0)

    def test_what_is_past_a_limit_is_refused_with_that_limit(self):
        server = self.server
        status, text = server.request("POST", f"/open?{server.query}", headers={"Content-Length": str(33 << 20)})
        self.assertEqual((status, "limit of 32 MB" in text), (413, True))
        self.assertEqual(server.request("POST", f"/open?{server.query}", headers={"Transfer-Encoding": "chunked"})[0], 411)
        self.assertIn("limit of 10,000", server.open(gzip.compress(b"f5d6\n" * 10_001))["error"])
        self.assertEqual(server.ask("games")[1]["total"], 0)
        held = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(40)]
        while (answer := server.ask("start"))[0] == 200:
            time.sleep(0.05)
        for connection in held:
            connection.close()
        self.assertEqual(answer, (503, {"error": "there are more connections than the limit of 32"}))

    def test_a_bad_request_gets_a_reason_and_the_server_goes_on(self):
        server = self.server
        self.assertIn("game 1: illegal: move 3: Black's f5 is on an occupied square", server.open("f5d6f5")["messages"][0])
        for name, fields in [("values", {"moves": "f5f5"}), ("values", {"moves": 5}), ("analysis", {"moves": ""}),
                             ("set_up", {"start": "XO"}), ("set_up", {"rules": {"size": 264}}), ("study", {"game": 9}),
                             ("move", {"game": 1, "move": "a1"}), ("comment", {"game": 1, "moves": "j9"}), ("nothing", {}),
                             ("puzzle", {"deck": "lesson:99"}), ("games", {"since": "soon"})]:
            status, answer = server.ask(name, **fields)
            self.assertEqual((status, list(answer)), (400, ["error"]), name)
        self.assertEqual(server.request("POST", f"/values?{server.query}", "[" * 100_000)[0], 400)
        self.assertEqual(list(server.ask("values", moves="f5")[1]["moves"]).count("d6"), 1)

    def test_a_search_ends_when_its_client_has_gone(self):
        server = self.server
        for _ in range(4):  # More than may run at once, so the last answer needs them to have ended.
            connection = server.connect()
            connection.request("POST", f"/values?{server.query}", json.dumps({"moves": "f5d6c3d3c4", "depth": 30}))
            server.ask("start")
            connection.close()
        status, values = server.ask("values", moves="f5")
        self.assertEqual((status, len(values["moves"])), (200, 3))


class OpenedBrowser(ProgramTest):
    def test_it_gets_a_ticket_that_works_once_and_outlives_ctrl_c(self):
        opener = self.folder / self.write("browser", '#!/bin/sh\necho "$$ $1" > told.new\nmv told.new told\nexec sleep 600\n')
        opener.chmod(0o755)
        self.environment["BROWSER"] = str(opener)
        server = Server(self, opens_browser=True)
        while not (self.folder / "told").exists():
            time.sleep(0.05)
        browser, address = (self.folder / "told").read_text().split()
        self.addCleanup(os.kill, int(browser), signal.SIGKILL)
        ticket = urllib.parse.urlsplit(address).query
        self.assertEqual(server.request("POST", f"/start?{ticket}", "{}")[0], 403)
        self.assertEqual("token=" + json.loads(server.request("POST", f"/enter?{ticket}", "{}")[1])["token"], server.query)
        self.assertEqual(server.request("POST", f"/enter?{ticket}", "{}")[0], 403)

        self.assertNotEqual(os.getsid(int(browser)), os.getsid(server.process.pid))
        os.killpg(server.process.pid, signal.SIGINT)
        self.assertEqual(server.process.wait(), -signal.SIGINT)


class Games(ProgramTest):
    @slow
    def test_a_game_keeps_its_tags_comments_and_variations_in_the_collection(self):
        annotated = self.outflank("analyze", SAMPLE, "--exact", 10, "--depth", 0, "--to", "pgn").stdout
        server = Server(self, self.write("game.pgn", annotated))
        self.assertIn("(", annotated.split("\n\n")[1])
        game = server.ask("start")[1]["opened"]["game"]
        self.assertEqual(server.ask("export", game=game)[1]["text"], self.outflank("convert", "game.pgn").stdout)
