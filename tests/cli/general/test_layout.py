"""Folders depend on each other in one direction only."""
import re
import unittest

from program import ROOT

# What each folder may include, beside itself and whatever those may.
LIBRARY = {"board": [], "system": [], "store": ["system"], "records": ["board", "store"], "search": ["board", "system"],
           "batch": ["records", "search", "store"], "openings": ["records", "search", "store"],
           "human": ["openings"], "validate": ["batch", "human"],
           "motifs": ["records"], "words": ["motifs"], "analysis": ["batch", "human", "words"],
           "play": ["analysis"], "puzzles": ["analysis"], "archive": ["analysis"],
           "collection": ["archive", "play", "puzzles"], "tournament": ["validate", "analysis"],
           "render": ["tournament", "collection"], "live": ["render"]}
TOOLS = {"cli": [], "dialogue": ["cli"], "protocol": ["cli"], "event": ["dialogue"], "server": ["cli"],
         "commands": ["event", "protocol", "server"], "train": [], "curate": [], "completions": [], "web": []}


def within_reach(folder, uses):
    return {folder}.union(*(within_reach(other, uses) for other in uses[folder]))


class Layout(unittest.TestCase):
    def check(self, top, uses, include):
        self.assertEqual({path.name for path in top.iterdir() if path.is_dir()}, set(uses))
        for folder in uses:
            for source in (top / folder).rglob("*.[ch]pp"):
                included = set(re.findall(include, source.read_text()))
                self.assertLessEqual(included, within_reach(folder, uses), source)

    def test_the_library(self):
        self.check(ROOT / "lib/outflank", LIBRARY, r'#include "outflank/(\w+)/')

    def test_only_one_folder_calls_the_operating_system(self):
        sources = [*(ROOT / "lib").rglob("*.[ch]pp"), *(ROOT / "tools").rglob("*.[ch]pp")]
        callers = {path for path in sources
                   if re.search(r"#include <(sys/|unistd|fcntl|poll|spawn|sched|termios|csignal)", path.read_text())}
        # The HTTP server is given its sockets by libmicrohttpd.
        self.assertEqual({path.name for path in callers if path.parent.name != "system"}, {"http.cpp"})

    def test_the_tools(self):
        self.check(ROOT / "tools", TOOLS, r'#include "(?!outflank/)(\w+)/')
