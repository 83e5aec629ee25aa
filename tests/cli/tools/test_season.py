"""`coach`, and the collection as the input of other tools."""
import gzip
import resource
import shutil
import signal
import sqlite3
import subprocess

from program import CLUB_GAME, KEPT, PROGRAM, SAMPLE, ProgramTest, own_moves, slow
from terminal import Terminal

QUICK = ("--depth", 2, "--exact", 8)
COLLECTION = ".data/outflank/collection.db"


def pgn(black, white, date="2025.03.14", moves=CLUB_GAME):
    return f'[Black "{black}"]\n[White "{white}"]\n[Date "{date}"]\n\n{moves}\n\n'


class Season(ProgramTest):
    def coach(self, *arguments, **options):
        (report,) = self.rows("coach", *QUICK, *arguments, **options)
        return report

    def counts(self, *arguments, **options):
        report = self.coach(*arguments, **options)
        return report["games"], report["added"], report["analysed"]

    def test_only_new_games_are_analysed_and_the_player_is_remembered(self):
        self.write("week.pgn", pgn("Ann Lee", "Bo") + pgn("Cy", "Bo"))
        self.assertEqual(self.counts("week.pgn", "--player", "ann"), (2, 2, 1))
        self.write("week.pgn", pgn("LEE, Ann", "Bo") + pgn("Cy", "Ann Lee", "2025.04.01"))
        report = self.coach("week.pgn", stdin="f5d6")
        self.assertEqual((report["player"], report["games"], report["analysed"]), ("Ann Lee", 3, 1))
        self.assertEqual([(game["id"], game["outcome"]) for game in report["reviews"]], [(3, "loss")])
        self.assertEqual(self.counts(stdin="f5d6"), (3, 0, 0))
        self.assertEqual(self.rows("coach", "--depth", 1, "--exact", 8)[0]["analysed"], 2)

    def test_dates_in_figures_are_ordered_as_the_clear_ones_show(self):
        for name, dates in [("days.db", ["08/04/2025", "25/03/2025", "04/08/2025"]),
                            ("months.db", ["04/08/2025", "03/25/2025", "08/04/2025"])]:
            games = "".join(pgn("Ann", f"Bo {i}", date) for i, date in enumerate(dates))
            self.coach("-", "--collection", name, "--player", "Ann", stdin=games)
            listed = [game["date"] for game in self.rows("coach", "--collection", name, "--list")]
            self.assertEqual(listed, [dates[1], dates[0], dates[2]])

    def test_a_missing_repertoire_is_called_missing(self):
        done = self.outflank("coach", "-", "--player", "Ann", "--repertoire", "lines.pgn", stdin=pgn("Ann", "Bo"), status=2)
        self.assertIn("there is no file lines.pgn", done.stderr)

    def test_an_alias_does_not_make_a_player_of_a_slip(self):
        self.coach("-", "--player", "Ann", stdin=pgn("Ann Lee", "Bo"))
        self.outflank("coach", "--player", "Anm", "--alias", "annie", status=2)
        self.assertEqual(self.coach()["player"], "Ann Lee")

    def test_a_record_that_names_another_winner_than_its_moves_is_pointed_out(self):
        self.write("games.pgn", '[Result "0-1"]\n' + pgn("Ann", "Bo") + '[Result "40-24"]\n' + pgn("Ann", "Cy")
                   + '[Termination "Ann lost on time"]\n' + pgn("Ann", "Di"))
        for tool in ("analyze", "coach"):
            told = self.outflank(tool, "games.pgn", "--player", "Ann", *QUICK).stderr
            self.assertEqual(told.count("the record says"), 1)
            self.assertIn("the record says a win for White, but the moves give 50-14", told)

    def test_the_same_moves_on_another_day_or_in_another_round_are_another_game(self):
        days = pgn("Ann", "Bo", "03/04/2025") + pgn("Ann", "Bo", "10/11/2025") + pgn("Ann", "Bo", "2025.04.03")
        rounds = "".join(f'[Round "{name}"]\n' + pgn("Ann", "Cy") for name in ("Semi-final", "Final"))
        boards = "".join(f'[Round "{name}"]\n' + pgn("Ann", "Di") for name in ("1.1", "1.2", "1"))
        self.assertEqual(self.coach("-", "--player", "Ann", stdin=days + rounds + boards)["games"], 6)

    @slow
    def test_a_game_counts_once_under_an_alias_and_goes_to_the_player_of_that_very_name(self):
        self.coach(CLUB_GAME, "--player", "Ann Lee", "--side", "white", "--alias", "annie")
        self.assertEqual(self.coach("-", stdin=pgn("Bo", "annie") + pgn("Ann", "Cy"))["results"]["games"], 1)
        self.coach(CLUB_GAME[:60], "--player", "Ann", "--side", "black")
        self.assertEqual(sorted(game["black"] or "" for game in self.rows("coach", "--list")), ["", "Ann", "Ann", "Bo"])

    def test_a_file_given_again_with_another_side_leaves_the_colours_of_its_old_games(self):
        self.coach(CLUB_GAME, "--player", "Ann", "--side", "black")
        self.assertIn("another colour", self.outflank("coach", *QUICK, CLUB_GAME, "--side", "white").stderr)
        self.assertEqual([(game["black"], game["white"]) for game in self.rows("coach", "--list")], [("Ann", None)])

    def test_a_deck_is_not_replaced_by_an_empty_one(self):
        self.write("old.deck", "as it was")
        self.coach("-", "--player", "Ann", "--deck", "old.deck", stdin=pgn("Ann", "Bo", moves="f5d6"))
        self.assertEqual([path.name for path in self.folder.glob("*deck*")], ["old.deck"])
        self.assertEqual((self.folder / "old.deck").read_text(), "as it was")

    @slow
    def test_a_summary_says_when_it_counts_only_the_solved_moves_and_its_command_covers_them(self):
        summaries = [self.rows("analyze", SAMPLE, "--side", "black", "--summary", "--depth", depth)[0] for depth in (0, 2)]
        self.assertEqual([summary["only_solved_moves"] for summary in summaries], [True, False])
        self.assertIn("--empties 3-22 ", summaries[0]["command"])

    def test_no_slip_of_the_winner_decides_a_game_that_stops_early(self):
        game = '[Result "0-64"]\n' + pgn("Ann", "Bo", moves="e6 f6 f5 d6 c5 f4 d7 c4 c3 b4 d3 e2 d2 c8 a5")
        report = " ".join(self.outflank("coach", "-", "--player", "Ann", stdin=game).stdout.split())
        self.assertNotIn("turned on", report)
        self.assertIn("the record gives the game to White", report)

    def test_no_output_replaces_a_remembered_repertoire(self):
        self.write("lines.txt", "f5d6c3\n")
        self.coach(CLUB_GAME, "--player", "Ann", "--side", "black", "--repertoire", "lines.txt")
        self.assertIn("is an input", self.outflank("coach", *QUICK, "-o", "lines.txt", status=2).stderr)
        self.assertEqual((self.folder / "lines.txt").read_text(), "f5d6c3\n")

    def test_a_match_that_is_under_way_stays_so_in_a_copy(self):
        self.outflank("play", "--name", "Ann", "-o", "match.pgn", stdin="f5\n")
        self.coach("match.pgn", "--player", "Ann")
        self.assertTrue(self.rows("coach", "--list")[0]["under_way"])

    @slow
    def test_pupils_share_their_games_analyses_and_are_chosen_by_date(self):
        self.coach("-", "--player", "Ann", stdin=pgn("Ann", "Bo") + pgn("Ann", "Bo", "2025.04.01") + pgn("Ann", "Cy", "?"))
        report = self.coach("--player", "Bo", "--since", "2025-04")
        self.assertEqual((report["analysed"], report["results"]["losses"]), (0, 1))
        self.assertEqual(self.coach("--player", "Ann", "--until", "2025-03")["undated"], 1)
        self.assertIn("not a certain date", self.outflank("coach", "--since", "03/04/2025", status=2).stderr)

    def test_the_report_agrees_with_analyze(self):
        (analysis,) = self.rows("analyze", *QUICK, SAMPLE)
        (review,) = self.coach(SAMPLE, "--player", analysis["black"])["reviews"]
        self.assertEqual(review["loss"], analysis["summary"]["black"]["total_loss"])
        self.assertEqual(review["turn"]["number"], analysis["deciding_move"])
        self.assertIn(review["text"], analysis["story"])

    def test_games_without_the_players_name_need_a_side_or_an_alias(self):
        said = self.outflank("coach", CLUB_GAME, "--player", "Ann", status=2).stderr
        self.assertIn("add them again with --side", said)
        self.assertEqual(self.counts(CLUB_GAME, "--player", "Ann", "--side", "white"), (1, 0, 1))
        said = self.outflank("coach", *QUICK, "-", stdin=pgn("ann_99", "Bo")).stderr
        self.assertIn("Ann is not named in 1 of the new games", said)
        self.assertEqual(self.counts("--alias", "ann_99"), (2, 0, 1))
        self.assertEqual(self.coach()["results"]["games"], 2)
        self.assertEqual(self.coach("--forget")["results"]["games"], 1)

    @slow
    def test_a_game_under_two_names_counts_once_and_is_news_once(self):
        self.coach("-", "--player", "Ann", stdin=pgn("Ann", "Bo") + pgn("ann_99", "Bo"))
        report = self.coach("-", "--alias", "ann_99", stdin=pgn("Cy", "Ann"))
        self.assertEqual((report["results"]["games"], [game["id"] for game in report["reviews"]]), (2, [3]))
        self.assertIn("No game is new", self.outflank("coach", "--depth", 1, "--exact", 8).stdout)

    def test_a_faulty_record_is_told_and_the_others_are_added(self):
        self.write("week.pgn", (pgn("Ann", "Bo", moves="f5 f5") + pgn("Ann", "Zoë") + pgn("Ann", "Cy")).encode("cp1252"))
        done = self.outflank("coach", *QUICK, "week.pgn", "--player", "Ann", status=1)
        self.assertRegex(done.stderr, r"(?s)game 1 .* illegal: move 2.*game 2 .* not added, as it would hold letters")
        self.assertEqual([game["white"] for game in self.rows("coach", "--list")], ["Cy"])

    def test_the_repertoire_is_remembered(self):
        self.write("black.pgn", '[Black "Ann"]\n\n1. d3 c5 2. f6 *')
        self.coach("-", "--player", "Ann", "--repertoire", "black.pgn", stdin=pgn("Ann", "Bo"))
        self.assertEqual(self.coach()["reviews"][0]["left_repertoire"]["text"],
                         "You left your repertoire at move 3 with c6; it has f6.")

    def test_games_are_removed_all_or_none(self):
        self.coach("-", "--player", "Ann", stdin=pgn("Ann", "Bo") + pgn("Ann", "Cy") + pgn("Ann", "Di"))
        self.assertIn("no game 9", self.outflank("coach", "--remove", "1,9", status=2).stderr)
        self.assertIn("--alias", self.outflank("coach", "--remove", "1", "--alias", "Zed", status=2).stderr)
        self.outflank("coach", "--remove", "1,3")
        self.assertEqual([game["id"] for game in self.rows("coach", "--list")], [2])

    def test_what_play_has_saved_is_taken_into_the_usual_collection_alone(self):
        self.outflank("play", "--name", "Ann", "--level", 1, stdin="f5\nresign\nn\n")
        self.assertEqual(self.counts("--player", "Ann", "--collection", "other.db"), (0, 0, 0))
        self.assertEqual(self.counts("--player", "Ann"), (1, 1, 1))
        self.assertEqual(self.counts(), (1, 0, 0))

    def test_every_tool_reads_a_collection_even_packed(self):
        self.write("notes.pgn", pgn("Ann", "Bo", moves="{Mine} 1. f5 d6?! {Why?} (1... f4 $14) 1-0"))
        self.coach("notes.pgn", "--player", "Ann")
        self.write("copy.gz", gzip.compress((self.folder / COLLECTION).read_bytes()))
        for source in (COLLECTION, "copy.gz"):
            self.assertEqual(self.outflank("convert", source).stdout, self.outflank("convert", "notes.pgn").stdout)
        self.assertEqual(self.counts(".", "--player", "Ann"), (1, 0, 0))
        self.assertIn("is an input", self.outflank("coach", "-o", COLLECTION, status=2).stderr)

    def test_a_file_that_is_no_collection_is_left_as_it_is(self):
        self.write("games.pgn", pgn("Ann", "Bo"))
        self.assertIn("not a database", self.outflank("coach", "--collection", "games.pgn", status=2).stderr)
        self.assertEqual((self.folder / "games.pgn").read_text(), pgn("Ann", "Bo"))

    def test_a_full_disk_loses_nothing_that_was_added(self):
        self.coach("-", "--player", "Ann", stdin=pgn("Ann", "Bo"))
        size = (self.folder / COLLECTION).stat().st_size

        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        many = "".join(pgn("Cy", f"Pupil {number}") for number in range(200))
        done = subprocess.run([PROGRAM, "coach", "-"], input=many, text=True, capture_output=True,
                              env=self.environment, preexec_fn=limit_files)
        self.assertEqual((done.returncode, done.stdout, "cannot use" in done.stderr), (2, "", True))
        self.assertEqual(self.counts(), (1, 0, 0))

    def test_a_newer_engine_searches_again_only_once(self):
        self.coach("-", "--player", "Ann", stdin=pgn("Ann", "Bo"))
        with sqlite3.connect(self.folder / COLLECTION) as database:
            database.executescript("UPDATE analyses SET engine = 'older'; UPDATE reviews SET engine = 'older', review = ''")
        database.close()
        self.assertEqual([self.counts()[2], self.counts()[2]], [1, 0])

    def test_a_collection_of_version_1_opens_whole(self):
        shutil.copy(KEPT / "format-1.collection", self.folder / "old.db")
        self.assertEqual(self.outflank("convert", "old.db").stdout, (KEPT / "format-1.collection.pgn").read_text())
        report = self.coach("--collection", "old.db")
        self.assertEqual((report["player"], report["games"], report["results"]["games"]), ("Ann", 3, 2))

    @slow
    def test_a_terminal_goes_on_to_the_puzzles_and_each_pupil_has_their_own_progress(self):
        self.write("week.pgn", pgn("Ann", "Bo") + pgn("Cy", "Bo") + pgn("Ann", "Di"))
        due = self.coach("week.pgn", "--player", "Di")["due"]
        self.assertEqual(self.coach("--player", "Bo", "--deck", "bo.deck")["due"], due)
        first = self.rows("puzzles", "--deck", "bo.deck")[0]
        terminal = Terminal(self, "coach", *QUICK)
        self.assertRegex(terminal.answer(), r"(?s)What has changed.*Puzzle 1")
        for move in own_moves(first["line"])[:None if first["kind"] in ("win", "draw", "best") else 1]:
            terminal.answer(move + "\n")
        self.assertEqual(terminal.leave("quit\n"), (0, True))
        self.assertEqual([self.coach("--player", name)["due"] for name in ("Bo", "Di")], [due - 1, due])
