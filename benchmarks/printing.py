"""Times `build` beside protograf on the same words and pictures, from cold, and then a whole build and a preview.

    python benchmarks/printing.py PYTHON_WITH_PROTOGRAF [--runs 5]

Linux or macOS. Times are medians of runs that take turns; memory is the peak of the largest single process.
"""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pikepdf
from PIL import Image

from sherlock_tools.lint.runner import open_case
from sherlock_tools.render.preview import Preview
from sherlock_tools.shipped import CASES

WORDS = """the a of in on at by and but was had saw left found heard door key letter garden window night morning
carriage lamp stairs footprint butler doctor station ticket river muddy broken quiet strange before after never"""
BUILD = [sys.executable, "-m", "sherlock_tools", "build"]

PROTOGRAF = """
import json
from protograf import *

Create(filename="peer.pdf", paper="A4", margin=0.5)
Data(data_list=json.load(open("rows.json")))
Deck(width=6.3, height=8.8)
Card("*", rectangle(x=0, y=0, width=6.3, height=1.2, fill="#1c3553", stroke=None))
Card("*", text(text=T("{{ Title }}"), x=0.4, y=0.8, align="left", font_size=11, stroke="white"))
body = dict(text=T("{{ Text }}"), x=0.4, width=5.5, html=True, align="left", font_name="Times-Roman", font_size=9)
Card("*", S("{{ Image == '' }}", text(y=1.5, height=6.9, **body)))
Card("*", S("{{ Image != '' }}", text(y=5.1, height=3.3, **body)))
Card("*", S("{{ Image != '' }}", image(source=T("{{ Image }}"), x=0.4, y=1.5, width=5.5, height=3.4)))
Save()
"""


def write_decks(folder: Path, size: int) -> None:
    """Cards of 55 words; every fourth has 30 words and one of six photos."""
    chance = random.Random(size)
    for number in range(6):
        noise = Image.frombytes("RGB", (65, 40), chance.randbytes(65 * 40 * 3))
        noise.resize((650, 400), Image.Resampling.BICUBIC).save(folder / f"{number}.jpg")
    cards, rows = [], [["Title", "Text", "Image"]]
    for number in range(1, size + 1):
        image = "" if number % 4 else f"{number // 4 % 6}.jpg"
        words = chance.choices(WORDS.split(), k=30 if image else 55)
        words[3], words[20] = f"**{words[3]}**", f"**{words[20]}**"
        card = {
            "title": " ".join(chance.choices(WORDS.split(), k=3)),
            "text": " ".join(words),
            "relevant": number % 3 != 0,
        }
        cards.append(card | ({"image": image, "alt": "A photo"} if image else {}))
        rows.append([f"{number} {card['title']}", re.sub(r"\*\*(\w+)\*\*", r"<b>\1</b>", " ".join(words)), image])
    questions = [{"id": "who", "text": "Who?", "options": ["The butler", "The doctor"]}]
    solution = {"story": "The butler.", "answers": {"who": {"answer": "a"}}}
    case = {"format": 1, "title": "Speed", "intro": "Go.", "cards": cards, "questions": questions, "solution": solution}
    (folder / "case.json").write_text(json.dumps(case, indent=1))
    (folder / "rows.json").write_text(json.dumps(rows))
    (folder / "peer.py").write_text(PROTOGRAF)


def measure(command: list[str], folder: Path) -> tuple[float, float, float]:
    """Seconds on the clock, processor seconds, and megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def compare(commands: dict[str, list[str]], folder: Path, runs: int) -> list[float]:
    rounds = [[measure(command, folder) for command in commands.values()] for _ in range(runs + 1)][1:]
    clocks = []
    for name, results in zip(commands, zip(*rounds, strict=True), strict=True):
        clock, processor, memory = zip(*results, strict=True)
        clocks.append(statistics.median(clock))
        print(f"{name:<44}{clocks[-1]:6.2f} s {statistics.median(processor):6.2f} s CPU {max(memory):5.0f} MB")
    return clocks


def preview(folder: Path, runs: int) -> None:
    watcher, path, times = Preview(), folder / "case.json", []
    for edit in range(runs + 1):
        case = json.loads(path.read_text())
        case["cards"][5]["title"] = f"Edit {edit}"
        path.write_text(json.dumps(case))
        case_file, start = open_case(folder).file, time.perf_counter()
        watcher.cards(case_file)
        times.append(time.perf_counter() - start)
    print(f"{'Preview of 32 cards, the first time':<44}{times[0]:6.2f} s")
    print(f"{'Preview, after an edit to one card':<44}{statistics.median(times[1:]):6.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="an interpreter that has protograf")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    peer = [str(Path(shutil.which(arguments.python) or arguments.python).absolute()), "peer.py"]
    with tempfile.TemporaryDirectory() as scratch:
        # Both run from compiled modules, as after `pip install`. A first round, not counted, compiles them.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "compiled"))
        for size in (32, 320):
            folder = Path(scratch, str(size))
            folder.mkdir()
            write_decks(folder, size)
            ours = [*BUILD, ".", "--only", "cards", "--layout", "fronts", "--out", "."]
            commands = {f"{size} fronts, sherlock-tools": ours, f"{size} fronts, protograf": peer}
            mine, theirs = compare(commands, folder, arguments.runs)
            pages = [len(pikepdf.open(folder / name).pages) for name in ("cards.pdf", "peer.pdf")]
            print(f"{'  Ratio on the clock':<44}{mine / theirs:6.2f}   ({pages[0]} and {pages[1]} pages)")
        whole = {f"Four PDFs of {case.parent.name}": [*BUILD, str(case)] for case in sorted(CASES.glob("*/case.yaml"))}
        compare(whole, Path(scratch), arguments.runs)
        preview(Path(scratch, "32"), arguments.runs)


if __name__ == "__main__":
    main()
