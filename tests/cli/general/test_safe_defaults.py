"""Under default settings, nothing is lost, garbled, guessed or given away."""
import csv
import io
import os
import re
import signal
import struct
import subprocess
import tarfile
import time
import unittest
import zipfile
from datetime import datetime, timezone
from pathlib import Path

from program import CLUB_GAME, PROGRAM, SAMPLE, ProgramTest

QUICK = ("--depth", 2, "--exact", 8)


def pgn(moves=CLUB_GAME, **tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


class Outputs(ProgramTest):
    def test_standard_output_is_appended_to_under_any_of_its_names(self):
        for name in ("/dev/stdout", "/dev/fd/1"):
            self.write("log", "kept\n")
            with open(self.folder / "log", "a") as log:
                subprocess.run([PROGRAM, "convert", "f5d6", "--to", "transcript", "-o", name], stdout=log, check=True)
            self.assertEqual((self.folder / "log").read_text(), "kept\nf5d6\n")

    def test_links_are_written_through(self):
        os.symlink("target.txt", self.folder / "dangling.txt")
        self.outflank("convert", "f5d6", "-o", "dangling.txt")
        os.link(self.folder / "target.txt", self.folder / "hard.txt")
        self.outflank("convert", "f5", "-o", "hard.txt")
        self.assertTrue((self.folder / "dangling.txt").is_symlink())
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()},
                         dict.fromkeys(["dangling.txt", "hard.txt", "target.txt"], "f5\n"))

    def test_a_read_only_file_is_refused(self):
        (self.folder / self.write("kept.txt", "kept")).chmod(0o444)
        self.assertIn("Permission denied", self.outflank("convert", "f5", "-o", "kept.txt", status=2).stderr)
        self.assertEqual((self.folder / "kept.txt").read_text(), "kept")

    @unittest.skipUnless(os.geteuid() == 0 or "CI" in os.environ, "only root can give a file away")
    def test_a_file_keeps_its_owner_and_mode(self):
        path = self.folder / self.write("theirs.txt", "old")
        owner = (1234, 1234) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
        os.chown(path, *owner)
        path.chmod(0o640)
        self.outflank("convert", "f5", "-o", path)
        self.assertEqual((path.stat().st_uid, path.stat().st_gid, path.stat().st_mode & 0o777, path.read_text()),
                         (*owner, 0o640, "f5\n"))

    def test_an_extension_is_honoured_or_refused(self):
        self.outflank("index", SAMPLE, "-o", "games.index")
        for *command, name in [("analyze", "f5", "a.csv"), ("explore", "games.index", "--tree", "x.pgn"),
                               ("solve", "f5", "x.csv"),
                               ("convert", "f5", "--to", "ggf", "x.pgn"), ("validate", "f5", "--json", "x.csv"),
                               ("book", "f5", "x.svg"), ("bench", "--perft", 1, "x.deck"), ("generate", "x.pgn")]:
            self.assertIn("does not belong in " + name, self.outflank(*command, "-o", name, status=2).stderr)
            self.assertFalse((self.folder / name).exists())
        self.outflank("generate", "--games", "--count", 2, "-o", "made.sgf")
        self.assertEqual([row["status"] for row in self.rows("validate", "--from", "sgf", "made.sgf")], ["ok", "ok"])

    def test_a_game_that_is_too_short_is_skipped(self):
        self.write("games.txt", f"f5d6c3\n{CLUB_GAME}\n")
        self.assertIn("games.txt:1: game 1: skipped, as there is no move 50: the game has 3 moves",
                      self.outflank("solve", "games.txt", "--move", 50, "-o", "r.json").stderr)
        self.assertEqual(len((self.folder / "r.json").read_text().splitlines()), 1)
        self.outflank("solve", "f5d6c3", "--move", 50, "-o", "none.json", status=2)
        self.assertFalse((self.folder / "none.json").exists())

    def test_what_is_handed_out_has_only_what_it_shows(self):
        moves = self.rows("convert", SAMPLE)[0]["transcript"]
        source = self.folder / self.write("secret-folder/pupils.pgn", pgn("{secret} " + moves, Black="Ann", Email="secret"))
        self.outflank("index", source, "-o", "games.index")
        for *command, name in [("puzzles", source, "-o", "out.deck"), ("puzzles", source, "--html", "sheet.html"),
                               ("analyze", source, *QUICK, "--player", "Ann", "--summary", "--html", "habits.html"),
                               ("analyze", source, *QUICK, "--index", "games.index", "--html", "report.html"),
                               ("explore", "games.index", "--tree", "--min-games", 1, "--html", "scouting.html")]:
            self.outflank(*command, name)
            self.assertNotIn(b"secret", (self.folder / name).read_bytes(), name)
        source = self.rows("puzzles", "--deck", "out.deck")[0]["source"]
        self.assertEqual((source["file"], source["black"]), ("pupils.pgn", "Ann"))

    def test_a_file_name_stays_text_in_a_spreadsheet(self):
        (self.folder / "class").mkdir()
        self.outflank("drill", "--progress", "class/a\x1b[2Jb", stdin="answer\n")
        rows = list(csv.reader(io.StringIO(self.outflank("drill", "--stats", "class", "--csv").stdout)))
        self.assertEqual(rows[1][0], "a [2Jb")


