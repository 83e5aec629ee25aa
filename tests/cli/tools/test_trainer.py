"""The trainer, at a toy size."""
import re
import subprocess

from program import PROGRAM, ROOT, SAMPLE, ProgramTest

SHIPPED = ROOT / "data/network.bin"


class Trainer(ProgramTest):
    def train(self, *arguments, status=0):
        return self.outflank(*arguments, status=status, program=[PROGRAM.with_name("outflank-train")]).stderr

    def assert_same_weights(self, name, first, second):
        weights = (self.folder / first / name).read_bytes()
        self.assertTrue(weights == (self.folder / second / name).read_bytes())
        self.assertEqual(len(weights), (ROOT / "data" / name).stat().st_size)

    def test_a_seed_gives_the_same_ordering_on_any_number_of_threads(self):
        for threads in (1, 3):
            self.train("ordering", threads, "--proofs", 20, "--threads", threads)
        self.assert_same_weights("ordering.bin", "1", "3")

    def test_a_run_that_was_cut_short_ends_with_the_network_of_a_whole_one(self):
        plan = ("--from", SHIPPED, "--games", 40, "--depth", 2, "--generations", 3, "--openings", SAMPLE)
        self.train("network", "whole", *plan, "--threads", 1)
        self.train("network", "cut", *plan, "--threads", 3)
        for name in ("network.bin", "network-003.bin", "games-002.bin"):
            (self.folder / "cut" / name).unlink()
        self.assertEqual(len(self.train("network", "cut", *plan).splitlines()), 2)
        self.assert_same_weights("network.bin", "whole", "cut")
        self.assertIn("another --from", self.train("network", "cut", status=2))
        self.assertFalse((self.folder / "whole/network.bin").read_bytes() == SHIPPED.read_bytes())

    def test_learning_handicaps_changes_only_blank_weights(self):
        self.train("network", "run", "--from", SHIPPED, "--handicap", "--games", 40, "--depth", 2, "--generations", 1)
        header = 100
        pairs = zip(SHIPPED.read_bytes()[header:], (self.folder / "run/network.bin").read_bytes()[header:])
        self.assertEqual(len({old for old, new in pairs if old != new}), 1)

    def test_anti_has_weights_of_its_own(self):
        for threads in (1, 2):
            self.train("network", threads, "--anti", "--games", 200, "--generations", 1, "--threads", threads)
            self.train("ordering", threads, "--anti", "--proofs", 10, "--threads", threads)
        self.assert_same_weights("anti-network.bin", "1", "2")
        self.assert_same_weights("anti-ordering.bin", "1", "2")
        self.assertIn("not a whole", self.train("network", "new", "--anti", "--from", SHIPPED, status=2))

    def test_a_network_learns_from_nothing(self):
        said = self.train("network", "new", "--games", 5000, "--generations", 1, "--last-passes", 20).splitlines()
        first, last = (float(line.split()[3]) for line in said)
        self.assertLess(last, 0.9 * first)

    def test_a_human_model_that_was_killed_ends_as_a_whole_one(self):
        self.outflank("generate", "--games", "--play", "human", "--count", 150, "-o", "games.pgn")
        plan = ("games.pgn", "--passes", 8)
        said = self.train("human", "whole", *plan, "--threads", 1)
        losses = [float(loss) for loss in re.findall(r"log loss ([\d.]+);", said)]
        self.assertLess(losses[-1], 0.8 * losses[0])

        command = [PROGRAM.with_name("outflank-train"), "human", "cut", *map(str, plan)]
        with subprocess.Popen(command, cwd=self.folder, stderr=subprocess.PIPE, text=True) as run:
            next(line for line in run.stderr if line.startswith("stage 3 "))
            run.kill()
        self.assertNotIn("stage 1 ", self.train("human", "cut", *plan))
        self.assertTrue((self.folder / "whole/human.bin").read_bytes() == (self.folder / "cut/human.bin").read_bytes())
        self.assertIn("other games or options", self.train("human", "cut", "games.pgn", status=2))

    def test_damaged_weights_are_refused(self):
        self.write("cut.bin", SHIPPED.read_bytes()[:-1])
        self.assertIn("not a whole", self.train("network", "new", "--from", "cut.bin", status=2))
