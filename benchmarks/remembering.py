"""What history costs: python benchmarks/remembering.py [--saves 100000]

The saves are those of a writer at Kestrel Hill: a letter each, with one in twelve taking a letter back, and another
card after some sixty. They are noted as `write` notes them.
"""

import argparse
import random
import re
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from timing import ROOT

from sherlock_tools.edit.saving import Save
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.history.folder import locked
from sherlock_tools.files.output import write_all
from sherlock_tools.job import Job
from sherlock_tools.studio.editor import Editor
from sherlock_tools.studio.memory import Memory


def typed(content: bytes, saves: int):
    chance = random.Random(0)
    for number in range(saves):
        if number % 60 == 0:
            ends = [found.end() for found in re.finditer(rb"\*\*[a-z ]+\*\* ", content)]
            at = chance.choice(ends)
            # What was typed here before is written over, so that the case stays as long as a real one.
            content = content[:at] + b"q" + re.sub(rb"^[qxz]{2,}", b"", content[at:])
            yield content, at, "changes"
        elif number % 12 == 0:
            content = content[:at] + content[at + 1 :]
            yield content, at, "changes"
        else:
            content = content[:at] + chance.choice([b"q", b"x", b"z"]) + content[at:]
            yield content, at, "adds"


def opening(case: Path) -> str:
    def once() -> float:
        start = time.perf_counter()
        editor = Editor(Job(case))
        editor.read()
        editor.memory.labels("tab")
        return time.perf_counter() - start

    return f"opens in {1000 * statistics.median(once() for _ in range(9)):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--saves", type=int, default=100_000)
    saves = parser.parse_args().saves
    with tempfile.TemporaryDirectory() as scratch:
        case = Path(
            shutil.copytree(ROOT / "cases" / "kestrel-hill", Path(scratch, "case"), ignore=lambda *_: [".history"])
        )
        job, path = Job(case), case / "case.yaml"
        memory, before = Memory(job), path.read_bytes()
        memory.note_found(job.load())
        with_history, without = [], []
        for number, (content, at, typing) in enumerate(typed(before, saves), start=1):
            start = time.perf_counter()
            save = Save(path, job.folders, Changes({path: before}, {path: content}), "Typed in card 7 (The lamp room)")
            with locked(case, []):
                memory.write(save, "a8098c1a-f86e-11da-bd1a-00112444be1e", ("cards", f"{at:012}", "text"), typing)
            memory.labels("tab")
            with_history.append(time.perf_counter() - start)
            before = content
            if number % 50 == 0:
                start = time.perf_counter()
                write_all([(Path(scratch, "plain.yaml"), content)])
                without.append(time.perf_counter() - start)
            if number in (10, saves):
                size = sum(each.stat().st_size for each in (case / ".history").iterdir())
                print(f"After {number:,} saves: {size / 1e6:.1f} MB, and the case {opening(case)}")
        last = sorted(with_history[-1000:])
        print(f"A plain safe write: {1000 * statistics.median(without):.1f} ms")
        usual, slow = statistics.median(last), last[len(last) * 95 // 100]
        print(f"The last 1,000 saves with history: median {1000 * usual:.1f} ms, 95% within {1000 * slow:.1f} ms")


if __name__ == "__main__":
    main()
