"""A copy of a game says what its record said, or a message says how it differs."""
import json

from program import CLUB_GAME, ProgramTest


class FaithfulCopies(ProgramTest):
    def game(self, text, *options):
        return self.rows("convert", *options, stdin=text, status=None)[0]

    def verdict(self, text):
        return self.rows("validate", stdin=text, status=None)[0]

    def test_wthor_keeps_the_winner_of_a_score_that_leaves_squares_empty(self):
        for score, stored in [("5-2", "62-2"), ("30-20", "44-20"), ("20-20", "32-32"), ("2-5", "2-62")]:
            done = self.outflank("convert", "-o", "copy.wtb", stdin=f'[Result "{score}"]\n\n1. f5 d6 2. c3\n')
            self.assertIn("now count for the winner", done.stderr)
            self.assertEqual(self.rows("convert", "copy.wtb")[0]["result"], stored)

    def test_a_score_with_too_many_discs_is_a_fault(self):
        table = "Black,White,Result,Moves\nAnn,Bo,70-10,f5d6c3\n"
        self.assertEqual(self.verdict(table)["status"], "score-mismatch")
        self.assertIn("not written", self.outflank("convert", "-o", "copy.wtb", stdin=table, status=1).stderr)

    def test_no_copy_of_a_game_with_an_illegal_pass_is_sound(self):
        text = f"f5 pass {CLUB_GAME[2:]}\n"
        for form in ("transcript", "pgn", "ggf", "sgf", "csv", "json"):
            copy = self.outflank("convert", "--to", form, stdin=text, status=1).stdout
            self.assertEqual([self.verdict(copy)[key] for key in ("status", "move")], ["illegal", 2], form)
        for name in ("copy.grid", "copy.wtb"):
            self.assertIn("cannot hold a pass", self.outflank("convert", "-o", name, stdin=text, status=1).stderr)

    def test_a_result_that_is_not_understood_stays_as_it_was_written(self):
        text = f'[Result "39"]\n\n{CLUB_GAME}\n'
        for form in ("csv", "sgf", "csv", "ggf", "pgn"):
            text = self.outflank("convert", "--to", form, stdin=text, status=None).stdout
            self.assertEqual(self.game(text)["unread_result"], "39", form)

    def test_a_game_without_moves_is_read_back_from_json(self):
        copy = json.dumps(self.game('[Black "Ann"]\n[White "Bo"]\n[Result "64-0"]\n\n64-0\n'))
        self.assertEqual([self.game(copy)[key] for key in ("black", "result")], ["Ann", "64-0"])

    def test_anti_is_understood_however_it_is_stated(self):
        for text in [json.dumps({"variant": "anti", "games": [{"moves": CLUB_GAME}]}),
                     json.dumps({"anti": True, "moves": CLUB_GAME}), json.dumps({"anti": True, "games": [CLUB_GAME]}),
                     json.dumps({"rules": {"anti": True}, "moves": CLUB_GAME}),
                     f"Anti-Reversi\nAnn vs Bo\n{CLUB_GAME}\n",
                     f'[Variant "Reversed"]\n\n{CLUB_GAME}\n', f'[Variant "Misère Othello"]\n\n{CLUB_GAME}\n']:
            self.assertEqual(self.game(text)["variant"], "anti", text)
        for text in [json.dumps({"variant": "anti", "games": [{"anti": False, "moves": CLUB_GAME}]}),
                     f"Rules: best of two, colours reversed\nAnn vs Bo\n{CLUB_GAME}\n"]:
            self.assertNotIn("variant", self.game(text), text)

    def test_a_heading_for_the_usual_game_ends_one_for_anti(self):
        text = "Anti-Reversi\nf5d6c3\n\nf5f6e6\n\nOthello\nf5f4e3\n\nf5d6c5\n"
        games = self.outflank("convert", "--to", "json", stdin=text).stdout.splitlines()
        self.assertEqual([json.loads(game).get("variant") for game in games], ["anti", "anti", None, None])

    def test_a_heading_gives_its_event_to_the_games_below(self):
        text = "Spring Open, 1 March 2025\n\nAnn vs Bo\nf5d6c3\n\nCy vs Di\nf5f6e6\n\n"
        games = self.rows("convert", stdin=text + "Autumn Cup, 4 October 2025\n\nAnn vs Cy\nf5f4e3\n")
        self.assertEqual([game["event"] for game in games], ["Spring Open", "Spring Open", "Autumn Cup"])
        self.assertEqual([game["variant"] for game in self.rows("convert", stdin="Anti-Reversi\n\n" + text)], ["anti"] * 2)
        self.assertEqual(self.game("Event: Paris Open\n\nClub night 12 March 2024\n\nf5d6c3\n")["event"], "Paris Open")

    def test_numbered_keys_are_taken_in_the_order_of_their_numbers(self):
        moves = {f"move{number + 1}": CLUB_GAME[2 * number:2 * number + 2] for number in range(20)}
        self.assertEqual(self.game(json.dumps(moves))["transcript"], CLUB_GAME[:40])

    def test_an_entry_among_the_games_that_is_none_is_reported(self):
        text = json.dumps({"games": [{"moves": "f5d6"}, {"black": "Bo", "mvoes": "f5d6c3"}]})
        self.assertEqual([row["status"] for row in self.rows("validate", stdin=text, status=1)], ["unfinished", "unreadable"])

    def test_a_game_below_many_positions_keeps_its_moves(self):
        board = "-" * 27 + "OX------XO" + "-" * 27 + " X"
        rows = self.rows("convert", stdin="position,moves\n" + f"{board},\n" * 500 + ",f5d6\n")
        self.assertEqual((len(rows), rows[-1]["transcript"]), (501, "f5d6"))

    def test_fields_are_not_rewritten_by_a_guess(self):
        for text, key, value in [("Black: Level 10\nWhite: Level 21\nf5d6c3\n", "white", "Level 21"),
                                 ("Player 1 vs Player 2\nf5d6c3\n", "white", "Player 2"),
                                 ("Comment: 2² ½\nf5d6c3\n", "comment", "2² ½"),
                                 ('[Date "030425"]\n\nf5 d6 *\n', "date", "030425"),
                                 ('[Black "Smith"]\n[White "Black"]\n[Result "Smith won"]\n\nf5 d6\n', "result", "1-0"),
                                 ('{one}\n{two}\n[Black "Ann"]\n\nf5 d6 *\n', "comment", "one two"),
                                 ('[Termination "adjourned, no time left in the hall"]\n\nf5 d6 *\n', "termination", None),
                                 ("(;GM[2]CP[The club];B[fe])", "tags", {"Copyright": "The club"})]:
            self.assertEqual(self.game(text).get(key), value, text)

    def test_sgf_that_sets_up_the_board_in_mid_game_is_refused(self):
        self.assertIn("set up again", self.outflank("convert", stdin="(;GM[2];B[fe];W[df];AB[aa];B[cc])", status=1).stderr)

    def test_only_a_variant_that_is_not_known_gets_a_remark(self):
        for variant, remarks in [("Hexa", 1), ("Standard rules", 0), ("XOT", 0), ("Othello", 0)]:
            self.assertEqual(len(self.verdict(f'[Variant "{variant}"]\n\n{CLUB_GAME}\n')["remarks"]), remarks, variant)

    def test_the_comments_on_single_moves_are_kept(self):
        entries = [{"move": "f5", "comment": "not c4！"}, {"move": "d6"}, {"move": "c3", "comment": "W+4"}]
        for text in [json.dumps({"moves": entries}), "game,move,notes\n1,f5,not c4！\n1,d6,-\n1,c3,W+4\n"]:
            copy = self.outflank("convert", stdin=text).stdout
            self.assertIn("1. f5 {not c4！} d6 2. c3 {W+4} *", copy.replace("1... ", ""))

    def test_a_rank_is_no_part_of_a_name(self):
        for caption in ("Ann Lee 5d vs Bo 3k", "Bo 3k (W) vs Ann Lee 5d (B)", "Bo (1720) (W) vs Ann Lee"):
            game = self.game(f"{caption}\n{CLUB_GAME}\n")
            self.assertEqual((game["black"], game["white"]), ("Ann Lee", "Bo"), caption)

    def test_a_grid_keeps_a_field_with_a_colon_in_one_piece(self):
        done = self.outflank("convert", "--set-event", "Open Round: 2", "--to", "grid", stdin=CLUB_GAME)
        self.assertIn("colons", done.stderr)
        self.assertEqual([self.game(done.stdout)[key] for key in ("event", "round")], ["Open Round 2", None])

    def test_turning_a_game_says_that_its_comments_were_not_turned(self):
        for moves, is_told in [("d3 {or c4}", True), ("f5 {or c4}", False), ("d3 {as ever}", False)]:
            done = self.outflank("convert", "--open-f5", stdin=f'[Black "Ann"]\n\n1. {moves} *\n')
            self.assertEqual("still name the squares" in done.stderr, is_told, moves)

    def test_wthor_without_its_names_says_so(self):
        self.outflank("convert", "-o", "copy.wtb", stdin=f"Ann vs Bo\n{CLUB_GAME}\n")
        self.assertNotIn(".jou", self.outflank("validate", "copy.wtb").stderr)
        (self.folder / "copy.jou").unlink()
        self.assertIn("no .jou file", self.outflank("validate", "copy.wtb").stderr)
