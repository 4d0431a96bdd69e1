"""Times `build` beside protograf, and again after an edit: python benchmarks/printing.py PYTHON_WITH_PROTOGRAF"""

import json
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pikepdf
from PIL import Image
from timing import ROOT, compare, measure, with_cache

WORDS = """the a of in on at by and but was had saw left found heard door key letter garden window night morning
carriage lamp stairs footprint butler doctor station ticket river muddy broken quiet strange before after never"""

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


with tempfile.TemporaryDirectory() as scratch:
    peer = [Path(shutil.which(sys.argv[1])).absolute(), "peer.py"]
    for size, runs in ((32, 5), (320, 1)):
        folder = Path(scratch, str(size))
        folder.mkdir()
        write_decks(folder, size)
        fronts = ["build", ".", "--only", "cards", "--layout", "fronts", "--out", "."]
        compare(f"{size} fronts", fronts, runs, {"protograf": peer}, folder)
        print("  pages:", *(len(pikepdf.open(folder / name).pages) for name in ("cards.pdf", "peer.pdf")))
    for run in range(3):
        case = Path(shutil.copytree(ROOT / "cases" / "kestrel-hill", Path(scratch, f"case-{run}")))
        build = [*with_cache(Path(scratch, f"cache-{run}")), "build", case]
        first = measure(build, scratch)[0]
        text = (case / "case.yaml").read_text("utf-8")
        start = text.index("**", text.index("\ncards:") + 4000)
        (case / "case.yaml").write_text(f"{text[:start]}Also {text[start:]}", "utf-8")
        second = measure(build, scratch)[0]
        print(f"Kestrel Hill{first}; with one card changed{second}: {second.against(first)}")
