"""Times the refusal past each limit, and work just below them: python benchmarks/refusing.py"""

import json
import sys
import tempfile
import zipfile
from pathlib import Path

from PIL import Image
from timing import SHERLOCK, measure

sys.path.append(str(Path(__file__).parent.parent))
from tangles import TANGLES
from tests.formats.workbooks import write_ods

from tests.strategies import bare_case, chain_case

SMALL = bare_case(2, [{}])
ROW = "<table:table-row><table:table-cell><text:p>text</text:p></table:table-cell></table:table-row>"
PAST = {
    "5 MB file": "#" * (5 * 2**20 + 1),
    "alias bomb": "x-0: &a0 []\n" + "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
    "deep YAML": "x-deep: " + "[" * 2_000_000,
    "deep proof": json.dumps(bare_case(2, [{"needs": "(" * 2_000_000}])),
    "70,000 cards": json.dumps(bare_case(70_000, [{}])),
    "50,000 deductions": json.dumps(chain_case(50_000)),
    "a million rows": json.dumps(SMALL | {"cards": "cards.csv"}),
    "zip bomb": json.dumps(SMALL | {"cards": "cards.xlsx"}),
    "49 MB of rows": json.dumps(SMALL | {"cards": "cards.ods"}),
    "144 megapixels": json.dumps(SMALL | {"cover": "huge.png"}),
}

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    (folder / "cards.csv").write_text("text\n" * 1_000_000)
    write_ods(folder / "cards.ods", ROW * (49 * 2**20 // len(ROW)))
    Image.new("1", (12_000, 12_000)).save(folder / "huge.png")
    with zipfile.ZipFile(folder / "cards.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 2**28)
    for name, text in PAST.items():
        (folder / "case.yaml").write_text(text)
        cost, out = measure([*SHERLOCK, "lint"], folder, status=1)
        print(f"{name:26} {cost} {'refused' if 'limit-exceeded' in out else 'NOT REFUSED BY NAME'}")
    for name, case in TANGLES.items():
        (folder / "case.yaml").write_text(json.dumps(case))
        print(f"{name:26} {measure([*SHERLOCK, 'analyze', '.'], folder)[0]}", flush=True)
    for length in (490, 4900):
        (folder / "case.yaml").write_text(json.dumps(chain_case(length)))
        for command in ("lint", "analyze", "simulate", "report", "build"):
            print(f"{f'{command}, chain of {length}':26} {measure([*SHERLOCK, command, '.'], folder)[0]}")
