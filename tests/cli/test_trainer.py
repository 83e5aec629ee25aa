"""The trainer, at a toy size."""
import unittest

from program import IS_SANITIZED, PROGRAM, ROOT, ProgramTest


@unittest.skipIf(IS_SANITIZED, "too slow under sanitizers")
class Trainer(ProgramTest):
    def test_a_seed_gives_the_same_files_on_any_number_of_threads(self):
        for threads in (1, 3):
            (self.folder / str(threads)).mkdir()
            self.outflank(threads, "--games", 400, "--proofs", 20, "--threads", threads,
                          program=[PROGRAM.with_name("outflank-train")])
        for name in ("evaluation.bin", "ordering.bin"):
            weights = (self.folder / "1" / name).read_bytes()
            self.assertTrue(any(weights))
            self.assertTrue(weights == (self.folder / "3" / name).read_bytes(), name)
            self.assertEqual(len(weights), (ROOT / "data" / name).stat().st_size)
