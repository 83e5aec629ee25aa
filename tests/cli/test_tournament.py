"""`tournament`, and what `validate` and `convert` do for archivists."""
import struct

from program import ProgramTest, slow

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

    def test_the_score_tells_relatives_and_second_meetings_apart(self):
        games = self.games
        command = self.sheets(("Cedar", "Birch", games[4]), ("N. Alder", "Brich", games[0]), ("Alder", "W Cedar", games[1]),
                              ("Cedar", "Birch", games[5]), ("Cedar", "Birch", games[5]), ("Birch", "Alder", games[2]))
        rows = self.rows(*command, status=1)
        self.assertEqual([row["status"] for row in rows],
                         ["ok", "ok", "missing", "missing", "colours-swapped", "ok", "extra", "extra"])
        self.assertIn("copy of", rows[6]["message"])
        self.assertIn("ALDER North or ALDER Noon", rows[7]["message"])
        self.assertIn("BIRCH South: Birch; Brich", self.outflank(*command, status=1).stdout)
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
        self.assertEqual(len((self.folder / "event.decisions.txt").read_text().splitlines()), 5)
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
