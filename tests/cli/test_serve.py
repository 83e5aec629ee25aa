"""The server of `serve`: its guards, its limits, and its searches."""
import gzip
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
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
        own = f"/?{server.query}"
        self.assertEqual(server.request("GET", own, headers={"Origin": f"http://localhost:{server.port}"})[0], 200)
        for target, headers in [("/", {}), (own[:-1], {}), (own + "0", {}), (own, {"Host": f"example.test:{server.port}"}),
                                (own, {"Origin": "http://example.test"}), (own, {"Origin": "null"}),
                                (own, {"Origin": f"http://127.0.0.1:{server.port + 1}"})]:
            self.assertEqual(server.request("GET", target, headers=headers)[0], 403, (target, headers))
        self.assertEqual(server.request("POST", "/start", "{}")[0], 403)
        self.assertNotEqual(Server(self).query, server.query)

    def test_it_reads_no_file_that_a_request_names(self):
        self.write("secret.pgn", "f5d6")
        self.assertEqual(self.server.request("GET", f"/secret.pgn?{self.server.query}")[0], 404)
        self.assertEqual(self.server.open("secret.pgn")["games"], [])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["secret.pgn"])

    def test_what_is_past_a_limit_is_refused_with_that_limit(self):
        server = self.server
        status, text = server.request("POST", f"/open?{server.query}", headers={"Content-Length": str(5 << 20)})
        self.assertEqual((status, "limit of 4 MB" in text), (413, True))
        self.assertEqual(server.request("POST", f"/open?{server.query}", headers={"Transfer-Encoding": "chunked"})[0], 411)
        self.assertIn("limit of 10,000", server.open(gzip.compress(b"f5d6\n" * 10_001))["error"])
        held = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(40)]
        while (answer := server.ask("start"))[0] == 200:
            time.sleep(0.05)
        for connection in held:
            connection.close()
        self.assertEqual(answer, (503, {"error": "there are more connections than the limit of 32"}))

    def test_a_bad_request_gets_a_reason_and_the_server_goes_on(self):
        server = self.server
        self.assertIn("game 1: illegal: move 3: Black's f5 is on an occupied square", server.open("f5d6f5")["messages"][0])
        for name, fields in [("values", {"moves": "f5 f5", "depth": 2}), ("values", {"moves": 5}), ("analysis", {"moves": ""}),
                             ("game", {"moves": "", "start": "XO"}), ("game", {"moves": "", "rules": {"size": 99}}),
                             ("warning", {"moves": "", "move": "a1", "level": "easy", "computer": None}),
                             ("puzzle", {"collection": 99}), ("help", {"sitting": 1, "id": "none", "shown": True})]:
            status, answer = server.ask(name, **fields)
            self.assertEqual((status, list(answer)), (400, ["error"]), name)
        self.assertEqual(server.request("POST", f"/values?{server.query}", "[" * 100_000)[0], 400)
        self.assertEqual(list(server.ask("values", moves="f5", depth=2)[1]["moves"]).count("d6"), 1)

    def test_a_new_search_cancels_the_old_one_and_ctrl_c_ends_the_server(self):
        server = self.server
        with ThreadPoolExecutor() as pool:
            endless = pool.submit(server.ask, "values", moves="f5 d6 c3 d3 c4", depth=30)
            while not endless.done():
                time.sleep(0.2)
                status, values = server.ask("values", moves="f5", depth=2)
            self.assertEqual((endless.result()[0], status, len(values["moves"])), (409, 200, 3))
        server.process.send_signal(signal.SIGINT)
        self.assertEqual(server.process.wait(), -signal.SIGINT)


class Games(ProgramTest):
    @slow
    def test_a_game_keeps_its_tags_comments_and_variations_through_the_page(self):
        annotated = self.outflank("analyze", SAMPLE, "--exact", 10, "--depth", 0, "--to", "pgn").stdout
        server = Server(self, self.write("game.pgn", annotated))
        (game,) = server.ask("start")[1]["opened"]["games"]
        self.assertTrue(any(note["variations"] for note in game["notes"]))
        self.assertEqual(server.ask("pgn", **game)[1]["text"], self.outflank("convert", "game.pgn").stdout)
