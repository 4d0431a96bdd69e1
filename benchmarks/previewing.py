"""Times `preview` as a writer meets it: from saving an edit to one card of 32 until a browser has painted that card.

    python benchmarks/previewing.py [--runs 20]

Needs Chromium. Each edit is to another card, and is saved by renaming, as editors do.
"""

import argparse
import re
import statistics
import time
from pathlib import Path

from browsing import browser_and_case, served
from playwright.sync_api import Page

from sherlock_tools.job import Job

PAINTED = """([selector, before]) => new Promise((done) => {
    const look = () => {
        const image = document.querySelector(selector);
        const shown = image?.src && image.src !== before && image.complete && image.currentSrc === image.src;
        requestAnimationFrame(shown ? done : look);
    };
    look();
})"""


def edit(page: Page, folder: Path, run: int) -> float:
    case_file = Job(folder).open()
    titled = [(position, card) for position, card in enumerate(case_file.case.cards) if card.title]
    position, card = titled[run % len(titled)]
    lines = case_file.path.read_text("utf-8").split("\n")
    line = case_file.place("cards", position, "title").line - 1
    lines[line] = re.sub(r"(title: ['\"]?)", rf"\g<1>{run} ", lines[line], count=1)
    selector = f"#card-{card.number} img"
    before = page.locator(selector).evaluate("image => (image.scrollIntoView({ block: 'center' }), image.src)")
    start = time.perf_counter()
    (folder / ".saving").write_text("\n".join(lines), "utf-8")
    (folder / ".saving").replace(case_file.path)
    page.evaluate(PAINTED, [selector, before])
    return time.perf_counter() - start


def measure(page: Page, folder: Path, runs: int) -> None:
    start = time.perf_counter()
    with served("preview", folder) as address:
        page.goto(address)
        page.evaluate(PAINTED, ["#back img", ""])
        print(f"{'From the command to every card':<40}{time.perf_counter() - start:6.2f} s")
        times = [edit(page, folder, run) for run in range(runs)]
        print(f"{f'From a save to its card, median of {runs}':<40}{statistics.median(times):6.2f} s")
        print(f"{'From a save to its card, slowest':<40}{max(times):6.2f} s")
        start = time.perf_counter()
        page.get_by_role("button", name="Rulebook").click()
        page.evaluate(PAINTED, ["#rulebook img", ""])
        print(f"{'From a click to the rulebook':<40}{time.perf_counter() - start:6.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    with browser_and_case() as (browser, case):
        measure(browser.new_page(), case, runs)


if __name__ == "__main__":
    main()