class Names(ProgramTest):
    def test_a_name_that_cannot_be_decoded_is_judged_but_never_written(self):
        self.write("old.pgn", pgn(Event="Club", Black="Иванов").encode("cp1251"))
        done = self.outflank("validate", "old.pgn")
        self.assertRegex(done.stderr, "old.pgn:2: .*--encoding.*CP1251")
        self.assertIn("1 ok", done.stdout)
        for *command, name in [("convert", "-o", "x.pgn"), ("convert", "-o", "x.wtb"), ("convert", "-o", "x.json"),
                               ("index", "-o", "x.index"), ("validate", "-o", "x.csv"), ("analyze", *QUICK, "--html", "x.html"),
                               ("play", "-o", "y.pgn")]:
            self.assertIn("add --encoding", self.outflank(*command, name, "old.pgn", status=2).stderr.splitlines()[-1])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["old.pgn"])
        self.assertEqual(self.outflank("convert", "old.pgn", status=2).stdout, "")
        self.assertEqual(self.outflank("convert", "old.pgn", "--to", "transcript").stdout.strip(), CLUB_GAME)

    def test_a_player_is_one_person_in_every_tool(self):
        games = pgn(Black="Alder North", White="Birch") + pgn(Black="Alder South", White="Birch East")
        self.write("family.pgn", games)
        self.outflank("index", "family.pgn", "-o", "family.index")
        for command in [("convert", "family.pgn"), ("analyze", "family.pgn"), ("puzzles", "family.pgn"),
                        ("explore", "family.index"), ("book", "--check", "family.pgn")]:
            done = self.outflank(*command, "--player", "alder", status=2)
            self.assertEqual(done.stdout, "")
            self.assertIn("Alder North; Alder South", done.stderr)
            self.assertIn("nearest names", self.outflank(*command, "--player", "Cedar", status=2).stderr)
        for words, black in [("birch", "Alder North"), ("east", "Alder South"), ("south, ALDER", "Alder South")]:
            self.assertEqual([row["black"] for row in self.rows("convert", "--player", words, stdin=games)], [black])


