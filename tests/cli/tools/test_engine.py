"""The NBoard and GTP protocols."""
import re
import shutil

from gtp import Engine, play_game
from program import CLUB_GAME, PROGRAM, SAMPLE, ProgramTest, needs, squares_of

RHINO = shutil.which("gtp-rhino") or "/usr/games/gtp-rhino"


class NBoard(ProgramTest):
    def answers(self, *commands):
        said = self.outflank("engine", "--protocol", "nboard", "--no-book", stdin="\r\n".join(commands)).stdout
        return [line for line in said.splitlines() if line not in ("status", "status Thinking") and not line.startswith("nodestats")]

    def game(self, moves):
        return "set game " + self.outflank("convert", "--to", "ggf", "".join(moves)).stdout.strip()

    def test_it_hints_and_moves_without_changing_its_board(self):
        moves = squares_of(self.rows("convert", SAMPLE)[0]["transcript"])
        said = self.answers("nboard 2", "set depth 4", "set contempt 0", "nonsense", self.game(moves[:49]), "move B8/-4.00/1.5",
                            "hint 2", "go", "go", "learn")
        self.assertEqual(said[0], "set myname Outflank")
        proved = [line for line in said if line.endswith("100%")]
        self.assertRegex(proved[0], r"^search F8\w+ 4\.00 0 100%$")
        self.assertIn("search G1 -2.00 0 100%", proved)
        self.assertEqual([line[:12] for line in said if line.startswith("===")], ["=== F8/4.00/"] * 2)
        self.assertEqual(said[-1], "learned")

    def test_no_move_is_hinted_with_the_value_of_another(self):
        board = "--*****--OOO**-O-OOO**O*-O*O*O**O***O***--*O*O**-***OOO--OOOOO-- *"
        said = self.answers(f"set game (;GM[Othello]TY[8]BO[8 {board}];)", "hint 1")
        self.assertEqual({line.split()[1][:2] for line in said if "100%" in line}, {"G8"})

    def test_it_passes_and_counts_passes_in_an_analysis(self):
        game = self.game(squares_of(CLUB_GAME)[:54])
        self.assertRegex(self.answers(game, "go")[-1], "^=== PA/")
        self.assertRegex(self.answers(game, "move PA", "go")[-1], r"^=== [A-H]\d/")
        said = self.answers("set depth 1", self.game(CLUB_GAME), "analyze")
        self.assertEqual([int(line.split()[1]) for line in said], list(range(61, -1, -1)))

    def test_a_ping_stops_the_search(self):
        said = self.answers("set depth 60", self.game(["f5", "d6"]), "hint 3", "ping 7", "set depth 2", "go")
        self.assertRegex(" ".join(line.split()[0] for line in said), "^(search ){3,}pong search ===$")
        self.assertIn("pong 7", said)

    def test_a_hint_sends_the_values_of_each_depth(self):
        said = self.answers("set depth 8", self.game(["f5", "d6"]), "hint 2")
        self.assertEqual([line.split()[-1] for line in said], list("22446688"))

    def test_an_analysis_gives_the_values_for_black(self):
        said = self.answers("set depth 4", self.game(CLUB_GAME), "analyze")
        self.assertEqual([line.split()[2] for line in said[:3]], ["36.00"] * 3)

    def test_a_clock_that_has_run_down_gets_a_move_at_once(self):
        """Any of these searches would take years, if it had the other clock."""
        for game, moves in (("TI[9999:00:00]TW[0:01]B[f5]", []), ("TB[0:01]TW[9999:00:00]", []),
                            ("TI[9999:00:00]B[f5//9999:00:00]W[d6]", []), ("TI[9999:00:00]", ["move F5/0/9999:00:00", "move D6"])):
            said = self.answers("set depth 60", f"set game (;GM[Othello]{game};)", *moves, "go")
            self.assertRegex(said[-1], r"^=== [A-H]\d/")

    def test_a_vast_clock_is_no_limit(self):
        said = self.answers("set depth 6", "set game (;GM[Othello]TI[9999:0:0:0:0:0:0:0:0:0:0]B[f5];)", "go")
        self.assertRegex(said[-2], " 0 6$")

    def test_a_bad_move_or_game_is_reported_and_never_answered(self):
        said = self.answers("move A1", "set game (;GM[Othello]B[a1];)", "go", "ping 1")
        self.assertEqual([line[:13] for line in said], ["status Error:"] * 3 + ["pong 1"])


