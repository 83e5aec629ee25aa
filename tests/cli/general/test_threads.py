"""The tools on several threads. These tests also run under the thread sanitizer."""
from program import SAMPLE, ProgramTest


class Threads(ProgramTest):
    def test_results_do_not_depend_on_the_number_of_threads(self):
        games = "".join(row["transcript"] + "\n" for row in self.rows("generate", "--empties", 0, "--count", 10))
        for command in [("validate",), ("analyze", "--exact", 12, "--depth", 2), ("puzzles", "--empties", "6-12"),
                        ("puzzles", "--generate", "--seed", 5, "--empties", "6-10", "--count", 4)]:
            one, many = (self.rows(*command, "--threads", threads, stdin=games) for threads in (1, 4))
            self.assertTrue(one)
            self.assertEqual(one, many, command)

    def test_threads_share_a_checkpoint_and_a_search_for_a_player(self):
        games = self.write("games.pgn", SAMPLE.read_text() * 8)
        job = ("analyze", games, "--exact", 8, "--depth", 0, "--player", "A", "--threads", 4, "--checkpoint", "kept")
        self.assertEqual(self.rows(*job), self.rows(*job))
