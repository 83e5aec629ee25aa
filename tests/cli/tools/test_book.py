"""The opening book, and preparing for a game with it."""
import json
import re

from program import CLUB_GAME, KEPT, ROOT, SAMPLE, ProgramTest, slow, squares_of

REPERTOIRE = ROOT / "data/samples/repertoire.pgn"
TIGER = "f5d6c3d3c4"
QUICK = ("--exact", 4, "--depth", 2)


def games_of_ann():
    """She answers f5 with the Parallel three times, once turned, and meets it once."""
    games = [("Bo", "Ann", "f5f4e3f6d3 1-0"), ("Bo", "Ann", "f5f4e3f6e6 1-0"), ("Cy", "Ann", "e6d6c5f6 0-1"),
             ("Cy", "Ann", "f5d6c3 0-1"), ("Ann", "Bo", "f5f4e3 1-0"), ("Bo", "Cy", "f5f6 1-0")]
    return "".join(f'[Black "{black}"]\n[White "{white}"]\n\n{moves}\n\n' for black, white, moves in games)


class Book(ProgramTest):
    def test_an_opening_is_found_by_its_name_in_any_tool(self):
        tiger, flat, further = self.rows("book", "tiger", "Rotating", "flat", "Tiger", "f4")
        self.assertEqual((tiger["opening"], flat["opening"], tiger["line"][0]), ("Tiger", "Rotating Flat", "f4"))
        self.assertEqual(further["position"], self.rows("replay", TIGER + "f4")[0]["position"])
        self.assertEqual(self.outflank("convert", "Tiger", "--to", "transcript").stdout, TIGER + "\n")
        self.assertIn("nearest name is Tiger", self.outflank("book", "Tigre", status=2).stderr)
        self.assertIn(TIGER, [row["transcript"] for row in self.rows("book", "--list")])

    def test_the_moves_of_a_name_are_no_files_and_more_may_follow_in_its_argument(self):
        self.write("c4", "f5f6")
        self.assertEqual([row["transcript"] for row in self.rows("convert", "Tiger", "Tiger f4 c5")],
                         ["f5d6c3d3c4", "f5d6c3d3c4f4c5"])

    def test_other_rules_have_no_list_of_openings(self):
        self.assertEqual(self.outflank("book", "--list", "--anti", status=2).stdout, "")

    def test_outside_the_book_and_its_rules_there_are_no_moves(self):
        self.assertEqual(len(self.rows("book")[0]["moves"]), 4)
        self.assertEqual(self.rows("book", CLUB_GAME)[0]["moves"], {})
        for command in [("book",), ("analyze", "f5", *QUICK), ("play", "--level", "hard")]:
            done = self.outflank(*command, "--anti")
            self.assertIn("no opening book for these rules", done.stdout + done.stderr)

    def test_a_damaged_book_is_refused_and_left_as_it_is(self):
        whole = (KEPT / "format-1.book").read_bytes()
        self.assertEqual(self.rows("book", "f5", "--book", KEPT / "format-1.book")[0]["moves"]["d6"]["games"], 1)
        self.write("again.book", (KEPT / "format-2.book").read_bytes())
        self.outflank("book", "--grow", "again.book", "--depth", 2, "f5d6c3")
        self.assertEqual(self.rows("book", "f5", "--book", "again.book")[0]["moves"]["d6"]["games"], 1)
        for cause, changed in [("damaged", whole[:-9] + b"\xff" + whole[-8:]), ("should hold", whole[:-9])]:
            for option in ("--book", "--grow"):
                said = self.outflank("book", option, self.write("my.book", changed), "f5", status=2).stderr
                self.assertRegex(said, f"my.book.*{cause}")
                self.assertEqual((self.folder / "my.book").read_bytes(), changed)

    @slow
    def test_a_users_book_starts_as_a_copy_and_gains_their_lines(self):
        line = CLUB_GAME[:24]
        self.assertEqual(self.rows("book", line)[0]["moves"], {})
        self.outflank("book", "--grow", "my.book", line, "--depth", 4)
        own, tiger = self.rows("book", line, "Tiger", "--book", "my.book")
        self.assertTrue(own["moves"] and tiger["moves"])
        self.assertEqual(self.rows("book", "--grow", "my.book", line, "--depth", 4)[0]["searched"], 0)
        self.assertIsNone(self.rows("analyze", line, *QUICK, "--book", "my.book")[0]["left_book"]["number"])

    def test_analysis_takes_the_books_values_and_says_who_left_it(self):
        (report,) = self.rows("analyze", TIGER + "f4f6f7", *QUICK)
        values = self.rows("book", TIGER)[0]["moves"]
        self.assertAlmostEqual(report["moves"][5]["estimate"], values["f4"]["value"])
        self.assertEqual([move["theory"] for move in report["moves"]], [True] * 7 + [False])
        left = report["left_book"]
        self.assertEqual((left["number"], left["side"], left["line"][0]), (8, "white", report["moves"][7]["best"]))
        self.assertGreater(left["cost"], 4)
        self.assertEqual(self.rows("analyze", "Parallel", *QUICK)[0]["moves"][1]["grade"], "good")
        self.assertIsNone(self.rows("analyze", TIGER, *QUICK, "--no-book")[0]["left_book"])

    def test_the_engine_varies_its_book_moves_by_the_seed(self):
        def opening(*options):
            asked = "genmove b\ngenmove w\n" * 3
            return tuple(re.findall(r"= (\w\d)", self.outflank("engine", "--protocol", "gtp", *options, stdin=asked).stdout))
        openings = {opening("--seed", seed) for seed in range(5)}
        self.assertGreater(len(openings), 2)
        self.assertIn(opening("--seed", 1), openings)
        self.assertTrue(all(row["moves"] for row in self.rows("book", *map("".join, openings))))
        self.assertEqual(len({opening("--no-book", "--depth", 2, "--threads", 1, "--seed", seed) for seed in range(3)}), 1)

    def test_nboard_is_sent_the_books_moves_with_a_hint(self):
        said = self.outflank("engine", "--depth", 2, stdin="move F5\nhint 1\n").stdout
        self.assertEqual(sorted(re.findall(r"^book (..)\S* -?[\d.]+ \d+ \d+$", said, re.M)), ["D6", "F4", "F6"])
        self.assertNotIn("search", said)
        moves = "".join(f"move {move}\n" for move in squares_of(CLUB_GAME)[:6])
        said = self.outflank("engine", "--depth", 2, stdin=moves + "hint 60\n").stdout
        known, searched = (set(re.findall(f"^{kind} (..)", said, re.M)) for kind in ("book", "search"))
        self.assertEqual((bool(known), bool(searched), known & searched), (True, True, set()))

    def test_generated_openings_have_the_length_that_is_asked_for(self):
        for row in self.rows("generate", "--moves", 5, "--count", 2):
            self.assertEqual(len(row["transcript"]), 10)
            self.assertLessEqual(abs(row["score"]), 2)

    def test_openings_in_a_file_of_positions_are_their_positions(self):
        self.outflank("generate", "--moves", 5, "--count", 2, "-o", "starts.obf")
        positions = [row["position"] for row in self.rows("generate", "--moves", 5, "--count", 2)]
        self.assertEqual((self.folder / "starts.obf").read_text().splitlines(), positions)


