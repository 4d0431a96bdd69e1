"""Markup that will not print as it was meant gets a finding, and ordinary writing gets none."""

import pytest

from tests.conftest import as_json, write_case
from tests.strategies import bare_case


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("![the knife](knife.png)", ["picture-in-text"]),
        ('See ![](pictures/a knife.png "Knife")', ["picture-in-text"]),
        ("Stop![sic] (he cried)", []),
        ("[our site](https://example.org)", ["doubtful-markup"]),
        ("He [Tom](laughing) left.", []),
        ("b*st*rd", ["doubtful-markup"]),
        ("2**3**4", ["doubtful-markup"]),
        ("Sh*t, a 5* hotel", ["doubtful-markup"]),
        ("2*3*4*5, f**k and s**t", []),
        ("The **key**s, the Haus**schlüssel** and **「鍵」**を", []),
        ("C:\\_old", ["doubtful-markup"]),
        ("\\\\server\\share", ["doubtful-markup"]),
        ("C:\\Users, \\*, \\[ and \\\\", []),
        ("| a | b |\n| c |", ["doubtful-markup"]),
        ("a | b\n--- | ---\nc | d", ["doubtful-markup"]),
        ("| a | b |\n|---|--:|\n| c | |", []),
    ],
)
def test_findings_on_markup(tmp_path, text, rules):
    found = as_json("lint", write_case(tmp_path, bare_case(1, [{}]) | {"intro": text})).json["findings"]
    assert [each["rule"] for each in found if each["rule"].endswith(("markup", "text"))] == rules
