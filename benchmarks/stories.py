"""The story's arithmetic on outside puzzles, its false alarms, and its cost: python benchmarks/stories.py [DATA]

DATA is a folder that holds bbh/temporal_sequences.json, of BIG-Bench Hard, and entailmentbank/dev.jsonl and
test.jsonl, of EntailmentBank's task 2. Without it, only the cost is measured.
"""

import json
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

import yaml
from timing import SHERLOCK, compare, measure, medians

from sherlock_tools import analyze_case, lint_cases
from sherlock_tools.core.installation import CASES
from sherlock_tools.lint.rules import slips

HOUR = r"\d+[ap]m"


def write(folder: Path, **parts: object) -> Path:
    case = {
        "format": 1,
        "title": "A case",
        "intro": "Something has happened.",
        "rules": {"min_discards": 0},
        "questions": [{"id": "who", "text": "Who?", "options": ["One", "Another"]}],
        "solution": {"story": "So it was.", "answers": {"who": {"answer": "a"}}},
    }
    folder.mkdir(exist_ok=True)
    (folder / "case.yaml").write_text(yaml.dump(case | parts, Dumper=yaml.CSafeDumper, default_flow_style=None))
    return folder


def minutes(hour: str) -> int:
    return (int(hour[:-2]) % 12 + 12 * hour.endswith("pm")) * 60


def puzzles(path: Path, folder: Path) -> bool:
    """The hours from waking to closing are a crime's window, and the published answer is the one gap."""
    examples, right = json.loads(path.read_text())["examples"], 0
    for example in examples:
        text = example["input"]
        sightings = re.findall(rf"(?m)^(.* saw .* from ({HOUR}) to ({HOUR})\.)$", text)
        [woke], [closed] = re.findall(rf"woke up at ({HOUR})", text), re.findall(rf"closed after ({HOUR})", text)
        cards = [
            {"text": words, "relevant": True, "claims": [{"who": "x", "at": f"p{at}", "from": start, "to": end}]}
            for at, (words, start, end) in enumerate(sightings)
        ]
        places = {"scene": "the scene"} | {f"p{at}": f"place {at}" for at in range(len(cards))}
        crimes = {"visit": {"at": "scene", "from": woke, "to": closed}}
        write(folder, cast={"x": "X"}, places=places, crimes=crimes, cards=[{"text": "Today."}, *cards])
        [answer] = re.findall(rf"{re.escape(example['target'])} ({HOUR}) to ({HOUR})", text)
        [found] = analyze_case(folder)["opportunity"]
        right += found["gaps"] == [list(map(minutes, answer))]
    print(f"BIG-Bench Hard: {right} of {len(examples)} puzzles have the published answer as their one gap.")
    return right == len(examples)


def false_alarms(data: Path, folder: Path) -> None:
    """Nobody left a slip in these sentences on purpose, so each hint is printed, to be judged."""
    rows = [json.loads(line) for name in ("dev", "test") for line in (data / f"{name}.jsonl").read_text().splitlines()]
    counts = dict.fromkeys((rule.id for rule in slips.RULES), 0)
    for row in rows:
        sentences, decoys = row["meta"]["triples"], row["meta"]["distractors"]
        cards = [{"text": text, "relevant": name not in decoys} for name, text in sentences.items()]
        question = {"id": "who", "text": row["question"], "options": [row["answer"], "Something else entirely"]}
        write(folder, cards=[{"text": "Begin."}, *cards], questions=[question])
        findings = lint_cases(folder)["findings"]
        assert all(found["severity"] != "error" for found in findings), findings
        for found in (found for found in findings if found["rule"] in counts):
            counts[found["rule"]] += 1
            print(f"  {row['question']} ({row['answer']})\n    {found['message']}")
    print(f"EntailmentBank, {len(rows)} rows of {sum(len(row['meta']['triples']) for row in rows):,} cards: {counts}")


def crowded(folder: Path, people: int, places: int, claims: int) -> Path:
    """A shipped case with a sound story of this size. Everyone wanders over a map on which most ways are indirect."""
    case, chance = yaml.safe_load((CASES / "kestrel-hill" / "case.yaml").read_text("utf-8")), random.Random(0)
    shutil.copytree(CASES / "kestrel-hill" / "pictures", folder / "pictures")
    if people:
        case["cast"] = {f"c{at}": f"Person {at}" for at in range(people)}
        case["places"] = {
            f"p{at}": {"name": f"place {at}", "minutes_to": {f"p{other}": 2 for other in {at // 2, at // 3} - {at}}}
            for at in range(places)
        }
        case["crimes"] = {"deed": {"at": "p0", "from": "0:00", "to": "day 9 0:00", "minutes": 5, "by": "c0"}}
    for at in range(claims):
        day, hour = divmod(at // people, 24)
        claim = {"who": f"c{at % people}", "at": f"p{chance.randrange(places)}"}
        claim |= {"from": f"day {day + 1} {hour}:00", "to": f"{hour}:10"}
        chance.choice(case["cards"]).setdefault("claims", []).append(claim)
    (folder / "case.yaml").write_text(
        yaml.dump(case, Dumper=yaml.CSafeDumper, default_flow_style=None, sort_keys=False)
    )
    return folder


def cost(folder: Path) -> None:
    compare("A case with no story", ["lint", CASES / "kestrel-hill"], 5)
    sizes = ((0, 0, 0), (50, 200, 5000), (200, 500, 20_000))
    cases = [crowded(folder / f"size-{size[0]}", *size) for size in sizes]
    for size, taken in zip(sizes, medians([[*SHERLOCK, "lint", case] for case in cases], 3), strict=True):
        print("{} people, {} places, {:,} claims:".format(*size), taken)
    taken, said = measure([*SHERLOCK, "lint", crowded(folder / "too-large", 500, 2000, 50_000)], status=1)
    print(
        f"500 people, 2,000 places, 50,000 claims: {taken}, refused with {set(re.findall(r'error .([a-z-]+)', said))}"
    )


with tempfile.TemporaryDirectory() as scratch:
    is_right = True
    for data in map(Path, sys.argv[1:2]):
        is_right = puzzles(data / "bbh" / "temporal_sequences.json", Path(scratch, "puzzle"))
        false_alarms(data / "entailmentbank", Path(scratch, "row"))
    cost(Path(scratch))
    sys.exit(not is_right)
