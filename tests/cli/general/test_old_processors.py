"""The one binary must run on a processor without the instructions that it uses where it can."""
import platform
import unittest

from program import PROGRAM, SAMPLE, ProgramTest, needs


@unittest.skipUnless(platform.machine() == "x86_64", "needs an x86-64 build")
@needs("qemu-x86_64")
class OldProcessors(ProgramTest):
    def test_the_fastest_supported_code_is_chosen_and_gives_the_same_results(self):
        bench = ("bench", "--empties", "16-18", "--count", 3)
        analyze = ("analyze", SAMPLE, "--exact", 12, "--depth", 3)
        for model, cpu in [("qemu64", "portable"), ("Haswell", "avx2")]:
            emulated = ["qemu-x86_64", "-cpu", model, PROGRAM]
            (row,) = self.rows(*bench, program=emulated)
            self.assertEqual((row["cpu"], row["nodes"]), (cpu, self.rows(*bench)[0]["nodes"]))
            self.assertEqual(self.rows(*analyze, program=emulated), self.rows(*analyze))
            refusal = self.outflank(*bench, "--cpu", "avx512", program=emulated, status=2)
            self.assertIn("does not have avx512", refusal.stderr)

    def test_a_processor_that_lacks_any_one_feature_gets_the_portable_code(self):
        # Without BMI1, not even the C library runs under the emulator.
        for feature in ["popcnt", "avx", "avx2", "bmi2"]:
            emulated = ["qemu-x86_64", "-cpu", f"Haswell,-{feature}", PROGRAM]
            (row,) = self.rows("bench", "--empties", 12, "--count", 1, program=emulated)
            self.assertEqual(row["cpu"], "portable", feature)