class Archives(ProgramTest):
    def test_wthor_gets_no_unconfirmed_repair_by_any_way(self):
        written = CLUB_GAME.replace("g5", "g4")
        self.write("sheets.pgn", pgn(written, Result="50-14"))
        self.assertIn("got none", self.outflank("validate", "sheets.pgn", "--repair", "-o", "direct.wtb", status=1).stderr)
        self.assertEqual(self.rows("convert", "direct.wtb", status=1)[0]["transcript"], written)
        for copy in ("copy.pgn", "copy.txt"):
            self.outflank("validate", "sheets.pgn", "--repair", "-o", copy, status=1)
            self.assertIn("cannot say that its moves are a repair",
                          self.outflank("convert", copy, "-o", "x.wtb", status=1).stderr)

    def test_a_repair_is_not_unambiguous_if_a_second_slip_would_do(self):
        first = self.rows("validate", "--repair", stdin=CLUB_GAME.replace("g5", "g4") + " 50-14", status=1)[0]["repairs"][0]
        self.assertEqual((first["transcript"], first["preferred"], first["unambiguous"]), (CLUB_GAME, True, False))

    def test_wthor_refuses_games_of_several_years_and_is_dated_today(self):
        self.write("years.pgn", pgn(Date="2019.05.01") + pgn(Date="2023.05.01"))
        self.assertIn("from 2019, 2023", self.outflank("convert", "years.pgn", "-o", "all.wtb", status=2).stderr)
        self.assertFalse((self.folder / "all.wtb").exists())
        before = datetime.now(timezone.utc).date()
        self.outflank("convert", "years.pgn", "--year", 2023, "-o", "all.wtb")
        century, year, month, day, games, _, games_year = struct.unpack_from("<4BIHH", (self.folder / "all.wtb").read_bytes())
        self.assertEqual((games, games_year), (1, 2023))
        self.assertTrue(before <= before.replace(100 * century + year, month, day) <= datetime.now(timezone.utc).date())

    def test_wthor_drops_no_theoretical_score_unless_it_is_asked_to(self):
        self.write("some.pgn", pgn(Theoretical="40 from 24 empties") + pgn())
        self.assertIn("--no-theoretical", self.outflank("convert", "some.pgn", "-o", "x.wtb", status=2).stderr)
        self.outflank("convert", "some.pgn", "--no-theoretical", "-o", "x.wtb")
        self.assertEqual([row.get("theoretical") for row in self.rows("convert", "x.wtb")], [None, None])

    def test_a_readme_or_photo_among_games_is_passed_over(self):
        files = {"README": b"Our games.\n", "photo.jpg": b"\xff\xd8\xff\xe0\0", "game.pgn": pgn().encode()}
        with zipfile.ZipFile(self.folder / "all.zip", "w") as packed, tarfile.open(self.folder / "all.tgz", "w:gz") as tar:
            for name, content in files.items():
                packed.writestr(name, content)
                tar.add(self.folder / self.write("all/" + name, content), name)
        for source in ("all.zip", "all.tgz", "all"):
            self.assertEqual([row["status"] for row in self.rows("validate", source)], ["ok"])
            self.assertEqual(self.outflank("validate", source).stderr.count("passed over"), 2)
        self.write("all/empty.pgn", "")
        self.outflank("validate", "all", status=1)
        self.outflank("validate", os.path.dirname(self.write("none/README", "Nothing yet.")), status=2)

    def test_an_encrypted_zip_is_called_that(self):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr("game.pgn", pgn())
        marked = bytearray(packed.getvalue())
        for flags in (6, marked.index(b"PK\1\2") + 8):
            marked[flags] |= 1
        self.assertIn("protected by a password", self.outflank("validate", self.write("locked.zip", marked), status=1).stdout)

    def test_a_zip_past_the_limit_is_refused_unread(self):
        with zipfile.ZipFile(self.folder / "huge.zip", "w") as archive:
            archive.writestr("game.pgn", pgn())
        os.truncate(self.folder / "huge.zip", 1 << 30)
        self.assertIn("longer than the limit", self.outflank("validate", "huge.zip", status=1).stdout)


