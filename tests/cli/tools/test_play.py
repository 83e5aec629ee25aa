"""`play`, at a terminal and from a script."""
from program import CLUB_GAME, SAMPLE, ProgramTest, squares_of
from terminal import Terminal


class Play(ProgramTest):
    def transcript(self, file):
        return self.rows("convert", file)[0]["transcript"]

    def test_two_people_play_to_the_end_and_get_the_analysis(self):
        start = self.rows("replay", CLUB_GAME, "--move", 50)[0]["position"]
        moves = squares_of(CLUB_GAME)[50:]
        said = self.outflank("play", start, "--computer", "none", "-o", "game.pgn",
                             stdin="\n".join(["a1x", "d4", "hint", *moves, "y"])).stdout
        for words in ["Type a square", "on an occupied square", "exact", "Black has to pass", "Black wins 50-14", "Discs lost"]:
            self.assertIn(words, said)
        self.assertEqual(self.rows("validate", "game.pgn")[0]["status"], "ok")

    def test_the_end_of_input_keeps_the_game_and_resume_finds_it(self):
        self.assertIn("--resume", self.outflank("play", "--level", "easy", "--clock", 5, stdin="f5\nundo\nd3\n").stdout)
        (file,) = (self.folder / ".data/outflank/games").iterdir()
        self.assertRegex(self.transcript(file), r"^d3\w\d$")
        said = self.outflank("play", "--resume", stdin="undo\nc4\nresign\n").stdout
        self.assertRegex(said, r"(?s)\d:\d\d left.*Black resigned")
        self.assertEqual(self.rows("validate", file)[0]["white"], "Outflank (level 1)")
        self.assertRegex(self.transcript(file), r"^c4\w\d$")
        self.assertIn("no unfinished game", self.outflank("play", "--resume", status=2).stderr)

    def test_a_resumed_game_keeps_its_rules_and_its_coach(self):
        self.outflank("play", "f5d6c3d3c4", "--coach", "-o", "game.pgn", stdin="f4\nundo\n")
        self.outflank("play", "--resume", "game.pgn", "--anti", status=2)
        self.assertIn("Coach: g6 loses", self.outflank("play", "--resume", "game.pgn", stdin="g6\n").stdout)
        self.assertIn("The coach is off", self.outflank("play", "--resume", "game.pgn", stdin="coach OFF\n").stdout)
        self.assertNotIn("Coach:", self.outflank("play", "--resume", "game.pgn", stdin="g6\n").stdout)

    def test_the_player_has_one_name_in_every_language(self):
        self.outflank("play", "--language", "ja", "-o", "game.pgn", stdin="f5\n")
        self.assertEqual(self.rows("validate", "game.pgn")[0]["black"], "You")

    def test_a_hint_in_the_opening_is_the_best_move_of_the_book(self):
        best = next(iter(self.rows("book", "f5d6")[0]["moves"]))
        self.assertIn(f"Try {best}", self.outflank("play", "f5d6", "-o", "game.pgn", stdin="hint\n").stdout)

    def test_no_file_of_the_user_is_overwritten(self):
        self.write("mine.pgn", "f5d6\n")
        self.outflank("play", "-o", "mine.pgn", status=2)
        self.outflank("play", "--resume", "mine.pgn", status=2)
        self.assertIn("exists already", self.outflank("play", "mine.pgn", stdin="c3\nsave mine.pgn\nsave Other.pgn\n").stdout)
        self.assertEqual((self.folder / "mine.pgn").read_text(), "f5d6\n")
        self.assertTrue(self.transcript("Other.pgn").startswith("f5d6c3"))

    def test_resume_writes_over_nothing_but_plain_pgn(self):
        self.outflank("play", "-o", "game.pgn", stdin="f5\n")
        self.outflank("convert", "game.pgn", "-o", "game.json")
        before = (self.folder / "game.json").read_bytes()
        self.assertIn("would replace game.json", self.outflank("play", "--resume", "game.json", status=2).stderr)
        self.assertEqual((self.folder / "game.json").read_bytes(), before)

    def test_practice_from_a_real_game_is_a_new_game_and_undo_takes_notes_back(self):
        self.write("real.pgn", '[Event "Final"]\n[Black "Ann"]\n[White "Bo"]\n\nf5 {kept} d6 {gone} *\n')
        self.outflank("play", "real.pgn", "--computer", "none", "-o", "new.pgn", stdin="undo\nf6\n")
        (game,) = self.rows("convert", "new.pgn")
        self.assertEqual([game[key] for key in ("event", "black", "white", "transcript")], [None, None, None, "f5f6"])
        self.assertEqual([note in (self.folder / "new.pgn").read_text() for note in ("kept", "gone")], [True, False])

    def test_a_game_that_is_resumed_by_its_name_moves_too(self):
        self.outflank("play", stdin="f5\n")
        (file,) = (self.folder / ".data/outflank/games").iterdir()
        self.outflank("play", "--resume", file, stdin="save mine.pgn\n")
        self.assertFalse(file.exists())

    def test_a_game_that_is_saved_elsewhere_moves_there_and_names_its_player(self):
        said = self.outflank("play", "--name", "Zoë", stdin="C 4\nsave my game.pgn\nexit\nundo\n").stdout
        self.assertIn("outflank play --resume 'my game.pgn'", said)
        self.assertEqual(list((self.folder / ".data/outflank/games").iterdir()), [])
        (game,) = self.rows("convert", "my game.pgn")
        self.assertEqual((game["black"], game["transcript"][:2]), ("Zoë", "c4"))
        self.outflank("play", "--resume", "my game.pgn", "--computer", "black")
        (game,) = self.rows("convert", "my game.pgn")
        self.assertEqual((game["black"], game["white"]), ("Outflank (level 5)", "Zoë"))

    def test_the_coach_warns_once_before_a_blunder(self):
        start = self.rows("replay", SAMPLE, "--move", 50)[0]["position"]
        said = self.outflank("play", start, "--coach", "--computer", "none", "-o", "game.pgn", stdin="b7\nb7\na8\n").stdout
        self.assertEqual((said.count("Coach: b7 loses 18 discs and the win"), said.count("Coach:")), (1, 1))
        self.assertEqual(self.transcript("game.pgn"), "b7a8")

    def test_a_seed_repeats_a_game(self):
        for name in ("one.pgn", "two.pgn"):
            self.outflank("play", "--computer", "both", "--seed", 3, "-o", name)
        self.assertEqual(self.transcript("one.pgn"), self.transcript("two.pgn"))

    def test_ctrl_c_keeps_the_game_and_restores_the_terminal(self):
        terminal = Terminal(self, "play", "-o", "game.pgn")
        terminal.answer()
        self.assertIn("White plays", terminal.answer("f6\x7f5\n"))
        self.assertEqual(terminal.leave("\x03"), (0, True))
        self.assertRegex(self.transcript("game.pgn"), r"^f5\w\d$")
