"""The catalogues have every text, and nothing else."""
import subprocess

from program import ROOT, ProgramTest, needs


@needs("xgettext")
class Catalogue(ProgramTest):
    def faults(self, *files):
        done = subprocess.run([ROOT / "tools/translations", "--check", *files], capture_output=True, encoding="utf-8")
        self.assertEqual((done.returncode, done.stderr), (1 if done.stdout else 0, ""))
        return done.stdout

    def test_every_text_is_translated_with_its_own_slots(self):
        self.assertEqual(self.faults(), "", "run tools/translations, and mend what it lists")

    def test_each_kind_of_fault_is_found(self):
        text = (ROOT / "data/translations/ja.po").read_text("utf-8")
        faults = [('msgid "Answers"\nmsgstr "解答"\n', "", "missing or fuzzy", "Answers"),
                  ('msgid "Print"\n', '#, fuzzy\nmsgid "Print"\n', "missing or fuzzy", "Print"),
                  ('msgid "Close"\n', 'msgid "Shut"\n', "obsolete", "Shut"),
                  ('"問題{n}"', '"問題{number}"', "slots differ", "Puzzle {n}"),
                  ('"{n}回戦"', '"回戦"', "slots differ", "Round {n}"),
                  ('"{side}番"', '"{side}番}"', "brace", "{side} to play"),
                  (" 正答率", "正答率", "heads a table", "Theme  ")]
        for old, new, _, _ in faults:
            self.assertIn(old, text)
            text = text.replace(old, new)
        found = self.faults(self.folder / self.write("ja.po", text)).split("\n\n")
        for _, _, fault, english in faults:
            self.assertTrue(any(fault in each and f'msgid "{english}' in each for each in found), english)