class Annotations(ProgramTest):
    def test_a_new_analysis_replaces_the_old_one_and_keeps_the_authors_notes(self):
        moves = " ".join(re.findall("..", self.rows("convert", SAMPLE)[0]["transcript"]))
        self.write("own.pgn", pgn(moves.replace("b7", "b7!! $14 {+4; my idea\nsince 2019}"), Black="Ann"))
        for to in ("pgn", "sgf"):
            self.outflank("analyze", "own.pgn", "--depth", 1, "--exact", 4, "-o", "first." + to)
            again = self.outflank("analyze", "first." + to, *QUICK, "--to", to).stdout
            self.assertEqual(again, self.outflank("analyze", "own.pgn", *QUICK, "--to", to).stdout)
        self.assertRegex(self.outflank("analyze", "first.pgn", *QUICK, "--to", "pgn").stdout,
                         r"b7!!\s\$14\s\{\+4; my idea\nsince 2019 <~?[+-]\d+;")

    def test_a_repertoire_does_not_teach_its_warnings(self):
        pgn = [f"1. f5 d6 2. c3 (2. c7{mark} f6 3. f7) d3 *" for mark in ("?", "??", " $2", " $4")]
        for lines in pgn + [f"(;GM[2];B[fe];W[df](;B[cc])(;B[cg]BM[{degree}]))" for degree in (1, 2)]:
            puzzles = self.rows("puzzles", "--kind", "opening", "--side", "black", stdin=lines)
            self.assertEqual([puzzle["answers"] for puzzle in puzzles], [["c3"]], lines)


class Rewriting(ProgramTest):
    def start(self, *arguments):
        running = subprocess.Popen([PROGRAM, *map(str, arguments)], cwd=self.folder, env=self.environment, text=True,
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(running.communicate)
        self.addCleanup(running.kill)
        return running

    def games_of(self, book):
        return {move: row["games"] for move, row in self.rows("book", "f5", "--book", book)[0]["moves"].items() if row["games"]}

    def test_a_match_is_played_by_one_run_at_a_time(self):
        self.outflank("play", "--level", "easy", "-o", "match.pgn", stdin="f5\n")
        first = self.start("play", "--resume", "match.pgn")
        first.stdout.readline()
        self.assertIn("in use by another run", self.outflank("play", "--resume", "match.pgn", status=2).stderr)

    def test_a_book_is_grown_by_one_run_at_a_time_and_saved_when_that_is_terminated(self):
        for number in (signal.SIGTERM, signal.SIGHUP):
            book = f"{number.name}.book"
            first = self.start("book", "--grow", book, "--from-scratch", "--depth", 40, "--threads", 1, "f5d6c3")
            status = Path(f"/proc/{first.pid}/status")
            # Once it catches the signal, it has the lock too.
            while not int(re.search(r"SigCgt:\s*(\w+)", status.read_text())[1], 16) >> (number - 1) & 1:
                time.sleep(0.01)
            self.assertIn("in use by another run", self.outflank("book", "--grow", book, "f5f6", status=2).stderr)
            first.send_signal(number)
            self.assertEqual(first.wait(), 130)
            self.outflank("book", "--grow", book, "f5f6", "--depth", 2)
            self.assertEqual(self.games_of(book), {"d6": 1, "f6": 1})

    def test_a_missing_folder_is_found_before_the_work(self):
        self.assertIn("cannot write no/x.book",
                      self.outflank("book", "--grow", "no/x.book", "--depth", 50, "f5", status=2).stderr)

    def test_a_book_counts_each_game_once(self):
        first, second = pgn("f5 d6 *", Black="Ann") * 2, pgn("f5 d6 *", Black="Bo") + pgn("f5 f6 *", Black="Ann")
        for book, games, counts in [("a.book", first, {"d6": 2}), ("a.book", first, {"d6": 2}),
                                    ("b.book", second, {"d6": 1, "f6": 1}),
                                    ("a.book", second, {"d6": 3, "f6": 1}), ("a.book", first + second, {"d6": 3, "f6": 1}),
                                    ("c.book", first, {"d6": 2})]:
            self.outflank("book", "--grow", book, "--from-scratch", "--depth", 2, stdin=games)
            self.assertEqual(self.games_of(book), counts)
        self.outflank("book", "--grow", "c.book", "--merge", "b.book", "--merge", "a.book")
        self.assertEqual(self.games_of("c.book"), {"d6": 3, "f6": 1})
