"""The tools in Japanese."""
from japanese import english_in, width_of, write_games
from program import SAMPLE, ProgramTest

QUICK = ["--depth", 4, "--exact", 12]


class Japanese(ProgramTest):
    def speak(self, *arguments, **options):
        return self.outflank(*arguments, "--language", "ja", **options).stdout

    def test_the_language_follows_the_locale_unless_it_is_named(self):
        plain = {name: value for name, value in self.environment.items() if not name.startswith(("LANG", "LC_"))}
        for variables, arguments, is_japanese in [
                ({}, [], False), ({"LANG": "ja_JP.UTF-8"}, [], True), ({"LANG": "ja_JP.eucJP"}, [], False),
                ({"LANG": "ja_JP.UTF-8", "LC_MESSAGES": "en_GB.UTF-8"}, [], False),
                ({"LC_ALL": "ja_JP.utf8", "LC_MESSAGES": "en_GB.UTF-8"}, [], True),
                ({"LANGUAGE": "fr:ja:en", "LANG": "en_GB.UTF-8"}, [], True), ({"LANGUAGE": "ja", "LC_ALL": "C"}, [], False),
                ({"LANG": "ja_JP.UTF-8"}, ["--language", "en"], False), ({"LC_ALL": "C"}, ["--language", "ja"], True)]:
            self.environment = {**plain, **variables}
            self.assertIn("白番" if is_japanese else "White to play", self.outflank("replay", "f5", *arguments).stdout, variables)
        self.assertIn('"fr" is not en or ja', self.outflank("replay", "f5", "--language", "fr", status=2).stderr)

    def test_no_text_is_left_in_english_or_is_wider_than_the_terminal(self):
        write_games(self)
        for arguments, typed in [
                (["analyze", "games.pgn", *QUICK, "--index", "games.index"], ""),
                (["analyze", "games.pgn", *QUICK, "--summary", "--player", "花子"], ""),
                (["coach", "games.pgn", *QUICK, "--player", "花子"], ""),
                (["puzzles", "games.pgn", "--kind", "win,corner,best", "--empties", "6-10", "--count", 4], ""),
                (["drill", "--lesson", 2, "--count", 2], "?\nhint\nhint\nd4\nanswer\nanswer\n"),
                (["play", "--level", 1, "--seed", 1, "-o", "match.pgn"], "a1\nf5\nhint\nundo\nf5\nresign\nn\n"),
                (["replay", "games.pgn", "--step"], "n\nv\nf6\nq\n"),
                (["solve", "games.pgn", "--empties", 10, "--all"], ""),
                (["book", "f5d6"], ""),
                (["explore", "games.index", "--player", "花子"], ""),
                (["explore", "games.index", "--player", "花子", "--tree", "--min-games", 1], "")]:
            with self.subTest(arguments):
                text = self.speak(*arguments, stdin=typed).replace("<argument>", "")
                self.assertEqual(english_in(text), set())
                lines = [line for line in text.splitlines() if "outflank" not in line]
                self.assertEqual([line for line in lines if width_of(line) > 80 or line.lstrip().startswith(("。", "、"))], [])

    def test_columns_stand_where_they_do_in_english(self):
        def ends_of_values(text):
            rows = [line for line in text.splitlines() if line[:3].strip().isdigit() and "~" in line]
            return [width_of(row[:row.index("~")]) for row in rows]

        english = ends_of_values(self.outflank("analyze", SAMPLE, *QUICK).stdout)
        self.assertGreater(len(english), 40)
        self.assertEqual(ends_of_values(self.speak("analyze", SAMPLE, *QUICK)), english)

    def test_json_differs_only_in_its_sentences(self):
        def data_of(value):
            sentences = {"text", "explanation", "praise", "label", "story", "result_text"}
            if isinstance(value, dict):
                return {key: bool(each) if key in sentences else data_of(each) for key, each in value.items()}
            return list(map(data_of, value)) if isinstance(value, list) else value

        (english,), (japanese,) = (self.rows("analyze", SAMPLE, *QUICK, "--language", code) for code in ("en", "ja"))
        self.assertEqual(data_of(japanese), data_of(english))
        self.assertIn("X打ち", japanese["moves"][50]["explanation"])

    def test_kept_work_is_told_in_the_language_that_is_asked_for_now(self):
        write_games(self)
        self.outflank("coach", "games.pgn", *QUICK, "--player", "花子")
        english = self.outflank("coach", *QUICK).stdout
        self.assertEqual(english_in(self.speak("coach", *QUICK)), set())
        self.assertEqual(self.rows("coach", *QUICK, "--language", "ja")[0]["analysed"], 0)
        self.assertEqual(self.outflank("coach", *QUICK).stdout, english)
        for job in (["analyze", "games.pgn", *QUICK], ["puzzles", "games.pgn", "--empties", "6-10"]):
            self.outflank(*job, "--checkpoint", f"{job[0]}.checkpoint")
            self.assertEqual(self.speak(*job, "--checkpoint", f"{job[0]}.checkpoint"), self.speak(*job))

    def test_an_opening_can_be_named_in_japanese(self):
        for name in ("虎定石", "虎"):
            self.assertEqual(self.rows("book", name), self.rows("book", "Tiger"))
        self.assertIn("定石：虎定石", self.speak("book", "Tiger"))
