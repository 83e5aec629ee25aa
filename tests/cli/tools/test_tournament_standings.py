"""`tournament --standings`, against what PAPP itself wrote for made-up events.

The Swiss has byes, two late entries, a withdrawal, a player who leaves and returns, a change of country and a corrected
result with half discs. The round robin has five players.
"""
import json
import re
import shutil

from program import CLUB_GAME, ROOT, ProgramTest

PAPP = ROOT / "tests/fixtures/papp"
WORK_FILE = "papp-internal-workfile.txt"


def table_in(elo_file):
    """Each player's id, name, points and discs."""
    lines = re.findall(r"^%_% +\+? *(\d+), (\w+), (\w+), \w+, +([\d.]+), +([\d.]+),", elo_file.read_text(), re.M)
    return [(int(number), f"{family} {first}", float(points), float(discs)) for number, family, first, points, discs in lines]


class Standings(ProgramTest):
    def standings(self, *arguments, **options):
        return self.rows("tournament", *arguments, "--standings", **options)

    def table(self, *rows):
        return self.write("results.csv", "\n".join(["Round,Black,White,Result", "1,Ann Lee,Bo,40-24", "1,Cy,Di,33-31", *rows]))

    def test_a_likely_slip_in_a_table_is_pointed_out(self):
        for rows, remark in [(["2,Ann,Cy,40-24", "2,Bo,Di,40-24"], '"Ann" and "Ann Lee" count as two players'),
                             (["22,Ann Lee,Cy,40-24", "2,Bo,Di,40-24"], "results.csv:4: round 22 follows round 2"),
                             (["2,Cy,absent,0-1"], "expected two players")]:
            self.assertIn(remark, self.outflank("tournament", self.table(*rows), "--standings", status=None).stderr)
        self.assertEqual(self.outflank("tournament", self.table("1,Ann,Ed,40-24"), "--standings").stderr, "")

    def test_a_result_may_be_marked_as_a_forfeit(self):
        rows = self.rows("tournament", self.table("2,Bo,Cy,1-0 (forfeit)", "2,Ann Lee,Di,64-0 forfeit"), status=1)
        self.assertEqual([(row["status"], row["black_points"]) for row in rows[2:]], [("forfeit", 1)] * 2)

    def test_a_copy_keeps_what_a_sheet_says_against_the_results(self):
        def copy(official, result, moves):
            results = self.write("results.csv", f"Black,White,Result\nAnn,Bo,{official}\n")
            sheet = self.write("sheet.pgn", f'[Black "Ann"]\n[White "Bo"]\n[Result "{result}"]\n\n{moves}\n')
            self.outflank("tournament", results, sheet, "-o", "copy.pgn", status=1)
            return self.rows("convert", "copy.pgn")[0]

        resigned = copy("46-18", "W+R", CLUB_GAME[:60])
        self.assertEqual((resigned["result"], resigned["comment"]), ("0-1", "Official result: 46-18"))
        self.assertEqual(copy("1-0", "46-18", CLUB_GAME)["comment"], "Result as written: 46-18")

    def test_a_side_event_decides_no_place(self):
        for stage, places in [("Junior final", [None] * 4), ("Blitz final", [None] * 4), ("U16", [None] * 4),
                              ("Final", [2, 1, None, None]), ("Play-off game 1", [2, 1, None, None])]:
            rows = self.standings(self.table(f"{stage},Ann Lee,Cy,20-44"))
            self.assertEqual([row["play_off_place"] for row in rows], places, stage)

    def test_a_work_file_gives_papps_own_standings(self):
        for event, count in ((PAPP / "swiss", 10), (PAPP / "round-robin", 5)):
            rows = self.standings(event / WORK_FILE)
            self.assertEqual([row["rank"] for row in rows], list(range(1, count + 1)))
            self.assertEqual([(row["id"], row["name"], row["points"], row["discs"]) for row in rows],
                             table_in(event / "event.ELO"))
            # PAPP prints the quotient rounded.
            printed = [(str(int(row["tie_break"] + 0.5)), "-" if row["withdrew"] else " ", row["country"]) for row in rows]
            self.assertEqual(printed, re.findall(r"\[(\d+)\]  (.).*\{(\w+)\}", (event / "standings.txt").read_text()))

    def test_papps_report_has_the_same_byes_and_withdrawals_as_its_work_file(self):
        keys = ("id", "points", "discs", "tie_break", "byes", "withdrew", "disagreement")
        tables = [[[row[key] for key in keys] for row in self.standings(PAPP / "swiss" / name, "--brightwell", 6)]
                  for name in (WORK_FILE, "event.ELO")]
        self.assertEqual(*tables)

    def test_papps_settings_give_the_score_of_a_bye_and_an_open_round_does_not_count(self):
        work_file = shutil.copytree(PAPP / "round-robin", self.folder / "papp") / WORK_FILE
        before = self.standings(work_file)
        self.write("papp/papp.cfg", b"# r\xe9glages\n\tScore-bip = 32/64;\n")
        self.write(work_file, work_file.read_text() + "raz-couplage;\n(000104 000101 64);\n")
        self.assertEqual([(row["points"], row["discs"]) for row in self.standings(work_file)],
                         [(row["points"] - 0.5, row["discs"] - 8) for row in before])
        self.assertIn("Round 6 is not finished", " ".join(self.outflank("tournament", work_file, "--standings").stdout.split()))

    def test_the_option_prevails_over_the_work_files_coefficient(self):
        rows = self.standings(PAPP / "swiss" / WORK_FILE, "--brightwell", 0)
        self.assertEqual([row["tie_break"] for row in rows], [row["discs"] for row in rows])
        done = self.outflank("tournament", PAPP / "swiss" / WORK_FILE, "--brightwell", "six", status=2)
        self.assertIn("not a number", done.stderr)

    def test_a_disagreement_with_the_table_is_a_fault_in_every_view(self):
        self.write("event.ELO", "%_% 1, =ASH, , X, 1, 44\n%_% 2, ELM, , X, 0, 24\n1 (40)>(24) 2 B\n")
        said = "=ASH: the table has 44 discs, and the games give 40"
        self.assertIn(said, self.outflank("tournament", "event.ELO", "--standings", status=1).stdout)
        done = self.outflank("tournament", "event.ELO", "--standings", "--csv", status=1)
        self.assertIn(said, done.stderr)
        self.assertRegex(done.stdout, r"^rank,id,name,points,discs,tie_break,.*\n1,1,'=ASH,1.0,44,")

    def test_flipthediscs_json_is_the_results_and_the_sheets(self):
        discs = 64 - self.rows("replay", CLUB_GAME)[0]["position"][:64].count("O")  # Black has won.
        ash, elm, oak = ({"id": 7 + i, "surname": name, "name": "North"} for i, name in enumerate(("ASH", "ELM", "OAK")))
        text = json.dumps({
            "info": {"name": "Tree Open", "start_date": "2026-07-04T09:05:48.000Z"},
            "players_list": [{**ash, "wof_id": 101}, {**elm, "wof_id": 102}, {**oak, "wof_id": None, "left_after_round": 1}],
            "rounds": [{"currentRound": 1,
                        "pairing": [[{**ash, "score": discs, "transcript": CLUB_GAME}, elm], [oak, {"id": -1}]]},
                       {"currentRound": 110, "roundNames": [{"round": 110, "round_name": "F"}],
                        "pairing": ["open", [{**elm, "score": 40, "result": 2}, ash]]}]})
        self.write("event.json", text)
        for files in (["event.json"], ["event.json"] * 2):
            games = self.rows("tournament", *files, status=1)
            self.assertEqual([(row["round"], row["stage"], row["black_id"], row["status"]) for row in games],
                             [(1, None, 101, "ok"), (None, "Final", 102, "missing")])
        rows = {row["name"]: row for row in self.standings("event.json")}
        self.assertEqual([rows["OAK North"][key] for key in ("id", "points", "discs", "withdrew")], [None, 1, 32, True])
        self.assertEqual((rows["ELM North"]["play_off_place"], rows["ASH North"]["play_off_place"]), (1, 2))
        done = self.outflank("tournament", self.write("cut.json", text[:-9]), status=2)
        self.assertIn("cut.json:1: the JSON is cut off", done.stderr)

    def test_a_game_without_a_result_is_mentioned(self):
        results = self.write("results.csv", "round,black,white,result\n1,Ash,Elm,40-24\n1,Oak,Yew,\n")
        notes = " ".join(self.outflank("tournament", results, "--standings").stdout.split())
        self.assertTrue(notes.endswith("The results leave 1 game without an outcome."), notes)

    def test_a_rating_beside_a_name_and_words_for_a_bye_make_no_players(self):
        results = self.write("results.csv", "round,black,white,result\n1,Ash (1850),Elm (1700),40-24\n"
                                            "2,Elm (wd),Ash (1860),20-44\n3,Ash,no opponent,\n")
        self.assertEqual([(row["name"], row["points"]) for row in self.standings(results)], [("Ash", 3), ("Elm", 0)])
