"""Checkpoints and shards."""
import json
import random
import re
import subprocess
import time

from program import CLUB_GAME, KEPT, PROGRAM, ROOT, SAMPLE, ProgramTest, needs

JOBS = [("validate", "--repair", "--strict"), ("solve", "--empties", 13, "--all"), ("analyze", "--exact", 10, "--depth", 1),
        ("analyze", "--exact", 10, "--depth", 0, "--player", "Ann", "--summary"), ("puzzles", "--empties", "6-11", "--kind", "win,best")]
FIXTURE_JOBS = {"validate": ("--repair", CLUB_GAME[:60] + CLUB_GAME[58:]), "solve": ("--empties", 8, "--all", CLUB_GAME),
                "analyze": ("--exact", 6, "--depth", 1, "--all", CLUB_GAME), "puzzles": ("--kind", "best", CLUB_GAME)}


def steady(output):
    """Without what may differ between runs of `solve`."""
    rows = [json.loads(line) for line in output.splitlines()]
    return [{key: row[key] for key in row if "nodes" not in row or key not in ("nodes", "seconds", "move", "line")} for row in rows]


class LongJobs(ProgramTest):
    def setUp(self):
        super().setUp()
        games = self.outflank("generate", "--games", "--count", 60).stdout.split()
        games += [games[1], games[2][:40] + games[2][42:], games[3][:60] + games[3][58:], games[0]]
        self.write("games.pgn", "".join(f'[Black "Ann"]\n[Event "Games"]\n\n{game} *\n\n' for game in games))

    def run_job(self, *arguments, status=1):
        return self.outflank(*arguments, "games.pgn", "--json", status=status)

    def test_a_job_that_is_killed_at_random_moments_gives_the_same_results(self):
        moments = random.Random(2)
        for number, job in enumerate(JOBS):
            start = time.perf_counter()
            whole = self.run_job(*job)
            seconds = time.perf_counter() - start
            kept = (*job, "--checkpoint", f"kept{number}")
            for _ in range(5):
                with subprocess.Popen([PROGRAM, *map(str, kept), "games.pgn", "--json"], cwd=self.folder,
                                      stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as running:
                    time.sleep(moments.random() * seconds / 2)
                    running.kill()
            for threads in (1, 3):
                resumed = self.run_job(*kept, "--threads", threads)
                self.assertEqual(steady(resumed.stdout), steady(whole.stdout), job)
                self.assertEqual(re.sub(".*going on from.*\n", "", resumed.stderr), whole.stderr)

    def test_a_torn_last_entry_is_done_again_and_the_others_are_not(self):
        job = ("solve", "--empties", 8, "--checkpoint", "kept")
        first = self.run_job(*job).stdout.splitlines()
        self.write("kept", (self.folder / "kept").read_bytes()[:-150])
        second = self.run_job(*job).stdout.splitlines()
        self.assertEqual(first[:-1], second[:-1])  # Times and all.
        self.assertEqual(self.run_job(*job).stdout.splitlines(), second)

    def test_a_last_entry_that_a_crash_left_as_zeros_is_done_again(self):
        job = ("solve", "--empties", 8, "--checkpoint", "kept")
        first = self.run_job(*job).stdout.splitlines()
        self.write("kept", (self.folder / "kept").read_bytes()[:-150] + bytes(150))
        second = self.run_job(*job).stdout.splitlines()
        self.assertEqual((first[:-1], len(first)), (second[:-1], len(second)))

    def test_one_new_file_cannot_be_both_the_checkpoint_and_the_output(self):
        refusal = self.run_job("solve", "--empties", 8, "--checkpoint", "new", "-o", "new", status=2)
        self.assertIn("two different", refusal.stderr)

    def test_another_jobs_checkpoint_or_a_damaged_one_is_refused_and_left_alone(self):
        self.run_job("solve", "--empties", 8, "--checkpoint", "kept")
        whole = (self.folder / "kept").read_bytes()
        for arguments, cause in [(("--empties", 9), '"solve --empties 8"'), (("--empties", 8, "f5"), "other input"),
                                 (("--empties", 8, "--shard", "1/2"), "shard 1/1"), (("--empties", 8, "-o", "kept"), "another kind of file")]:
            self.assertIn(cause, self.run_job("solve", *arguments, "--checkpoint", "kept", status=2).stderr)
        self.assertEqual((self.folder / "kept").read_bytes(), whole)
        self.write("kept", whole.replace(b"pass", b"a1  "))
        self.assertIn("kept is damaged", self.run_job("solve", "--empties", 8, "--checkpoint", "kept", status=2).stderr)
        self.assertIn("is an input", self.run_job("solve", "--checkpoint", "games.pgn", status=2).stderr)
        self.assertIn("not an Outflank checkpoint", self.run_job("solve", "--checkpoint", self.write("notes", "mine"), status=2).stderr)

    def test_standard_input_is_known_by_its_contents(self):
        job = ("solve", "--empties", 8, "--checkpoint", "kept")
        self.assertEqual(self.rows(*job, stdin=CLUB_GAME), self.rows(*job, stdin=CLUB_GAME))
        self.outflank(*job, stdin=SAMPLE.read_text(), status=2)

    def test_checkpoints_of_every_format_are_used(self):
        for kept in KEPT.glob("*.checkpoint"):
            tool = kept.suffixes[0][1:]
            job, status = (tool, *FIXTURE_JOBS[tool]), int(tool == "validate")
            old = [json.loads(line) for line in kept.with_suffix(".jsonl").read_text().splitlines()]
            if kept.name == "format-1.solve.checkpoint":  # Its searches are made again.
                old = steady(kept.with_suffix(".jsonl").read_text())
            fresh = self.rows(*job, status=status)
            copy = self.write(kept.name, kept.read_bytes())
            for way in (("--merge", kept), ("--checkpoint", copy), ("--merge", copy)):
                found = self.rows(*job, *way, status=status)
                self.assert_holds(found, old if tool == "solve" else fresh)
            if tool == "analyze":
                self.assert_holds(found[0]["moves"][-5:], old[0]["moves"][-5:])

    def test_the_estimates_of_other_weights_are_made_again_once(self):
        job = ("analyze", *FIXTURE_JOBS["analyze"], "--checkpoint", "kept")
        sizes = [len((self.folder / self.write("kept", (KEPT / "format-2.analyze.checkpoint").read_bytes())).read_bytes())]
        self.assertIn("made 1 result again", self.outflank(*job[:-2], "--merge", "kept").stderr)
        for is_first in (True, False):
            self.assertEqual("made 1 result again" in self.outflank(*job).stderr, is_first)
            self.assertGreater(self.rows(*job)[0]["moves"][0]["error"], 0)
            sizes.append((self.folder / "kept").stat().st_size)
        self.assertLess(sizes[0], sizes[1])
        self.assertEqual(sizes[1], sizes[2])

    def test_an_outcome_that_was_proved_with_other_weights_is_kept(self):
        job = ("solve", "--wld", "--empties", 12, CLUB_GAME)
        old = json.loads((KEPT / "format-2.wld.jsonl").read_text())
        found = self.rows(*job, "--merge", KEPT / "format-2.wld")[0]
        self.assert_holds(found, old)
        self.assert_holds(found, {key: self.rows(*job)[0][key] for key in ("estimate", "error", "win_chance")})

    def test_a_result_is_not_used_for_a_record_that_now_reads_otherwise(self):
        for name in ("Ann", "Cy"):
            self.outflank("convert", "-o", "club.wtb", stdin=f"{name} vs Bo\n{CLUB_GAME}")
            puzzles = self.rows("puzzles", "club.wtb", "--kind", "best", "--checkpoint", "kept")
            self.assertEqual(puzzles[0]["source"]["black"], name)

    def assert_holds(self, found, old):
        """Later versions may add fields, and word their notes differently."""
        if isinstance(old, dict):
            for key in old.keys() - {"notes", "explanation", "cause"}:
                self.assert_holds(found[key], old[key])
        elif isinstance(old, list):
            for pair in zip(found, old, strict=True):
                self.assert_holds(*pair)
        else:
            self.assertEqual(found, old)

    def shard(self, job, which, folder):
        (self.folder / folder).mkdir(exist_ok=True)
        return subprocess.run([PROGRAM, *map(str, job), "games.pgn", "--json", "--shard", f"{which}/3", "--checkpoint", f"{folder}/{which}"],
                              cwd=self.folder, capture_output=True, text=True).stdout

    def test_shards_merge_into_one_run_and_a_missing_one_is_noticed(self):
        for number, job in enumerate(JOBS):
            whole, folder = self.run_job(*job), f"parts{number}"
            rows = steady(self.shard(job, 1, folder) + self.shard(job, 3, folder))
            self.assertIn("missing: 2", self.run_job(*job, "--merge", folder, status=2).stderr)
            rows += steady(self.shard(job, 2, folder))
            merged = self.run_job(*job, "--merge", folder)
            self.assertEqual((steady(merged.stdout), merged.stderr), (steady(whole.stdout), whole.stderr))
            if job[0] in ("validate", "solve"):
                self.assertEqual(sorted(rows, key=lambda row: row["game"]), steady(whole.stdout))
        self.assertIn("another kind of file", self.run_job(*job, "--merge", folder, "-o", f"{folder}/1", status=2).stderr)
        self.write(f"{folder}/2", (self.folder / folder / "2").read_bytes()[:-1])
        self.assertIn("shard 2/3, is unfinished", self.run_job(*job, "--merge", folder, status=2).stderr)

    @needs("parallel")
    def test_the_manuals_recipe_for_gnu_parallel(self):
        recipe = re.search(r"# GNU PARALLEL\n\n((?:    .*\n)+)", (ROOT / "man/outflank-jobs.7.md").read_text())[1]
        self.outflank("convert", "games.pgn", "--status", "ok", "-o", self.write("archive/games.pgn", ""))
        subprocess.run(["bash", "-ec", recipe], cwd=self.folder, check=True, capture_output=True,
                       env={**self.environment, "HOME": str(self.folder), "PATH": f"{PROGRAM.parent}:{self.environment['PATH']}"})
        self.assertEqual((self.folder / "report.txt").read_text(), self.outflank("validate", "archive", "--theoretical").stdout)