class Gtp(ProgramTest):
    def test_responses_follow_the_standard(self):
        script = [("1 protocol_version # comment", "=1 2"), ("known_command\tplay", "= true"), ("2 dance", "?2 unknown command"),
                  ("boardsize 19", "? unacceptable size"), ("undo", "? cannot undo"), ("play b a1", "? illegal move"),
                  ("play black pass", "? illegal move"), ("play white e3", "? illegal move"), ("play red f5", "? syntax error"),
                  ("play B F5", "= "), ("final_score", "? cannot score"), ("undo", "= "), ("play black d3\r", "= "), ("quit", "= ")]
        said = self.outflank("engine", "--protocol", "gtp", stdin="\n\n".join(command for command, _ in script) + "\nname\n").stdout
        self.assertEqual(said, "".join(response + "\n\n" for _, response in script))

    def test_the_final_score_allows_for_komi(self):
        plays = [f"play {'bw'[i % 2]} {move}" for i, move in enumerate(squares_of("d3c3b3d2e1d6d7e3f4"))]
        said = self.outflank("engine", "--protocol", "gtp", stdin="\n".join([*plays, "komi 63.9", "final_score"])).stdout
        self.assertEqual(said.split()[-1], "B+0.1")

    def test_passes_may_be_asked_for_and_an_interrupt_or_the_clock_stops_a_search(self):
        with Engine(PROGRAM, "engine", "--protocol", "gtp", "--depth", 40) as engine:
            engine.send("genmove black\n# interrupt")
            self.assertIn(engine.receive(), ["F5", "D3", "C4", "E6"])
            engine.ask("time_settings 1 0 0")
            self.assertRegex(engine.ask("genmove white"), r"^[A-H]\d$")
            engine.ask("clear_board")
            for number, move in enumerate(squares_of(CLUB_GAME)[:54]):
                engine.ask(f"play {'bw'[number % 2]} {move}")
            self.assertEqual(engine.ask("genmove black"), "pass")
            self.assertRegex(engine.ask("genmove white"), r"^[A-H]\d$")

    def test_gogui_is_told_the_rules(self):
        with Engine(PROGRAM, "engine", "--protocol", "gtp") as engine:
            self.assertEqual([engine.ask("gogui-rules_" + each) for each in ("game_id", "board_size", "legal_moves")],
                             ["Othello", "8", "D3 C4 F5 E6"])
            engine.ask("play b d3")
            self.assertEqual(engine.ask("gogui-rules_board").split()[3:6], ["...XO...", "...XX...", "...X...."])
            for number, move in enumerate(squares_of(CLUB_GAME)[1:54], 1):
                engine.ask(f"play {'bw'[number % 2]} {move}")
            self.assertEqual((engine.ask("gogui-rules_side_to_move"), engine.ask("gogui-rules_legal_moves")), ("black", "pass"))
            for move in ("b pass", "w f8", "b f7", "w g8", "b f6", "b g7"):
                engine.ask("play " + move)
            self.assertEqual((engine.ask("gogui-rules_legal_moves"), engine.ask("gogui-rules_final_result")), ("", "Black wins 50-14."))
            engine.ask("boardsize 10")
            for move in ("b g6", "w g7", "b g8", "w h8", "b j8"):  # It has no column I.
                engine.ask("play " + move)

    @needs(RHINO)
    def test_a_whole_game_against_grhino(self):
        def side_to_move(moves):
            state = self.rows("replay", "".join(moves))[0] if moves else {"over": False, "position": "X"}
            return None if state["over"] else {"X": "black", "O": "white"}[state["position"][-1]]
        with Engine(PROGRAM, "engine", "--protocol", "gtp", "--depth", 6) as ours, Engine(RHINO, "-l", 1, "-b", 0) as rhino:
            moves = play_game(ours, rhino, side_to_move)
            self.assertEqual(self.rows("validate", "".join(moves))[0]["status"], "ok")
            self.assertEqual(re.match(r"B\+", ours.ask("final_score"))[0], rhino.ask("final_score")[:2])
