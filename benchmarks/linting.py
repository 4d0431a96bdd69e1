"""Times `lint` beside check-jsonschema, on the same files: python benchmarks/linting.py"""

import re
import shutil
import sys
import tempfile
from pathlib import Path

import yaml
from timing import ROOT, compare

from sherlock_tools.core.installation import SCHEMAS

CASE = ROOT / "cases" / "kestrel-hill"
PEER = [sys.executable, "-m", "check_jsonschema", "--schemafile", SCHEMAS / "case.schema.json"]


def copies(folder: Path, count: int) -> list[Path]:
    """Every text of every copy differs, so that nothing worked out for one case serves the next."""
    for number in range(count):
        case = yaml.safe_load((CASE / "case.yaml").read_text("utf-8"))
        for item in (*case["cards"], *case["deductions"], *case["questions"], *case["solution"]["answers"].values()):
            item |= {key: f"{item[key].strip()} {number}" for key in ("title", "text", "because") if key in item}
        for question in case["questions"]:
            question["options"] = {key: f"{text} {number}" for key, text in question["options"].items()}
        shutil.copytree(CASE / "pictures", folder / str(number) / "pictures")
        (folder / str(number) / "case.yaml").write_text(yaml.dump(case, Dumper=yaml.CSafeDumper, sort_keys=False))
    return sorted(folder.glob("*/case.yaml"))


def multiplied(folder: Path, times: int) -> Path:
    """One case with this many times the cards, deductions and questions."""
    case = yaml.safe_load((CASE / "case.yaml").read_text("utf-8"))
    ids = "|".join(item["id"] for section in ("cards", "deductions") for item in case[section])
    whole = case | {"cards": [], "deductions": [], "questions": [], "ranks": [], "crimes": {}}
    whole["solution"] = case["solution"] | {"answers": {}}
    for copy in range(times):

        def renamed(item: dict, copy: int = copy) -> dict:
            def rename(text: str) -> str:
                return re.sub(rf"(?<![\w-])({ids})(?![\w-])", rf"\g<1>_{copy}", text)

            new = item | {key: rename(item[key]) for key in ("needs",) if key in item}
            new |= {"id": f"{item['id']}_{copy}"} if "id" in item else {}
            new |= (
                {"text": re.sub(r"(\[\[[^@\]]+)", rf"\1_{copy}", item["text"]) + f" {copy}"} if "text" in item else {}
            )
            for key in ("quotes", "misleads"):
                new |= {key: {f"{name}_{copy}": value for name, value in item[key].items()}} if key in item else {}
            return new | (
                {"rules_out": {key: rename(why) for key, why in item["rules_out"].items()}}
                if "rules_out" in item
                else {}
            )

        for section in ("cards", "deductions", "questions"):
            whole[section] += map(renamed, case[section])
        whole["solution"]["answers"] |= {
            f"{name}_{copy}": renamed(each) for name, each in case["solution"]["answers"].items()
        }
    whole["cards"] = [{"relevant": card["id"] == "start_0"} | card for card in whole["cards"]]
    shutil.copytree(CASE / "pictures", folder / "pictures")
    (folder / "case.yaml").write_text(yaml.dump(whole, Dumper=yaml.CSafeDumper, sort_keys=False))
    return folder


with tempfile.TemporaryDirectory() as scratch:
    for count, runs in ((1, 9), (200, 1)):
        folder = Path(scratch, f"cases-{count}")
        peer = {"check-jsonschema": [*PEER, *copies(folder, count)]}
        compare(f"Cases: {count}", ["lint", folder], runs, peer)
    for times in (1, 20):
        compare(f"One case of {32 * times} cards", ["lint", multiplied(Path(scratch, f"cards-{times}"), times)], 5)
