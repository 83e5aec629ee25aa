"""`tournament`, and what `validate` and `convert` do for archivists."""
import csv
import os
import struct
import subprocess
import unittest

from program import CLUB_GAME, PROGRAM, ProgramTest, slow

PLAYERS = ["ALDER, North", "ALDER, Noon", "BIRCH, South", "CEDAR, West"]


def pgn(sheets, tag=""):
    return "".join(f'{tag}[Black "{black}"]\n[White "{white}"]\n\n{moves} *\n\n' for black, white, moves in sheets)


class Event(ProgramTest):
    """Four players, of whom two are relatives, and the last two meet twice."""
    PAIRS = [(1, 0, 2), (1, 1, 3), (2, 3, 0), (2, 2, 1), (3, 2, 3), (4, 3, 2)]

    def setUp(self):
        super().setUp()
        games = [game for game in self.outflank("generate", "--games", "--play", "human", "--count", 30).stdout.split()
                 if len(game) == 120]
        ends = self.rows("replay", stdin="\n".join(games))
        by_discs = {end["position"][:64].count("X"): game for game, end in zip(games, ends)}
        self.discs = [discs for discs in by_discs if discs > 32][:6] + [discs for discs in by_discs if discs < 32]
        self.discs = [discs for index, discs in enumerate(self.discs) if 64 - discs not in self.discs[:index]][:6]
        self.games = [by_discs[discs] for discs in self.discs]
        lines = ["%%Tournament: <b>Club Open", "%%Date: 05/03/2024"]
        lines += [f"%_% {101 + i}, {name}, FRA" for i, name in enumerate(PLAYERS)]
        for (number, black, white), discs in zip(self.PAIRS, self.discs):
            lines += [f"%Round: {number}", f"{101 + black} ({discs}){'>' if discs > 32 else '<'}({64 - discs}) {101 + white} B"]
        self.write("sheets/event.ELO", "\n".join(lines))

    def sheets(self, *sheets):
        self.write("sheets/all.pgn", pgn(sheets))
        return "tournament", "sheets/event.ELO", "sheets"

    def clean_sheets(self):
        return [[PLAYERS[black], PLAYERS[white], game] for (_, black, white), game in zip(self.PAIRS, self.games)]


