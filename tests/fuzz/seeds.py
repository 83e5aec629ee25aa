"""Writes a sample for every fuzz target into a folder: seeds.py OUTFLANK FOLDER"""
import gzip
import io
import re
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TYPED_TEXT = ROOT / "tests/fixtures/typed_text.txt"
ENVELOPE_BYTES = 40


def payloads(kept):
    while kept:
        end = ENVELOPE_BYTES + struct.unpack_from("<Q", kept, 24)[0]
        yield kept[ENVELOPE_BYTES:end]
        kept = kept[end:]


def seeds(program):
    games = {target: subprocess.run([program, "convert", ROOT / "data/samples/game.pgn", "--to", target],
                                    capture_output=True, check=True).stdout
             for target in ("pgn", "ggf", "sgf", "wthor", "grid", "csv", "json")}
    yield from games.values()
    yield from (case.encode() for case in re.findall(r"^=== .*\n((?:.*\n)*?)---\n", TYPED_TEXT.read_text(), re.M))
    yield b"+f5-d6+c3: -04 10\n"
    yield gzip.compress(games["pgn"], mtime=0)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("games.wtb", games["wthor"])
    yield packed.getvalue()

    for path in sorted((ROOT / "tests/fixtures/kept").iterdir()):
        if path.suffix == ".jsonl":
            continue
        for payload in payloads(path.read_bytes()):
            yield payload
            # In a checkpoint, a search's result follows its number and its length.
            yield re.sub(rb"^0 0 \d+ \d+ ", b"", payload)

    yield (b"1 protocol_version\nlist_commands\nset_game Othello\nboardsize 6\nkomi 0.5\ntime_settings 60 5 1\n"
           b"play b e4\ntime_left w 10 0\ngenmove w\nreg_genmove b\nundo\nshowboard\nfinal_score\nclear_board\nquit\n")
    yield b"nboard 2\nset depth 2\nmove F5/1/2\nhint 2\ngo\nping 1\nlearn\nanalyze\n"
    yield b"set game (;GM[Othello]TI[1:30:00/5]TY[4]B[b1];)\nmove PA\ngo\nanalyze\nset game " + games["ggf"]
    yield (ROOT / "data/samples/results.csv").read_bytes()
    yield b"%%Date: 05/03/2024\n%_% 101, ANN, Bo, FRA, 1\n%Round: 1\n101 (40)>(24) 102 B\nAnn = 101\n"
    yield b"& +000101 +000102;\n%_% 101 ANN, Bo {FRA}\nraz-couplage;\n(000101 40 000102 24);\nronde-suivante;\n"
    yield from (b"-4..4", b"8-12")


if __name__ == "__main__":
    Path(sys.argv[2]).mkdir(exist_ok=True)
    for number, seed in enumerate(seeds(sys.argv[1])):
        Path(sys.argv[2], str(number)).write_bytes(seed)
