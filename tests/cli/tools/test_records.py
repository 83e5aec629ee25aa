"""Converting, packed files, and validate's reports and corrected copies."""
import bz2
import csv
import gzip
import io
import lzma
import random
import zipfile

from program import CLUB_GAME, ProgramTest


def pgn(moves, **tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


SEASON = (pgn(CLUB_GAME, Event="Spring Cup", Date="2023.04.01", Black="Ann Lee", White="Bo", Result="50-14")
          + pgn("f5d6c3", Event="Autumn Cup", Date="2024.10.01", Black="Bo", White="Anna")
          + pgn("d3c5f6", Event="Autumn Cup", Date="2024.10.01", Black="Bo", White="Anna"))


class Records(ProgramTest):
    def transcripts(self, *arguments, **options):
        return self.outflank("convert", "--to", "transcript", *arguments, **options).stdout.split()

    def test_convert_filters_turns_and_drops_duplicates(self):
        for options, kept in [(("--player", "ann"), [CLUB_GAME]), (("--event", "autumn"), ["f5d6c3", "d3c5f6"]),
                              (("--year", "2000-2023"), [CLUB_GAME]), (("--status", "ok"), [CLUB_GAME]),
                              (("--unique",), [CLUB_GAME, "f5d6c3"]), (("--year", 2024, "--open-f5"), ["f5d6c3"] * 2)]:
            self.assertEqual(self.transcripts(*options, stdin=SEASON), kept, options)

    def test_convert_says_what_it_leaves_out(self):
        said = self.outflank("convert", "--to", "transcript", "--unique", stdin=SEASON).stderr
        self.assertIn("so they were left out: the date; the event; the players; the result (1 game)", said)
        self.assertIn("wrote 2 of 3 games", said)
        done = self.outflank("convert", "--to", "grid", stdin="f5d6f5\nf5d6c3\n", status=1)
        self.assertIn("game 1: not written: a grid cannot hold", done.stderr)
        self.assertEqual(self.transcripts(stdin=done.stdout), ["f5d6c3"])

    def test_wthor_is_written_with_its_names_and_read_from_a_zip(self):
        self.outflank("convert", "-o", "club.wtb", "--set-date", 2024, stdin=SEASON)
        with zipfile.ZipFile(self.folder / "club.zip", "w", zipfile.ZIP_DEFLATED) as packed:
            for name in ("club.wtb", "club.jou", "club.trn"):
                packed.write(self.folder / name, name.upper())
                (self.folder / name).unlink()
        first = self.rows("validate", "club.zip")[0]
        self.assertEqual((first["file"], first["black"], first["status"]), ("club.zip/CLUB.WTB", "Ann Lee", "ok"))

    def test_a_copy_may_lack_a_name_and_an_event_may_recur(self):
        def game(white, date, moves):
            return f'[Event "Club night"]\n[Round "1"]\n[Date "{date}"]\n[Black "Ann"]\n[White "{white}"]\n\n{moves} *\n\n'
        rows = self.rows("validate", stdin=game("Bo", "2020.01.07", "f5d6") + game("?", "2020.01.07", "f5d6") +
                         game("Bo", "2020.06.14", "f5f6"))
        self.assertEqual([(bool(row["duplicate_of"]), row["remarks"]) for row in rows], [(False, []), (True, []), (False, [])])

    def test_a_name_file_that_is_read_is_never_written(self):
        self.outflank("convert", "-o", "club.wtb", "--set-date", 2024, stdin=SEASON)
        names = (self.folder / "club.jou").read_bytes()
        done = self.outflank("convert", "club.wtb", "--player", "Anna", "--to", "wthor", "-o", "club.new", status=2)
        self.assertIn("club.jou is an input", done.stderr)
        self.assertEqual((self.folder / "club.jou").read_bytes(), names)

    def test_gzip_is_read_and_its_damage_reported(self):
        packed = gzip.compress(SEASON.encode())
        self.assertEqual(len(self.transcripts(self.write("season.gz", packed))), 3)
        self.assertIn("cannot be unpacked", self.outflank("validate", self.write("cut.gz", packed[:-30]), status=1).stdout)

    def test_no_flipped_bit_in_a_packed_file_changes_a_game_in_silence(self):
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as packed:
            for name in "ab":
                packed.writestr(name, SEASON)
        bits = random.Random(1)
        for whole in (zipped.getvalue(), *(packer.compress(SEASON.encode()) for packer in (gzip, lzma, bz2))):
            right = self.outflank("convert", self.write("packed", whole)).stdout
            for bit in bits.sample(range(8 * len(whole)), 15):
                flipped = bytearray(whole)
                flipped[bit // 8] ^= 1 << bit % 8
                done = self.outflank("convert", self.write("packed", flipped), status=None)
                self.assertTrue(done.returncode == 1 or done.stdout == right, (whole[:2], bit))

    def test_packing_has_a_limit(self):
        packed = SEASON.encode()
        for layers in range(1, 6):
            packed = (gzip if layers % 2 else lzma).compress(packed)
            said = self.outflank("validate", self.write("deep", packed), status=int(layers > 4)).stdout
            self.assertEqual("nested deeper than the limit of 4" in said, layers > 4)

    def test_an_encoding_may_be_named(self):
        sheet = self.write("old.pgn", pgn("f5", Black="Иванов").encode("cp1251"))
        self.assertEqual(self.rows("convert", sheet, "--encoding", "cp1251", "--player", "иванов")[0]["black"], "Иванов")
        self.assertIn("no encoding called", self.outflank("validate", sheet, "--encoding", "klingon", status=2).stderr)

    def test_a_layout_in_doubt_is_a_fault_until_it_is_named(self):
        self.assertIn("--layout", self.outflank("validate", stdin="f5f6\ne6f4\n", status=1).stderr)
        self.assertEqual(self.transcripts("--layout", "lines", stdin="f5f6\ne6f4\n"), ["f5f6", "e6f4"])
        self.assertEqual(self.transcripts("--layout", "wrapped", stdin="f5f6\ne6f4\n"), ["f5f6e6f4"])
        self.assertEqual(self.transcripts("--layout", "lines", stdin="f5d6\nc3d3\n", status=1), ["f5d6", "c3d3"])

    def test_a_word_that_is_no_square_is_mended_or_kept_in_the_copy(self):
        games = [CLUB_GAME.replace("c4", "4c"), CLUB_GAME.replace("g5", " z9 ") + " 50-14", "f5 d6 zz9"]
        sheets = self.write("sheets.txt", "\n".join(games))
        said = self.outflank("validate", sheets, "--repair", "-o", "copy.pgn", status=1).stdout
        self.assertIn('Likely: "4c" is c4', said)
        self.assertIn('Likely: move 23 is g5, not "z9"', said)
        copies = self.rows("convert", "copy.pgn")
        self.assertEqual([copy["transcript"] for copy in copies], [CLUB_GAME, CLUB_GAME, "f5d6"])
        self.assertIn("As written: f5d6 zz9", copies[2]["comment"])

    def test_a_table_says_how_sure_each_repair_is(self):
        games = f"f5d6c3d3c4f4f6f3e6e7d7a1\n{CLUB_GAME}\n"
        table = self.outflank("validate", "--repair", "--csv", "--layout", "lines", stdin=games, status=1).stdout
        self.assertEqual([row.rsplit(",", 1)[1] for row in table.splitlines()], ["certainty", "maybe", ""])

    def test_a_game_on_another_board_gets_the_option_that_reads_it(self):
        made = self.outflank("generate", "--games", "--anti", "--size", 6, "--count", 1)
        self.assertIn("give --size 6 --anti to the tool", made.stderr)
        self.assertIn("legal with --size 6", self.outflank("replay", "--anti", stdin=made.stdout, status=1).stderr)

    def test_names_that_other_games_use_are_neither_replaced_nor_hidden(self):
        for existing, written in [(("WTH_2023.wtb", "wthor.jou"), "wthor.wtb"), (("WTH_2023.wtb", "WTH.JOU"), "wth.wtb"),
                                  (("club-2023.wtb", "WTHOR.JOU"), "club.wtb"), (("wthor.jou",), "wthor.wtb")]:
            folder = written + existing[0]
            for name in existing:
                self.write(f"{folder}/{name}", "as it was")
            said = self.outflank("convert", "-o", f"{folder}/{written}", "--year", 2023, stdin=SEASON, status=2).stderr
            self.assertIn("nothing was written", said)
            self.assertEqual({path.name: path.read_text() for path in (self.folder / folder).iterdir()},
                             dict.fromkeys(existing, "as it was"))
        for _ in range(2):
            self.outflank("convert", "-o", f"{folder}/mine.wtb", "--year", 2023, stdin=SEASON)
        self.assertEqual(self.rows("convert", f"{folder}/mine.wtb")[0]["black"], "Ann Lee")

    def test_egaroucids_list_of_games_is_no_fault(self):
        self.write("saves/summary.csv", "2024_03_05_19_00_01,Ann,Bo,,39,25,2024-03-05\n")
        self.write("saves/game.txt", CLUB_GAME)
        self.assertEqual([row["status"] for row in self.rows("validate", "saves")], ["ok"])

    def test_strict_makes_faults_of_duplicates_and_unfinished_games(self):
        files = self.write("a.txt", CLUB_GAME), self.write("b.txt", CLUB_GAME)
        self.assertEqual(self.rows("validate", *files)[1]["duplicate_of"], {"file": "a.txt", "game": 1, "line": 1})
        self.outflank("validate", "--strict", *files, status=1)
        self.outflank("validate", "--strict", "--each-alone", *files)
        self.outflank("validate", "--strict", "f5d6", status=1)

    def test_the_csv_report_has_a_row_for_each_game_and_no_formula(self):
        report = self.outflank("validate", "--csv", stdin=SEASON + pgn("f5a1", Black="=1+1"), status=1).stdout
        rows = list(csv.DictReader(io.StringIO(report)))
        self.assertEqual([row["status"] for row in rows], ["ok", "unfinished", "unfinished", "illegal"])
        self.assertEqual((rows[3]["black"], rows[3]["move"]), ("'=1+1", "2"))

    def test_a_corrected_copy_has_only_the_preferred_repairs_and_marks_them(self):
        sheets = self.write("sheets.pgn", pgn(CLUB_GAME.replace("g5", "g4"), Result="50-14") + pgn("f5d6a1", Round="2"))
        for copy in ("copy.pgn", "copy.txt", "copy.ggf"):
            done = self.outflank("validate", sheets, "--repair", "-o", copy, status=1)
            self.assertIn("Likely: move 23 is g5, not g4", done.stdout)
            self.assertIn("1 repaired and marked so, 1 in doubt", done.stdout)
            self.assertIn("Repaired: move 23 is g5, not g4", (self.folder / copy).read_text())
            self.assertEqual(self.transcripts(copy, status=1), [CLUB_GAME, "f5d6a1"])

    def test_a_wthor_file_needs_its_names_to_find_a_player(self):
        self.outflank("convert", "-o", "all.wtb", stdin=f"Black: Ann\n{CLUB_GAME}")
        (self.folder / "all.jou").unlink()
        self.assertIn("no .jou file", self.outflank("convert", "all.wtb", "--player", "Ann", status=2).stderr)

    def test_the_count_of_a_copy_has_only_the_games_that_are_in_it(self):
        sheets = self.write("sheets.pgn", pgn(CLUB_GAME, Date="2024") + pgn("f5 d6 z9 c3", Date="2024"))
        said = self.outflank("validate", sheets, "--repair", "-o", "copy.wtb", status=1).stdout
        self.assertIn("has 1 game: 0 repaired and marked so, 0 in doubt and left as written; it lacks 1 faulty record", said)

    def test_a_loss_on_time_survives_ggf_and_shows_beside_the_board(self):
        game = self.write("time.pgn", pgn(CLUB_GAME, Result="0-1", Termination="time forfeit").replace(" *", ""))
        self.outflank("convert", game, "-o", "time.ggf")
        self.assertIn('[Result "0-1"]', self.outflank("convert", "time.ggf").stdout)
        self.assertIn("Black lost on time.", self.outflank("replay", "time.ggf").stdout)
        (report,) = self.rows("analyze", game, "--depth", 0, "--exact", 6)
        self.assertEqual(report["result_text"], "Black lost on time. On the board: Black wins 50-14.")

    def test_the_moves_settle_the_order_of_a_result_where_whites_column_is_first(self):
        rows = [f"Bo,Ann,14-50,{CLUB_GAME}", f"Bo,Cy,50-14,{CLUB_GAME}", f"Bo,Di,20-44,{CLUB_GAME}"]
        table = self.write("games.csv", "\n".join(["White,Black,Result,Moves", *rows]))
        self.assertEqual([(row["status"], len(row["remarks"])) for row in self.rows("validate", "--each-alone", table, status=1)],
                         [("ok", 1), ("ok", 0), ("score-mismatch", 1)])

    def test_a_date_in_words_heads_the_games_below_but_that_of_a_mail_does_not(self):
        mail = "From: Ann\nDate: Sun, 22 Mar 2026 09:12:00 +0100\nSubject: games\n\nf5d6\n\nSunday 15 March 2026\n\nf5f6\n"
        self.assertEqual([game["date"] for game in self.rows("convert", stdin=mail)], [None, "Sunday 15 March 2026"])
        self.assertIn("DT[2026-03-15]", self.outflank("convert", "--to", "sgf", stdin=mail).stdout)

    def test_a_year_in_two_figures_is_not_lost_in_silence(self):
        game = self.write("game.pgn", pgn(CLUB_GAME, Date="14/03/26"))
        self.assertIn("a date whose year is not certain", self.outflank("convert", game, "-o", "game.wtb").stderr)
        self.assertIn("in four figures", self.outflank("convert", game, "--year", 2026).stderr)

    def test_an_index_counts_and_lists_the_score_that_the_moves_give(self):
        game = self.write("game.pgn", pgn(CLUB_GAME, Result="14-50").replace(" *", ""))
        self.assertIn("the moves give 50-14", self.outflank("index", game, "-o", "games.index").stderr)
        self.assertIn("50-14", self.outflank("explore", "games.index").stdout)
