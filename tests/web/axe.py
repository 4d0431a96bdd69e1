"""What axe-core says of a page."""

import pytest

from tests.conftest import ROOT

SOURCE = ROOT / "node_modules/axe-core/axe.min.js"
RUN = """async () => (await axe.run({ preload: false })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`))"""


def serious(page):
    if not SOURCE.exists():
        pytest.skip('It needs axe-core, which "npm ci" installs.')
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text("utf-8"))
    return page.evaluate(RUN)
