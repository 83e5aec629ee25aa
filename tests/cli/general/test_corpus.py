"""Real files with published answers. They belong to others, so OUTFLANK_CORPUS has to name their folder."""
import csv
import os
import re
import unittest
from collections import Counter
from pathlib import Path

from program import ProgramTest

CORPUS = Path(os.environ.get("OUTFLANK_CORPUS", "")).resolve()


@unittest.skipUnless("OUTFLANK_CORPUS" in os.environ, "OUTFLANK_CORPUS is not set")
class Corpus(ProgramTest):
    def test_the_wthor_archive_to_2023_is_legal(self):
        statuses = Counter(row["status"] for row in self.rows("validate", CORPUS / "wthor"))
        self.assertEqual(statuses, {"ok": 131324, "unfinished": 413})

    def test_every_move_of_the_first_ffo_problems_has_its_published_score(self):
        problems = CORPUS / "positions/fforum-1-19.obf"
        published = [{move.lower(): int(score) for move, score in re.findall(r"(\w\d):([+-]\d+)", line)}
                     for line in problems.read_text().splitlines() if line.strip()]
        self.assertEqual([row["moves"] for row in self.rows("solve", "--all", problems)], published)

    def test_real_records_give_their_known_moves_and_verdicts(self):
        with open(CORPUS / "expected/verdicts.tsv") as table:
            for row in csv.DictReader(table, delimiter="\t"):
                path = CORPUS / "records" / row["file"]
                verdicts = self.rows("validate", path, status=int(row["score-mismatch"] != "0"))
                self.assertEqual(Counter(verdict["status"] for verdict in verdicts),
                                 +Counter({status: int(row[status]) for status in ("ok", "unfinished", "score-mismatch")}))
                self.assertEqual([game["transcript"] for game in self.rows("convert", path)],
                                 (CORPUS / f"expected/{path.name}.moves").read_text().split())

    def test_the_solitaires_have_their_published_answers(self):
        for empties in (6, 8, 10, 12, 14):
            file = CORPUS / f"solitaires/Solitaires_{empties}.pzz"
            for puzzle, solved in zip(self.rows("convert", file), self.rows("solve", "--all", file), strict=True):
                move, score = re.match(r"Answer: (\w+) (\S+),", puzzle["comment"]).groups()
                self.assertEqual(solved["moves"][move] > 0, int(score) > 0)
                self.assertEqual([each for each, value in solved["moves"].items() if value >= min(int(score), 1)], [move])
