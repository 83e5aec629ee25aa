"""What the tests of the translation share."""
import re
import unicodedata

from program import CLUB_GAME, SAMPLE

# Names of things, keys and commands, which stay as they are.
KEPT_WORDS = re.compile(r"""[Oo]utflank[^\n、。]*|--\w+|[\w/.-]+\.(pgn|db|html)|PGN|JSON|FAT|FJT|Home|End|Enter|Esc|English
                            |yyyy-mm-dd|hint|undo|retry|answer|skip|board|quit|coach|save|resign|[XO-]{16,}""", re.X | re.A)


def english_in(text):
    return set(re.findall(r"[A-Za-z]{2,}", KEPT_WORDS.sub("", text)))


def width_of(line):
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in line)


def write_games(test):
    """Two games between players whose names have no Latin letters, and an index of them."""
    moves = [CLUB_GAME, test.outflank("convert", SAMPLE, "--to", "transcript").stdout.strip()]
    test.write("games.pgn", "".join(f'[Black "花子"]\n[White "太郎"]\n[Date "2025.03.0{day}"]\n\n{game}\n\n'
                                    for day, game in enumerate(moves, 1)))
    test.outflank("index", "games.pgn", "-o", "games.index")
