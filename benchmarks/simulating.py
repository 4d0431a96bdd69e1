"""Times `simulate` beside a program that only deals: python benchmarks/simulating.py"""

import sys

from timing import compare

from sherlock_tools.core.installation import CASES

DEALING = """
import random, sys
for _ in range(int(sys.argv[1])):
    deck = list(range(2, 33))
    random.shuffle(deck)
    hands, pile = [deck[player:9:3] for player in range(3)], deck[9:]
"""

for games, runs in ((10_000, 5), (100_000, 1)):
    simulate = ["simulate", CASES / "kestrel-hill", "--games", games]
    compare(f"{games:,} games", simulate, runs, {"only dealing": [sys.executable, "-c", DEALING, games]})
