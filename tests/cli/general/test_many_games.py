"""Archives of some size, made of games that the program plays itself."""
from collections import Counter

from program import ProgramTest, squares_of


class ManyGames(ProgramTest):
    def games(self, count, *options):
        return self.outflank("generate", "--games", "--count", count, *options).stdout.split()

    def test_an_archive_in_wthor_has_every_game_and_its_verdict(self):
        games = self.games(3000)
        games[::100] = [game[:10] for game in games[::100]]
        self.outflank("convert", "-o", "archive.wtb", stdin="\n".join(games))
        self.assertEqual([row["transcript"] for row in self.rows("convert", "archive.wtb")], games)
        statuses = Counter(row["status"] for row in self.rows("validate", "archive.wtb"))
        self.assertEqual(statuses, {"ok": 2970, "unfinished": 30})

    def test_short_games_on_neighbouring_lines_stay_apart(self):
        whole = self.games(300, "--anti")
        games = ["".join(squares_of(game)[:10 + number % 60]) for number, game in enumerate(whole)]
        self.assertEqual([row["transcript"] for row in self.rows("convert", "--anti", stdin="\n".join(games))], games)

    def test_games_keep_their_moves_and_verdicts_in_every_format(self):
        games = self.games(40, "--play", "human")
        wrong_scores = "".join(f'[Result "1-63"]\n\n{game}\n\n' for game in games[:5])
        self.write("all.pgn", wrong_scores + "".join(f'[Event "Games"]\n\n{game} *\n\n' for game in games[5:]))
        verdicts = [row["status"] for row in self.rows("validate", "all.pgn", status=1)]
        self.assertEqual(Counter(verdicts), {"score-mismatch": 5, "ok": 35})
        for extension in ("ggf", "sgf", "wtb", "grid", "csv", "json"):
            self.outflank("convert", "all.pgn", "-o", f"copy.{extension}")
            self.assertEqual([row["transcript"] for row in self.rows("convert", f"copy.{extension}")], games)
            self.assertEqual([row["status"] for row in self.rows("validate", f"copy.{extension}", status=1)], verdicts)