class Tournament(Event):
    def statuses(self, command, *options, status=1):
        return [row["status"] for row in self.rows(*command, *options, status=status)]

    def test_a_full_sheet_that_gives_the_game_to_the_other_side_on_time_differs(self):
        first, *others = self.clean_sheets()
        command = self.sheets(*others)
        for loser, status in (("Black", "score-differs"), ("White", "ok")):
            self.write("sheets/first.pgn", pgn([first], f'[Termination "{loser} lost on time"]\n'))
            self.assertEqual(self.statuses(command, status=None)[0], status)

    def test_the_score_tells_second_meetings_apart_and_proposes_which_relative_is_meant(self):
        games = self.games
        command = self.sheets(("Cedar", "Birch", games[4]), ("N. Alder", "Brich", games[0]), ("Alder", "W Cedar", games[1]),
                              ("Cedar", "Birch", games[5]), ("Cedar", "Birch", games[5]), ("Birch", "Alder", games[2]))
        rows = self.rows(*command, status=1)
        self.assertEqual([row["status"] for row in rows],
                         ["unconfirmed", "unconfirmed", "missing", "missing", "colours-swapped", "ok", "extra", "extra"])
        self.assertIn("copy of", rows[6]["message"])
        self.assertIn("ALDER North or ALDER Noon", rows[7]["message"])
        self.assertIn("BIRCH South: Birch\n", self.outflank(*command, status=1).stdout)
        self.assertEqual(self.statuses(command, "--aliases", self.write("aliases", "Alder = 102"))[3], "score-differs")

    def test_a_review_keeps_its_decisions_and_leaves_the_sheets_alone(self):
        sheets = self.clean_sheets()
        sheets[0][2] = self.games[0][:-2]
        sheets[1][2] = self.games[1][:20] + "4x" + self.games[1][22:]
        sheets[2][:2] = sheets[2][1::-1]
        sheets[3][:2] = "Nobody", "Known"
        command = self.sheets(*sheets)
        written = (self.folder / "sheets/all.pgn").read_text()
        rows = self.rows(*command, status=1)
        self.assertEqual([row["status"] for row in rows], ["faulty", "faulty", "colours-swapped", "missing", "ok", "ok", "extra"])
        self.assertTrue(rows[0]["repaired"] and rows[0]["message"].endswith(f"the game ends with {self.games[0][-2:]}"))

        typed = f"1\naccept\nchange 11 {self.games[1][20:22]}\naccept\nignore\n"
        said = self.outflank(*command, "--review", "-o", "event.pgn", stdin=typed, status=1).stdout
        self.assertIn("not legal, so they cannot stand", said)
        self.assertEqual(len((self.folder / "sheets/event.decisions.txt").read_text().splitlines()), 5)
        self.assertEqual(self.statuses(command, "-o", "event.pgn"), ["ok"] * 3 + ["missing", "ok", "ok"])
        self.assertEqual((self.folder / "sheets/all.pgn").read_text(), written)
        published = self.rows("convert", "event.pgn")
        self.assertEqual([row["transcript"] for row in published], self.games[:3] + self.games[4:])
        self.assertEqual([published[2][key] for key in ("event", "date", "round", "black")],
                         ["<b>Club Open", "2024.03.05", "2", "CEDAR West"])

    def test_it_does_not_guess_and_a_decision_goes_no_further_than_it_was_meant(self):
        first = self.clean_sheets()[0]
        doubtful = [("Nobody", "Known", self.games[1]), ("Cedar", "Alder", self.games[2])]
        self.write("sheets/more.pgn", pgn(doubtful, '[Round "1"]\n'))
        command = self.sheets(first, first, (*self.clean_sheets()[3][:2], self.games[4]))
        self.assertEqual(self.statuses(command),
                         ["ok", "missing", "missing", "score-differs", "missing", "missing"] + ["extra"] * 3)
        self.outflank(*command, "--review", stdin="accept\nignore\n1\n", status=1)
        self.assertEqual(self.statuses(command), ["ok", "ok", "missing", "ok", "missing", "missing", "extra"])
        results = self.folder / "sheets/event.ELO"
        results.write_text(results.read_text().replace(f"({64 - self.discs[3]}) 102", "(0) 102"))
        self.assertEqual(self.statuses(command)[3], "score-differs")

    def test_a_sheet_of_another_year_event_or_person_is_no_match(self):
        sheets = self.clean_sheets()
        self.write("sheets/old.pgn", pgn(sheets[:2], '[Date "2019"]\n'))
        self.write("sheets/other.pgn", pgn([(*sheets[1][:2], game) for game in self.games[3:]], '[Event "Other"]\n'))
        self.write("sheets/own.pgn", pgn(sheets[3:], '[Event "Own"]\n[Date "2024.03.06"]\n'))
        command = self.sheets(("Rowan Dusk", "Birch South", self.games[0]))
        rows = self.rows(*command, "-o", "event.pgn", status=1)
        self.assertEqual([row["status"] for row in rows], ["missing"] * 3 + ["ok"] * 3 + ["extra"] * 6)
        self.assertIn("dated 2019, and the results 2024.03.05", rows[7]["message"])
        self.assertIn('is of "Other"', rows[9]["message"])
        self.assertEqual([row["transcript"] for row in self.rows("convert", "event.pgn")], self.games[3:])

    def test_a_match_by_the_score_is_not_written_until_it_is_confirmed_and_displaces_no_sheet(self):
        sheets = self.clean_sheets()
        command = self.sheets(("Chief", "Birch", self.games[0]), ("Chief", "Cedar", self.games[1]),
                              (*sheets[1][:2], self.games[2]), sheets[4])
        statuses = self.statuses(command, "-o", "event.pgn")
        self.assertEqual((statuses[:2], statuses[-1]), (["unconfirmed", "score-differs"], "extra"))
        self.assertNotIn(self.games[0], [row["transcript"] for row in self.rows("convert", "event.pgn")])
        self.assertIn("type 1 to confirm", self.outflank(*command, "--review", stdin="accept\n1\nquit\n", status=1).stdout)
        self.assertEqual(self.statuses(command, "-o", "event.pgn")[0], "ok")
        self.assertEqual(self.rows("convert", "event.pgn")[0]["transcript"], self.games[0])

    def test_each_sheet_of_a_long_match_finds_its_game(self):
        games = self.outflank("generate", "--games", "--count", 400).stdout.split()
        ends = [end["position"][:64] for end in self.rows("replay", "--layout", "lines", stdin="\n".join(games))]
        played = [(("Ash", "Elm")[::1 if i % 2 else -1], game, end.count("X")) for i, (game, end) in enumerate(zip(games, ends))
                  if "-" not in end]
        self.write("match.csv", "Black,White,Result\n" + "".join(f"{b},{w},{n}-{64 - n}\n" for (b, w), _, n in played))
        self.write("match.pgn", pgn((*players, game) for players, game, _ in reversed(played)))
        self.assertEqual(self.statuses(("tournament", "match.csv", "match.pgn"), status=0), ["ok"] * len(played))

    def test_a_repair_that_nobody_has_confirmed_goes_only_where_it_is_marked(self):
        sheets = self.clean_sheets()[:2]
        sheets[0][2] = self.games[0][:-2]
        command = self.sheets(*sheets)
        self.outflank(*command, "-o", "event.pgn", status=1)
        self.assertIn("Repaired", (self.folder / "event.pgn").read_text())
        to_transcript = (*command, "-o", "event.txt", "--to", "transcript")
        self.assertIn("leaves out 1 repaired sheet", self.outflank(*to_transcript, status=1).stderr)
        self.assertEqual((self.folder / "event.txt").read_text().split(), self.games[1:2])
        self.outflank(*to_transcript, "--review", stdin="1\n", status=1)
        self.assertEqual((self.folder / "event.txt").read_text().split(), self.games[:2])
        self.assertIn("has 2 of the 6", self.outflank(*command, "-o", "event.wtb", status=1).stderr)
        # The guess in the first output stays a guess when that is read again.
        again = ("tournament", "sheets/event.ELO", "event.pgn", "-o", "again.txt", "--to", "transcript")
        self.assertIn("has 1 of the 6", self.outflank(*again, status=1).stderr)
        self.assertIn("has 2 of the 6", self.outflank(*again, "--review", stdin="accept\n", status=1).stderr)

    def test_names_in_another_encoding_are_neither_merged_nor_written(self):
        self.write("results.csv", "Black,White,Result\nЯсень,Осина,40-24\n".encode("cp1251"))
        self.assertRegex(self.outflank("tournament", "results.csv", "--standings", status=2).stderr, "csv:2: .*--encoding")
        rows = self.rows("tournament", "results.csv", "--standings", "--encoding", "CP1251")
        self.assertEqual([row["name"] for row in rows], ["Ясень", "Осина"])
        self.write("event.ELO", "%_% 1, ÉRABLE, , X\n1 > 2\n".encode("latin1"))
        self.outflank("tournament", "event.ELO", "--html", "event.html", status=2)
        self.assertFalse((self.folder / "event.html").exists())

    def two_differing_sheets(self):
        first, second = self.clean_sheets()[:2]
        (self.folder / "out").mkdir()
        return self.sheets((*first[:2], second[2]), (*second[:2], first[2]))

    def test_decisions_are_found_whatever_a_run_writes(self):
        command = self.two_differing_sheets()
        self.outflank(*command, "--review", "-o", "out/x.pgn", stdin="accept\nquit\n", status=1)
        for output in ((), ("-o", "y.pgn")):
            self.assertEqual(self.statuses(command, *output)[:2], ["ok", "score-differs"])
        # A file of decisions beside the output is read as well as the one beside the results.
        (self.folder / "sheets/event.decisions.txt").rename(self.folder / "out/event.decisions.txt")
        done = self.outflank(*command, "--review", "-o", "out/x.pgn", stdin="accept\n", status=1)
        self.assertIn("move its lines to sheets/event.decisions.txt", done.stderr)
        self.assertEqual(self.statuses(command, "-o", "out/x.pgn")[:2], ["ok", "ok"])

    @unittest.skipIf(os.geteuid() == 0, "root can write anywhere")
    def test_decisions_on_results_in_a_read_only_folder_are_kept_among_the_users_data(self):
        command = self.two_differing_sheets()
        (self.folder / "sheets").chmod(0o555)
        self.outflank(*command, "--review", stdin="accept\nquit\n", status=1)
        self.assertEqual(self.statuses(command, "-o", "out/x.pgn")[:2], ["ok", "score-differs"])

    def test_a_review_waits_until_every_word_is_a_square(self):
        sheets = self.clean_sheets()
        moves = self.games[0]
        sheets[0][2] = moves[:20] + "4x" + moves[22:40] + "5y" + moves[42:]
        command = self.sheets(*sheets)
        typed = f"change 11 {moves[20:22]}\nchange 21 {moves[40:42]}\n"
        self.assertIn("Move 21 is no square either", self.outflank(*command, "--review", stdin=typed).stdout)
        decisions = (self.folder / "sheets/event.decisions.txt").read_text().splitlines()
        self.assertEqual([line.split()[1:3] for line in decisions[1:]], [["moves", moves]])

    def test_two_reviews_at_once_keep_both_their_decisions(self):
        command = self.two_differing_sheets()
        with subprocess.Popen([PROGRAM, *command, "--review"], cwd=self.folder, env=self.environment, text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as first:
            next(line for line in first.stdout if "official result says" in line)
            self.outflank(*command, "--review", stdin="skip\naccept\n", status=1)
            self.assertIn("no more sheets", first.communicate("accept\n")[0])
        self.assertEqual(self.statuses(command)[:2], ["ok", "ok"])

    def test_the_sheets_of_one_player_are_picked_only_if_the_name_fits_one(self):
        command = self.sheets(*self.clean_sheets())
        self.assertEqual(self.statuses(command, "--player", "Noon"), ["missing", "ok", "missing", "ok", "missing", "missing"])
        for name in ("Alder", "Rowan"):
            self.outflank(*command, "--player", name, status=2)

    def test_a_sheet_goes_by_its_stage_and_its_winner_and_a_copy_without_a_round_is_extra(self):
        def statuses(results, *sheets):
            self.write("r.csv", "Round,Black,White,Result\n" + results)
            self.write("s.pgn", "".join(f'[Black "Ann"]\n[White "Bo"]\n{tags}\n\n{moves}\n\n' for tags, moves in sheets))
            return [row["status"] for row in self.rows("tournament", "r.csv", "s.pgn", status=1)]

        self.assertEqual(statuses("1,Ann,Bo,1-0\nFinal,Ann,Bo,1-0\n", ('[Round "Final"]', CLUB_GAME)), ["missing", "ok"])
        self.assertEqual(statuses("1,Ann,Bo,1-0\n2,Ann,Bo,1-0\n", ("", CLUB_GAME), ('[Round "1"]', CLUB_GAME)),
                         ["ok", "missing", "extra"])
        resigned = '[Result "0-64"]\n[Termination "resignation"]'
        self.assertEqual(statuses("1,Ann,Bo,64-0\n", (resigned, CLUB_GAME[:60])), ["score-differs"])

    def test_a_forfeit_needs_no_sheet(self):
        self.write("results.csv", "Black,White,Result\nAsh,Elm,+/-\nOak,Yew,0-0\n")
        rows = self.rows("tournament", "results.csv")
        self.assertEqual([(row["status"], row["black_points"], row["white_points"]) for row in rows],
                         [("forfeit", 1, 0), ("forfeit", 0, 0)])

    @slow
    def test_the_accuracy_of_a_player_is_that_of_the_analysed_games(self):
        command = self.sheets(*self.clean_sheets()[4:])
        reports = [row["summary"] for row in self.rows("analyze", "sheets/all.pgn")]
        own = [reports[0]["black"], reports[1]["white"]]
        self.outflank(*command, "--standings", "-o", "table.csv", status=1)
        rows = {row["name"]: row for row in csv.DictReader((self.folder / "table.csv").read_text().splitlines())}
        self.assertEqual([float(rows["BIRCH South"][key]) for key in ("analysed_games", "loss_per_game", "blunders")],
                         [2, sum(side["total_loss"] for side in own) / 2, sum(side["grades"]["blunder"] for side in own)])
        self.assertEqual((rows["ALDER Noon"]["analysed_games"], rows["ALDER Noon"]["loss_per_game"]), ("0", ""))

    @slow
    def test_wthor_has_the_numbers_of_the_lists_and_a_proved_score(self):
        listed = [*(("Other", f"Elder {number}") for number in range(3400)), ("b Club Open", "North Alder")]
        old = "".join(f'[Event "{event}"]\n[Black "{black}"]\n[White "Birch South"]\n\n{self.games[0]} *\n\n'
                      for event, black in listed)
        (self.folder / "lists").mkdir()
        self.outflank("convert", "-o", "lists/WTHOR.wtb", stdin=old)
        lists = (self.folder / "lists/WTHOR.jou").read_bytes()
        done = self.outflank(*self.sheets(*self.clean_sheets()[::4]), "--names", "lists", "-o", "new.wtb", status=1)
        self.assertIn("CEDAR West is new", done.stderr)
        self.assertEqual(struct.unpack("<HHHB", (self.folder / "new.wtb").read_bytes()[16:23]), (2, 3402, 2, self.discs[0]))
        self.assertEqual((self.folder / "lists/WTHOR.jou").read_bytes(), lists)
        game, other = self.rows("convert", "new.wtb")
        self.assertEqual((game["transcript"][:2], game["black"], other["white"]), ("f5", "North Alder", "CEDAR West"))
        self.assertEqual(self.outflank("validate", "new.wtb", "--theoretical").stdout, "2 games: 2 ok\n")

    def test_names_stay_text_in_a_spreadsheet_and_a_bad_line_is_a_fault(self):
        self.write("results.csv", "Black,White,Result\n=Ann,Bo,40-24\nAnn\n")
        done = self.outflank("tournament", "results.csv", "--csv", status=1)
        self.assertIn(",'=Ann,Bo,", done.stdout)
        self.assertIn("results.csv:3:", done.stderr)
        self.assertIn("holds no results", self.outflank("tournament", self.write("a.txt", self.games[0]), status=2).stderr)

    def test_validate_remarks_on_a_cut_short_copy_and_a_misspelt_name(self):
        game = self.games[0]
        self.sheets(("North Alder", "Birch", game[:60]), ("North Alder", "Birch", game), ("North Adler", "Birch", self.games[1]),
                    ("North Adler", "Birch", self.games[1][:50]))
        remarks = [" ".join(row["remarks"]) for row in self.rows("validate", "sheets/all.pgn")]
        self.assertEqual(remarks[0], "")
        self.assertIn("game 1 is a copy of this game, cut short after move 30", remarks[1])
        self.assertIn('differs by one letter from "North Alder"', remarks[2])
        self.assertIn("game 3, cut short after move 25", remarks[3])

    def test_convert_sets_the_event_date_and_round(self):
        (row,) = self.rows("convert", self.games[0], "--set-event", "Open", "--set-date", "2024.03.05", "--set-round", 3)
        self.assertEqual((row["event"], row["date"], row["round"]), ("Open", "2024.03.05", "3"))
