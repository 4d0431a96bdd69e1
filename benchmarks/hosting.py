"""Times `host` as players meet it: from the tap that confirms a move until all eight phones have painted it.

    python benchmarks/hosting.py [--moves 24]

Needs Chromium. The host and eight browsers share this computer. A move counts as painted with the line that tells it
and whose turn it is, once the picture of a revealed card has arrived too.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from browsing import browser_and_case
from playwright.sync_api import Browser, Page

SEATS, TARGET = 8, 0.2
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
# Each page notes the time itself, so that asking it later costs nothing.
WATCH = """() => {
    window.painted = new Promise((done) => {
        const last = document.querySelector("#last");
        const observer = new MutationObserver(async () => {
            observer.disconnect();
            const picture = document.querySelector("#revealed img");
            if (!picture.complete) await new Promise((loaded) => picture.addEventListener("load", loaded));
            requestAnimationFrame(() => setTimeout(() => done(Date.now())));
        });
        observer.observe(last, { childList: true, characterData: true, subtree: true });
    });
    document.addEventListener("click", () => { window.tapped = Date.now() }, true);
}"""


def seated(browser: Browser, address: str, name: str) -> Page:
    page = browser.new_context(**PHONE).new_page()
    page.goto(address)
    page.locator("#name").fill(name)
    page.locator("#join button").tap()
    page.locator("#join").wait_for(state="hidden")
    return page


def timed_move(pages: list[Page], turn: int) -> float:
    mover = pages[turn % SEATS]
    for page in pages:
        page.evaluate(WATCH)
    mover.locator("#own .discard" if turn % 4 == 3 else "#own .reveal").first.tap()
    time.sleep(1)  # As a player would: the last move has been drawn.
    mover.locator("#confirm .yes").tap()
    time.sleep(2 * TARGET)
    return (max(page.evaluate("window.painted") for page in pages) - mover.evaluate("window.tapped")) / 1000


def measure(browser: Browser, case: Path, moves: int) -> None:
    command = [sys.executable, "-m", "sherlock_tools", "host", case, "--players", str(SEATS), "--local", "--no-open"]
    start = time.perf_counter()
    environment = os.environ | {"XDG_STATE_HOME": str(case.parent)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = re.search(r"http\S+", process.stdout.readline())[0]
            print(f"{'From the command to the address':<48}{time.perf_counter() - start:6.2f} s")
            pages = [seated(browser, address, f"Player {seat + 1}") for seat in range(SEATS)]
            for page in pages:
                page.locator("#to-cards").tap()
            pages[0].locator("#starters button").first.tap()
            pages[0].locator("#confirm .yes").tap()
            times = [timed_move(pages, turn) for turn in range(moves)]
            print(f"{f'From a move to all {SEATS} seats, median of {moves}':<48}{statistics.median(times):6.3f} s")
            print(f"{f'From a move to all {SEATS} seats, slowest':<48}{max(times):6.3f} s (the target is {TARGET} s)")
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=24, choices=range(1, 31), metavar="1-30")
    moves = parser.parse_args().moves
    with browser_and_case() as (browser, case):
        measure(browser, case, moves)


if __name__ == "__main__":
    main()
