"""What `analyze` and `replay` offer a player."""
import signal
import xml.etree.ElementTree as xml

from program import CLUB_GAME, SAMPLE, ProgramTest
from terminal import Terminal

QUICK = ("--exact", 12, "--depth", 2)


class Coaching(ProgramTest):
    def test_annotated_records_hold_the_explanations_and_read_back(self):
        (report,) = self.rows("analyze", SAMPLE, *QUICK)
        for name in ("game.pgn", "game.ggf", "game.sgf"):
            self.outflank("analyze", SAMPLE, *QUICK, "-o", name)
            text = " ".join((self.folder / name).read_text().split())
            self.assertIn(report["moves"][50]["explanation"], text)
            self.assertIn("Values up to move 48 are estimates", text)
            self.assertEqual(self.rows("analyze", name, *QUICK)[0]["moves"], report["moves"])
            self.assertEqual(self.rows("validate", name)[0]["status"], "ok")

    def test_a_player_gets_their_own_games_and_mistakes(self):
        games = SAMPLE.read_text() + f'\n[Black "Someone Else"]\n\n{CLUB_GAME}\n'
        (report,) = self.rows("analyze", *QUICK, "--player", "outflank a", stdin=games)
        self.assertEqual((report["player"], report["deciding_move"], report["opening"]), ("black", 51, "Leader's Tiger"))
        self.assertTrue(all(report["moves"][number - 1]["side"] == "black" for number in report["turning_points"]))
        done = self.outflank("analyze", "--player", "Somone", "--html", "none.html", stdin=games, status=2)
        self.assertIn("the nearest names are: Someone Else", done.stderr)
        self.assertFalse((self.folder / "none.html").exists())

    def test_a_set_up_position_and_an_unfinished_game_are_analysed(self):
        start = self.rows("replay", SAMPLE, "--move", 50)[0]["position"]
        (report,) = self.rows("analyze", f"{start} b7a8")
        self.assertEqual([(move["number"], move["grade"]) for move in report["moves"]], [(1, "blunder"), (2, "best")])
        self.assertEqual((report["result"], report["opening"], report["start"]), (None, None, start))
        self.assertIn("Unfinished", self.outflank("analyze", start).stdout)

    def test_an_illegal_move_is_named_where_the_analysis_stops(self):
        (report,) = self.rows("analyze", "e6f4e3f6a1d6e7", *QUICK, status=1)
        self.assertEqual([report[key] for key in ("illegal_move", "result_text")],
                         [5, "The analysis stops before move 5, as Black's a1 is illegal."])
        self.assertNotRegex(self.outflank("analyze", "e6f4e3f6a1d6e7", status=1).stdout, "Unfinished|still in the book|spare")

    def test_the_story_claims_nothing_of_moves_that_were_not_graded(self):
        games = self.outflank("generate", "--games", "--count", 12, "--seed", 1).stdout
        stories = [report["story"] for report in self.rows("analyze", "--exact", 8, "--depth", 0, stdin=games)]
        self.assertRegex(" ".join(stories), "Of the moves that were graded, the costliest")
        self.assertNotRegex(" ".join(stories), r"No one move decided|No clear mistake was found\.")

    def test_a_better_line_that_was_made_longer_survives_another_analysis(self):
        first = self.outflank("analyze", "e6f4e3f6g5d6e7f5", "--depth", 4, "--to", "pgn").stdout
        self.assertEqual(self.outflank("analyze", "--depth", 4, "--to", "pgn", stdin=first).stdout, first)
        last = self.rows("analyze", "e6f4e3f6g5d6e7f5", "--depth", 4)[0]["moves"][-1]
        more = min(self.rows("replay", "e6f4e3f6g5d6e7" + "".join(last["line"]))[-1]["legal"])
        head, tail = first.rsplit(")", 1)
        again = self.outflank("analyze", "--depth", 6, "--to", "pgn", stdin=f"{head} {more}){tail}").stdout
        self.assertTrue(again.rsplit(")", 1)[0].endswith(more), again)
        unedited = self.outflank("analyze", "--depth", 6, "--to", "pgn", stdin=first).stdout
        self.assertEqual(again.count("<best"), unedited.count("<best") + 1)

    def test_a_recorded_ending_counts_before_the_board(self):
        wipe_out = "B[d3]W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4]"
        start = "BO[8 " + "-" * 27 + "O*------*O" + "-" * 27 + " *]"
        for moves in (wipe_out, wipe_out[:-5]):
            for mark, ending, words in [("t", "time", "Black lost on time."), ("r", "resignation", "Black resigned."),
                                        ("s", "agreement", "White wins by agreement.")]:
                game = self.write("game.ggf", f"(;GM[Othello]PB[Ann]PW[Bo]RE[-64.000:{mark}]TY[8]{start}{moves};)")
                (report,) = self.rows("analyze", game, *QUICK)
                board = " On the board: Black wins 64-0." if moves == wipe_out else (
                    " Yet at that point Black led by an estimated 64 discs, given best play.")
                self.assertEqual([report[key] for key in ("result", "winner", "ending", "result_text", "deciding_move")],
                                 [None, "white", ending, words + board, None])
                self.assertIn(words, report["story"])
                self.assertNotRegex(self.outflank("analyze", game, *QUICK).stdout, "(?<!On the board: )Black wins|Unfinished")
                (habits,) = self.rows("analyze", game, *QUICK, "--summary", "--player", "Ann")
                self.assertEqual((habits["wins"], habits["losses"]), (0, 1))

    def test_a_cause_comes_with_its_motif(self):
        move = self.rows("analyze", SAMPLE, *QUICK)[0]["moves"][50]
        self.assertEqual([move["motif"][key] for key in ("kind", "side", "move", "squares")], ["x-square", "black", "b7", ["a8"]])
        self.assertEqual([(each["kind"], each["move"], each["after"]) for each in move["reason"]["evidence"]],
                         [("takes-corner", "a8", ["b7"])])

    def test_every_move_that_gave_up_a_proved_win_is_counted(self):
        games = self.outflank("generate", "--games", "--count", 12, "--seed", 1).stdout
        thrown = [[move for move in report["moves"] if move["side"] == "black" and move["exact"]
                   and move["value"] <= 0 < move["best_value"]] for report in self.rows("analyze", *QUICK, stdin=games)]
        (habits,) = self.rows("analyze", *QUICK, "--summary", "--side", "black", stdin=games)
        self.assertGreater(max(map(len, thrown)), 1)
        self.assertEqual((habits["wins_thrown_away"]["count"], habits["wins_thrown_away"]["games"]),
                         (sum(map(len, thrown)), sum(map(bool, thrown))))

    def test_diagrams_show_a_position_or_the_numbered_game(self):
        def drawn(*options):
            self.outflank("replay", CLUB_GAME, "--svg", "board.svg", *options)
            parts = list(xml.parse(self.folder / "board.svg").getroot())
            return sum(part.tag.endswith("circle") for part in parts), [part.text for part in parts if part.text]
        self.assertEqual(drawn("--move", 0)[0], 4)
        discs, texts = drawn("--numbered")
        self.assertEqual((discs, texts[-2:]), (63, ["59", "Black wins 50-14"]))
        self.assertIn("--game", self.outflank("replay", "f5d6", "d3c3", "--svg", "two.svg", status=2).stderr)

    def test_replay_steps_on_a_terminal_and_restores_it(self):
        terminal = Terminal(self, "replay", SAMPLE)
        self.assertIn("At the start", terminal.answer())
        for keys, shown in [("\x1b[C", "move 1 of"), ("51\n", "move 51 of"), ("p", "move 50 of"), ("\x1b[F", "White wins")]:
            self.assertIn(shown, terminal.answer(keys))
        self.assertEqual(terminal.leave("\x03"), (0, True))

        terminal = Terminal(self, "replay", SAMPLE)
        terminal.answer()
        terminal.process.terminate()
        self.assertEqual(terminal.leave(""), (-signal.SIGTERM, True))