class Preparation(ProgramTest):
    def test_explore_keeps_a_players_choices_apart_from_the_opponents(self):
        self.outflank("index", "-o", "all", stdin=games_of_ann())
        (found,) = self.rows("explore", "all", "f5", "--player", "Ann")
        self.assertEqual([part["moves"]["f4"]["games"] for part in (found, found["by_player"], found["by_opponents"])], [4, 3, 1])
        self.assertEqual(found["moves"]["f4"]["value"], self.rows("book", "f5")[0]["moves"]["f4"]["value"])
        (white,) = self.rows("explore", "all", "f5", "--player", "Ann", "--side", "white", "--min-games", 2)
        self.assertEqual((white["games"], white["wins"], list(white["moves"])), (4, 2, ["f4"]))

    def test_a_scouting_sheet_has_the_repeated_lines_and_their_weak_points(self):
        self.outflank("index", "-o", "all", stdin=games_of_ann())
        (sheet,) = self.rows("explore", "all", "--player", "Ann", "--side", "white", "--tree")
        self.assertEqual([(line["before"] + line["moves"], line["games"]) for line in sheet["lines"]],
                         [(["f5"], 4), (["f5", "f4", "e3", "f6"], 3)])
        point = sheet["weak_points"][0]
        self.assertEqual((point["before"], point["line"][:2], point["games"], point["reached"]), (["f5"], ["f4", "e3"], 3, 4))
        self.assertIn("Punish it with e3", " ".join(self.outflank("explore", "all", "--player", "Ann", "--tree").stdout.split()))

    def test_a_weak_point_is_no_tip_if_the_way_there_costs_more(self):
        def sheet(moves):
            self.outflank("index", "-o", "all", stdin=f'[Black "Bo"]\n[White "Ann"]\n\n{moves}\n\n' * 4)
            return self.rows("explore", "all", "--player", "Ann", "--side", "white", "--tree")[0]

        (point,) = sheet("f5 f4")["weak_points"]
        self.assertEqual((point["cost"], point["reach_chance"]), (0, 1))
        self.assertTrue(0.55 < point["error_chance"] < 0.65)  # Four games of four, and few other people.
        blunder = "f5 f6 e6 f4 g7"
        self.assertGreater(self.rows("analyze", blunder + " h8", "--move", 6)[0]["moves"][0]["loss"], 2)
        self.assertNotIn(blunder.split(), [point["before"] for point in sheet(blunder + " h8")["weak_points"]])

    def test_a_repertoire_is_checked_for_losing_moves_and_gaps(self):
        findings = [(row["kind"], row["transcript"], row["move"]) for row in self.rows("book", "--check", REPERTOIRE)]
        self.assertIn(("loses", "f5f6e6f4", "g4"), findings)
        self.assertIn(("unanswered", TIGER + "f4c5", "b4"), findings)
        self.assertNotIn(("unanswered", "f5f6e6", "d6"), findings)  # It is the mirror image of f4.
        said = self.outflank("book", "--check", self.write("r.pgn", "1. f5 d6 (1... a1) 2. c3"), status=1).stderr
        self.assertIn("in the variation after f5: White's a1 flips no disc", said)

    def test_a_reply_that_is_only_written_down_has_no_answer(self):
        for line, unanswered in [("1. f5 d6 (1... f6) *", ["d6", "f6"]), ("1. f5 d6 (1... f6 2. e6) 2. c5? *", ["d6"])]:
            rows = self.rows("book", "--check", self.write("lines.pgn", line), "--side", "black")
            self.assertEqual([row["move"] for row in rows if row["kind"] == "unanswered"], unanswered)

    def test_the_chance_of_a_weak_point_adds_up_the_players_orders_of_moves(self):
        self.outflank("index", "-o", "both.index", stdin="f5d6c3d3c4f4c2\nf5d6c4d3c3f4c2\n" * 5)
        (sheet,) = self.rows("explore", "both.index", "--tree", "--side", "black")
        self.assertEqual([point["reach_chance"] for point in sheet["weak_points"] if point["move"] == "c2"], [1])

    def test_a_game_with_a_free_opening_is_scouted_from_where_it_reaches_the_usual_start(self):
        self.outflank("index", "-o", "free.index", stdin='[Variant "free-opening"]\n\nd5 e5 e4 d4 f5 d6\n')
        self.assertEqual(self.rows("explore", "free.index", "--tree", "--side", "black")[0]["games"], 1)

    def test_a_book_counts_a_named_game_once_in_any_orientation(self):
        games = "".join(f'[Black "Ann"]\n[White "Bo"]\n\n{moves} *\n\n' for moves in ("f5d6", "f5d6", "e6f4"))
        self.outflank("book", "--grow", "own.book", "--from-scratch", "--depth", 2, stdin=games)
        self.assertEqual(max(move["games"] for move in self.rows("book", "f5", "--book", "own.book")[0]["moves"].values()), 1)

    def test_a_repertoire_is_drilled_from_each_first_move(self):
        self.outflank("puzzles", self.write("r.pgn", "1. f5 d6 2. c3 (2. c5)"), "--kind", "opening", "--side", "black",
                      "-o", "r.deck")
        for deck in ("r.deck", KEPT / "format-2.deck"):
            self.assertEqual([(row["solution"], row["answers"]) for row in self.rows("puzzles", "--deck", deck)],
                             [("c3", ["c3", "c5"])])
        answers = {"f5 d6": "c5", "e6 f4": "c3", "d3 c5": "f6", "c4 e3": "f4"}
        for _ in range(4):
            shown = self.outflank("drill", "r.deck", "--all", stdin="skip\n").stdout
            answer = answers.pop(re.search(r"After (.. ..)", shown)[1])
            self.assertIn("Solved", self.outflank("drill", "r.deck", "--all", stdin=answer).stdout)
        self.assertIn("Nothing is due", self.outflank("drill", "r.deck").stdout)

    def test_a_repertoire_is_checked_against_an_index_and_one_opponent(self):
        self.outflank("index", "-o", "all", stdin=games_of_ann())
        check = ("book", "--check", self.write("r.pgn", "1. f5 d6 2. c3"), "--side", "black", "--index", "all")
        gap, start = self.rows(*check, "--opponent", "ann")
        self.assertEqual([gap[key] for key in ("kind", "move", "games", "chance")], ["unanswered", "f4", 3, 0.75])
        self.assertEqual(gap["usual_line"][:3], ["f4", "e3", "f6"])
        self.assertEqual((start["kind"], start["transcript"], start["replies"]),
                         ("meets", "f5", {"f4": {"games": 3, "prepared": False}, "d6": {"games": 1, "prepared": True}}))
        self.assertEqual([(row["kind"], row["games"]) for row in self.rows(*check)], [("unanswered", 4), ("meets", 6)])
        said = " ".join(self.outflank(*check, "--opponent", "Ann").stdout.split())
        self.assertIn("the games of Ann as White, the likeliest first: 1. After f5 4 games: f4 in 3 (not prepared), d6 in 1.",
                      said)

        check = ("book", "--check", self.write("r.pgn", "1. f5 f4 2. e3"), "--side", "black", "--index", "all")
        (end,) = [row for row in self.rows(*check, "--opponent", "Ann") if row.get("ends")]
        self.assertEqual((end["transcript"], end["replies"]), ("f5f4e3", {"f6": {"games": 3, "prepared": False}}))
        self.assertIn("nearest names", self.outflank(*check, "--opponent", "Anna", status=2).stderr)
        self.assertIn("--index", self.outflank(*check[:-2], "--opponent", "Ann", status=2).stderr)

    def test_a_line_that_the_opponent_reached_in_another_order_has_a_chance(self):
        self.outflank("index", "-o", "one", stdin='[Black "Bo"]\n[White "Ann"]\n\n1. f5 d6 2. c4 d3 3. c3 f3 *\n')
        rows = self.rows("book", "--check", self.write("r.pgn", "1. f5 d6 2. c3 d3 3. c4 f4 4. f6"), "--side", "black",
                         "--index", "one", "--opponent", "Ann")
        (gap,) = [row for row in rows if row["kind"] == "unanswered"]
        self.assertEqual(gap["move"], "f3")
        self.assertTrue(0.5 < gap["chance"] < 1, gap)

    def opening_deck(self, name, lines):
        self.outflank("puzzles", self.write("r.pgn", lines), "--kind", "opening", "--side", "black", "-o", name)

    def test_a_line_is_drilled_to_its_end_and_a_wrong_move_gets_its_cost_and_reason(self):
        self.opening_deck("r.deck", "1. f5 d6 2. c3 d3 3. c4 *")
        seed = next(seed for seed in range(4) if "After f5 d6" in self.outflank("drill", "r.deck", "--seed", seed).stdout)
        said = " ".join(self.outflank("drill", "r.deck", "--seed", seed, stdin="c4\nc3\nc2\nc4\n").stdout.split())
        self.assertRegex(said, r"After f5 d6 \(Perpendicular\).*No: c4 is not in your repertoire[^>]*just as good"
                               r".*Yes\. White plays d3\. After f5 d6 c3 d3 \(Perpendicular\)"
                               r".*No: Your repertoire has another move\. c2 loses an estimated \d+ discs: it \w+ .*Solved")

    def test_decks_that_share_a_position_accept_the_answers_of_both(self):
        self.opening_deck("a.deck", "1. f5 d6 2. c3 *")
        self.opening_deck("b.deck", "1. e6 f4 2. e3 *")  # It is f5 d6 c5, turned.
        self.assertEqual([row["answers"] for row in self.rows("puzzles", "--deck", "a.deck", "--deck", "b.deck")], [["c3", "c5"]])
        shown = self.outflank("drill", "a.deck", "b.deck").stdout
        answer = {"f5 d6": "c5", "e6 f4": "e3", "d3 c5": "d6", "c4 e3": "f4"}[re.search(r"After (.. ..)", shown)[1]]
        self.assertIn("You solved 1 of 1", self.outflank("drill", "a.deck", "b.deck", stdin=answer).stdout)

    def test_a_move_that_is_new_to_a_repertoire_has_to_be_learned(self):
        self.opening_deck("r.deck", "1. f5 d6 2. c3 *")
        shown = self.outflank("drill", "r.deck").stdout
        self.outflank("drill", "r.deck", stdin="c3" if re.search("After (f5|e6)", shown) else "f6")
        self.assertEqual(self.rows("drill", "r.deck", "--stats")[-1]["learned"], 1)
        self.opening_deck("r.deck", "1. f5 d6 2. c5 *")
        self.assertEqual(self.rows("drill", "r.deck", "--stats")[-1]["learned"], 0)
        self.assertIn("1 puzzle to do", self.outflank("drill", "r.deck").stdout)

    def test_a_players_own_games_make_a_deck_without_their_errors(self):
        game = json.loads(self.outflank("convert", SAMPLE, "--json").stdout)["transcript"]
        done = self.outflank("puzzles", "--kind", "opening", "--side", "black", "--json", game, CLUB_GAME)
        self.assertEqual(json.loads(done.stdout.splitlines()[0])["solution"], "c3")
        self.assertIn("moves lose value", done.stderr)

    def test_replay_branches_and_returns(self):
        screens = self.outflank("replay", REPERTOIRE, "--step", stdin="f5\nf4\na1\nn\np\np\nv\n").stdout.split("> ")
        self.assertIn("(Variation: f6 e6 f4 g4)", screens[1])
        self.assertRegex(screens[2], r"(?s)Trying f4 after move 1.*For Black: e3:~\+")
        self.assertIn("a1 flips no disc", screens[3])
        self.assertIn("Trying f4 e3", screens[4])
        self.assertRegex(screens[7], r"(?s)After move 1 of 9.*For White: ")
