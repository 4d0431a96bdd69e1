"""Holds `analyze` and `lint` against proofs that others wrote: python benchmarks/proving.py FOLDER

FOLDER holds aralia/ (fault trees in Open-PSA XML, and expected.csv, from openpra-org/aralia-fault-tree-dataset at
1ad5e96c) and entailmentbank/ (task 2's dev.jsonl and test.jsonl, from allenai/entailment_bank at daac2fdb).
With `--libraries`, and dd and oxidd installed, it also times those libraries on the same trees.
"""

import csv
import json
import math
import sys
import tempfile
import time
from functools import reduce
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

from timing import SHERLOCK, measure

from sherlock_tools import lint_cases
from sherlock_tools.case.expression import AtLeast
from sherlock_tools.job import Job
from sherlock_tools.proof.analysis import Analysis

# The published probability of this tree is wrong.
CORRECTED = {"das9204": 2.16942e-11}


def write_case(folder: Path, cards: dict[str, bool], steps: dict[str, str], top: str) -> Path:
    case = {
        "format": 1,
        "title": "Outside data",
        "intro": "None.",
        "rules": {"min_discards": 0},
        "cards": [{"text": "Start."}, *({"id": name, "text": name, "relevant": tag} for name, tag in cards.items())],
        "deductions": [{"id": name, "text": name, "needs": needs} for name, needs in steps.items()],
        "questions": [{"id": "top", "text": "Does it follow?", "options": ["Yes", "No"]}],
        "solution": {"story": "None.", "answers": {"top": {"answer": "a", "needs": top}}},
    }
    (folder / "case.json").write_text(json.dumps(case))
    return folder


def fault_tree(path: Path, folder: Path) -> Path:
    root, steps = ElementTree.parse(path), {}
    for gate in root.iter("define-gate"):
        (joint,) = gate
        names = [operand.get("name") for operand in joint]
        at_least = f"{joint.get('min')} of ({', '.join(names)})"
        steps[gate.get("name")] = at_least if joint.tag == "atleast" else f" {joint.tag} ".join(names)
    return write_case(folder, {event.get("name"): True for event in root.iter("basic-event")}, steps, "r1")


def aralia(data: Path, folder: Path) -> bool:
    agreed = True
    for row in csv.DictReader((data / "expected.csv").read_text().splitlines()):
        case = fault_tree(data / f"{row['name']}.xml", folder)
        cost, out = measure([*SHERLOCK, "analyze", case, "--keep", "0.01", "--format", "json"])
        (found,) = json.loads(out)["questions"]
        chance = CORRECTED.get(row["name"], float(row["probability"]))
        right = found["proofs"] == float(row["minimal_cut_sets"]) and math.isclose(
            found["chance"], chance, rel_tol=1e-5
        )
        agreed &= right
        print(f"{row['name']:8} {found['proofs']:>12} {found['chance']:.5e} {'agrees' if right else 'DIFFERS'} {cost}")
    return agreed


def entailment_bank(data: Path, folder: Path) -> bool:
    rows = [json.loads(line) for name in ("dev", "test") for line in (data / f"{name}.jsonl").read_text().splitlines()]
    flagged = []
    for row in rows:
        steps = {}
        for step in filter(str.strip, row["proof"].split(";")):
            needs, arrow, conclusion = step.partition("->")
            if arrow:
                steps[conclusion.partition(":")[0].strip()] = needs.replace("&", "and")
        cards = {name: name not in row["meta"]["distractors"] for name in row["meta"]["triples"]}
        found = lint_cases(write_case(folder, cards, steps, "hypothesis"))["findings"]
        if rules := sorted({each["rule"] for each in found if each["severity"] != "hint"}):
            flagged.append(row["id"])
            print(f"{row['id']}: {', '.join(rules)}")
    print(f"EntailmentBank: {len(rows) - len(flagged)} of {len(rows)} rows are clean.")
    return flagged == ["Mercury_SC_405304"] * 2


def libraries(data: Path, folder: Path) -> None:
    """Only the building of the diagram, in the same order of cards: neither library counts minimal sets."""
    import dd.autoref
    import oxidd.bdd

    def build(logic, variables, true, false):
        def node(expression):
            if not isinstance(expression, AtLeast):
                return variables[expression]
            operands = [node(operand) for operand in reversed(expression.operands)]
            if expression.least in (1, len(operands)):
                return reduce(lambda a, b: a | b if expression.least == 1 else a & b, operands)
            reached = [true] + [false] * expression.least
            for operand in operands:
                reached[1:] = [more | (fewer & operand) for fewer, more in pairwise(reached)]
            return reached[-1]

        for name, step in logic.steps.items():
            variables[name] = node(step.needs)
        variables.clear()
        true = false = None  # dd complains of nodes that outlive their manager.

    def with_dd(logic, cards):
        manager = dd.autoref.BDD()
        manager.declare(*map(str, cards))
        build(logic, {card: manager.var(str(card)) for card in cards}, manager.true, manager.false)

    def with_oxidd(logic, cards):
        manager = oxidd.bdd.BDDManager(2**20, 2**16, 1)
        numbers = manager.add_vars(len(cards))
        build(logic, dict(zip(cards, map(manager.var, numbers), strict=True)), manager.true(), manager.false())

    logics = [Job(fault_tree(path, folder)).open().logic for path in sorted(data.glob("*.xml"))]
    for name, work in (("ours", lambda logic, _: Analysis(logic)), ("dd", with_dd), ("oxidd", with_oxidd)):
        start = time.process_time()
        for logic in logics:
            work(logic, [leaf for leaf in logic.behind("r1") if isinstance(leaf, int)])
        print(f"{name:6} builds all {len(logics)} diagrams in {time.process_time() - start:.2f} s of CPU")


with tempfile.TemporaryDirectory() as scratch:
    outside = Path(sys.argv[1])
    sound = aralia(outside / "aralia", Path(scratch)) & entailment_bank(outside / "entailmentbank", Path(scratch))
    if "--libraries" in sys.argv:
        libraries(outside / "aralia", Path(scratch))
sys.exit(not sound)
