import re

from tests.conftest import ROOT


def test_no_regular_expression_is_possessive_or_atomic():
    """Debian 12's Python 3.11.2 matches some of these wrongly, and the tests may run on a later one."""
    sources = "\n".join(path.read_text("utf-8") for path in (ROOT / "sherlock_tools").rglob("*.py"))
    assert "re.compile" in sources
    assert re.findall(r".*(?:[\])\w][*+?]\+|\(\?>).*", sources) == []
