"""The drill of `serve`, in a browser."""
import re
import subprocess

from live_page import LivePageTest
from program import needs, own_moves
from server import Server

DRILL = ("--deck", "my.deck")


class DrillPage(LivePageTest):
    def deck(self, count, *options):
        make = ("puzzles", "--generate", "--count", count, *(options or ("--kind", "corner", "--within", 1)))
        self.outflank(*make, "-o", "my.deck")
        return self.rows(*make)

    def shown(self):
        """The squares of the puzzle's board, as in OBF."""
        return self.browser.run("""return [...document.querySelectorAll(".stage [data-square]")].map((square) =>
            square.querySelector(".disc.black") ? "X" : square.querySelector(".disc.white") ? "O" : "-").join("")""")

    def solve(self, puzzle):
        self.wait_for(".stage")
        self.assertEqual(self.shown(), puzzle["position"][:-2])
        *first, last = own_moves(puzzle["line"])
        for move in first:
            self.play(move)
            self.wait_for(".message", f"Yes, {move}")
        self.play(last)
        self.wait_for(".message", "Solved")

    def go_on(self):
        self.click("#next")
        self.wait_for(".drill:not(.waiting)")

    def totals(self, *decks):
        return self.rows("drill", *decks, "--stats")[-1]

    def test_the_tally_follows_each_answer_into_the_same_progress_as_the_terminals(self):
        first, second = self.deck(2, "--empties", "6-7")
        page = self.serve(*DRILL, part="drill")
        self.solve(first)
        self.assertEqual(page.texts(".tally"), ["You have learned 1 of 2 puzzles here."])
        self.assertRegex(page.texts(".message")[0], r"(?s)^Solved\. .*Back at the first move: " + re.escape(first["explanation"]))
        self.go_on()
        self.play(second["temptation"])
        self.wait_for(".message", second["why_not"][second["temptation"]])
        totals = self.totals("my.deck")
        self.assertEqual((totals["tries"], totals["solved"]), (2, 1))

    def test_what_is_missed_or_skipped_at_the_end_comes_back(self):
        first, missed, skipped = self.deck(3)
        page = self.serve(*DRILL, part="drill")
        self.solve(first)
        self.go_on()
        self.click("#hint")
        self.go_on()
        self.go_on()
        self.assertRegex(page.texts(".task")[0], "^Once more: ")
        self.assertEqual(self.shown(), missed["position"][:-2])
        self.go_on()
        self.solve(skipped)
        self.go_on()
        self.assertEqual(page.texts(".outlook"), ["1 puzzle is still due."])
        self.go_on()
        self.solve(missed)
        self.assertEqual(page.texts(".tally"), ["You have learned 3 of 3 puzzles here."])

    def test_showing_the_answer_and_reloading_learns_nothing(self):
        (puzzle,) = self.deck(1)
        page = self.serve(*DRILL, part="drill")
        self.click("#answer")
        while self.totals("my.deck")["tries"] == 0:
            page.settle()
        page.call("/refresh")
        self.solve(puzzle)
        self.go_on()
        self.assertEqual(page.texts(".tally"), ["You have learned 0 of 1 puzzle here."])
        self.assertEqual(page.texts(".outlook"), ["Nothing is due. The next puzzle comes back in 10 minutes."])

    def test_nothing_is_shown_or_called_solved_that_the_server_has_not_recorded(self):
        (puzzle,) = self.deck(1)
        page = self.serve(*DRILL, part="drill")
        self.server.stop()
        self.play(puzzle["solution"])
        self.wait_for(".alert", "The server has stopped, so that was not done")
        self.click(".alert button")
        self.click("#answer")
        self.wait_for(".alert", "The server has stopped")
        self.assertEqual(page.texts(".message"), ["Click a square."])

    def test_a_tab_from_before_a_restart_sets_its_puzzle_again(self):
        (puzzle,) = self.deck(1)
        self.serve(*DRILL, part="drill")
        self.server.stop()
        old, _ = self.new_tab(Server(self, *DRILL, port=self.server.port).address)
        self.wait_for(".board")
        self.to_tab(old)
        self.play(puzzle["solution"])
        self.wait_for(".alert", "That was not recorded")
        self.wait_for(".drill:not(.waiting)")
        self.solve(puzzle)
        self.assertEqual(self.totals("my.deck")["solved"], 1)

    def test_a_double_click_skips_no_puzzle(self):
        puzzles = self.deck(3)
        self.serve(*DRILL, part="drill")
        self.go_on()
        self.click("#next", count=2)
        self.solve(puzzles[1])

    @needs("faketime")
    def test_puzzles_come_back_after_1_3_7_and_21_days(self):
        missed, known = self.deck(2)
        library = subprocess.run(["faketime", "-f", "+0", "printenv", "LD_PRELOAD"], capture_output=True, text=True, check=True)

        def on_day(day, *due, then):
            self.server.stop()
            self.environment.update(LD_PRELOAD=library.stdout.strip(), FAKETIME=f"+{day}d", DONT_FAKE_MONOTONIC="1")
            self.serve(*DRILL, part="drill", until=".tally")
            for puzzle in due:
                self.solve(puzzle)
                self.go_on()
            self.assertEqual(self.browser.texts(".outlook"), [f"Nothing is due. The next puzzle comes back in {then}."], day)

        self.serve(*DRILL, part="drill")
        self.click("#answer")
        for puzzle in (known, missed):
            self.go_on()
            self.solve(puzzle)
        on_day(0, then="1 day")
        on_day(1, missed, then="3 days")
        on_day(3, then="1 day")
        on_day(4, missed, then="7 days")
        on_day(11, missed, then="10 days")
        on_day(20, then="1 day")
        on_day(21, known, then="11 days")
        on_day(31, then="1 day")
        on_day(32, missed, then="49 days")

    def test_a_lesson_has_the_puzzles_of_the_course_and_keeps_each_board_in_view(self):
        self.outflank("course", "-o", "course")
        puzzles = self.rows("puzzles", "--deck", "course/02-x-and-c-squares.deck")
        self.browser.open(self.folder / "course/02-x-and-c-squares.html")
        self.assertEqual([item["id"] for item in self.browser.items()[1:]], [puzzle["id"] for puzzle in puzzles])
        page = self.serve(part="drill", height=650)
        self.choose("deck", 2)
        self.wait_for(".lesson h1", "Lesson 2")
        for puzzle in puzzles:
            self.solve(puzzle)
            page.click("#next")
            self.wait_for(".drill:not(.waiting)")
            if puzzle is not puzzles[-1]:
                top, bottom = page.run("const box = document.querySelector('.stage .board').getBoundingClientRect();"
                                       "return [box.top, box.bottom]")
                self.assertTrue(top >= -1 and bottom <= 651, (top, bottom))
        self.assertEqual(page.texts(".tally"), ["You have learned 12 of 12 puzzles here."])
        self.assertEqual((self.totals()["seen"], self.totals("--lesson", 2)["learned"]), (12, 12))

    def test_the_page_suits_new_puzzles_to_a_pupil_as_the_terminal_does(self):
        puzzles = self.deck(12, "--empties", "5-10", "--difficulty", "3-100")
        said = self.outflank("drill", "my.deck", "--adapt", "--progress", "other", stdin="answer\n" * 3).stdout
        lines = [" ".join(puzzle["line"]) for puzzle in puzzles]
        order = [lines.index(line) for line in re.findall(r"The answer: ([^.]+)\.", " ".join(said.split()))]
        self.assertNotEqual(order, [0, 1, 2])
        self.serve(*DRILL, part="drill").click("[name=adapt]")
        self.wait_for("[name=adapt][checked]")
        self.wait_for(".drill:not(.waiting) .stage")
        for place in order:
            self.assertEqual(self.shown(), puzzles[place]["position"][:-2])
            self.click("#answer")
            self.go_on()

    def test_a_move_that_is_not_on_offer_gets_an_answer(self):
        puzzles = self.deck(4, "--kind", "choice", "--empties", "30-40")
        page = self.serve(*DRILL, part="drill")
        kinds = set()
        for puzzle in puzzles[:3]:
            for move in sorted(set(puzzle["why_not"]) - set(puzzle["choices"])):
                self.play(move)
                self.wait_for(".message", puzzle["why_not"][move])
                kinds.add(is_wrong := page.texts(".message")[0].startswith("No: "))
                if is_wrong:
                    self.click("#undo")
            self.go_on()
        self.assertEqual(kinds, {True, False})

    def test_a_repertoire_is_played_as_a_line_against_one_opponent(self):
        lines = self.write("r.pgn", "1. f5 d6 (1... f4 2. e3 f6 3. d3) 2. c3 *")
        self.outflank("puzzles", lines, "--kind", "opening", "--side", "black", "-o", "my.deck")
        self.outflank("index", "-o", "all", stdin='[Black "Bo"]\n[White "Ann"]\n\nf5f4e3f6 *\n')
        page = self.serve(*DRILL, "--index", "all", "--opponent", "Ann", part="drill")
        ways = {"f5 f4": "e3 f6 d3 g3", "e6 d6": "c5 f6 c4 c7", "d3 e3": "f4 c3 f5 f2", "c4 c5": "d6 c3 e6 b6"}
        start = re.fullmatch(r"After (.. ..) \(Parallel\)", page.texts(".details")[0])[1]
        answer, reply, last, wrong = ways[start].split()
        self.assertEqual(page.run("return document.querySelector('.last').parentNode.dataset.square"), start[3:])
        self.play(wrong)
        self.wait_for(".message", f"Your repertoire has another move. {wrong} loses an estimated")
        self.click("#undo")
        self.play(answer)
        self.wait_for(".details", f"After {start} {answer} {reply} (")
        self.assertEqual(page.run("return document.querySelector('.last').parentNode.dataset.square"), reply)
        self.play(last)
        self.wait_for(".message", f"Solved with {last}")
