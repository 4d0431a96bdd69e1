"""Times `write` as a writer meets it: from the last key until its card is painted, with 32 cards and with 320.

    python benchmarks/writing.py [--runs 20]

Needs Chromium. Each run types a word on another card, at a steady pace, and then pauses.
"""

import argparse
import os
import statistics
import time
from pathlib import Path

import yaml
from browsing import browser_and_case, served
from playwright.sync_api import Page

# Notes the time of each key, and of each frame that shows a new picture of the chosen card.
WATCH = """() => {
    addEventListener("keydown", () => { [window.typed, window.shown] = [performance.now(), []] }, true);
    document.addEventListener("load", ({ target }) => {
        const { src } = target;
        if (target.matches(".printed img")) requestAnimationFrame(() => window.shown?.push([performance.now(), src]));
    }, true);
}"""
# A card is drawn from the page's words, and again once they are saved. The first that has the last one's pixels counts.
FIRST_RIGHT = """async () => {
    const pixels = [];
    for (const [, src] of window.shown) {
        const image = Object.assign(new Image(), { src });
        await image.decode().catch(() => {});
        const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
        if (image.width) canvas.getContext("2d").drawImage(image, 0, 0);
        pixels.push(canvas.toDataURL());
    }
    return window.shown[pixels.indexOf(pixels.at(-1))][0] - window.typed;
}"""
SHOWN = "() => [...document.querySelectorAll('.tile')].every((tile) => tile.querySelector('img')?.complete)"
# In milliseconds: a key of someone who types 70 words a minute, and a pause in which all work ends.
KEY = 170
PAUSE = 2000


def edit(page: Page, run: int, keys: str) -> float:
    page.locator(".tile .face").nth(run % 32).click()
    page.keyboard.press("Control+Home")
    page.wait_for_timeout(300)
    page.keyboard.type(keys, delay=KEY)
    page.wait_for_timeout(PAUSE)
    page.wait_for_function("() => window.shown.at(-1)?.[1].startsWith('http')")
    return page.evaluate(FIRST_RIGHT) / 1000


def show(page: Page, address: str, start: float, when: str) -> None:
    page.goto(address)
    page.locator(".tile").first.wait_for()
    print(f"{f'From the command to typing, {when}':<48}{time.perf_counter() - start:6.2f} s")
    page.wait_for_function(SHOWN, timeout=600_000)
    print(f"{f'From the command to every card, {when}':<48}{time.perf_counter() - start:6.2f} s")


def lengthen(case: Path) -> None:
    """Ten times the cards, each with words of its own."""
    data = yaml.safe_load((case / "case.yaml").read_text("utf-8"))
    texts = [card["text"] for card in data["cards"] if "text" in card]
    data["cards"] += [{"text": f"No. {at}. {texts[at % len(texts)]}", "relevant": False} for at in range(288)]
    (case / "case.yaml").write_text(yaml.safe_dump(data, sort_keys=False, allow_unicode=True), "utf-8")


def measure(page: Page, folder: Path, runs: int) -> None:
    start = time.perf_counter()
    with served("write", folder) as address:
        show(page, address, start, "the first time")
        page.evaluate(WATCH)
        for name, keys in (("one key", "A"), ("a word", "Indeed")):
            times = [edit(page, run, keys) for run in range(runs)]
            print(f"{f'From {name} to its card, median of {runs}':<48}{statistics.median(times):6.2f} s")
            print(f"{f'From {name} to its card, slowest':<48}{max(times):6.2f} s")
    start = time.perf_counter()
    with served("write", folder) as address:
        show(page, address, start, "again")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    with browser_and_case() as (browser, case):
        os.environ["XDG_CACHE_HOME"] = str(case.parent / "cache")
        for cards in (32, 320):
            print(f"{cards} cards")
            measure(browser.new_page(), case, runs)
            lengthen(case)


if __name__ == "__main__":
    main()
