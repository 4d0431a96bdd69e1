"""From a typed grid to a drawing."""

import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from sherlock_tools.core.findings import Refusal
from sherlock_tools.edit.make_pictures import example_grid
from sherlock_tools.files.picture_notes import made_from
from sherlock_tools.render.art.plans.drawing import plan


def found(grid):
    try:
        findings = plan(grid, Path("plan.txt"))[1]
    except Refusal as refusal:
        findings = refusal.findings
    return [(each.severity, each.place.line, each.place.column, each.message) for each in findings]


def words(grid):
    root = ElementTree.fromstring(plan(grid, Path("plan.txt"))[0].svg)
    return [each.text for each in root.iter("{http://www.w3.org/2000/svg}text")]


def color_at(grid, column, row):
    """In the middle of the cell."""
    drawing = plan(grid, Path("plan.txt"))[0]
    image = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(drawing.svg, zoom=4, skip_system_fonts=True))))
    x, y = column * 10 + 5 - drawing.box[0], row * 20 + 10 - drawing.box[1]
    return image.convert("RGB").getpixel((int(x * 4), int(y * 4)))


@pytest.mark.parametrize("outdoors", [False, True])
def test_the_examples_are_clean(outdoors):
    assert found(example_grid(outdoors)) == []


def test_walls_are_dark_and_doors_are_open():
    grid = "+--D--+\n|     |\n+-- --+"
    assert [max(color_at(grid, *cell)) < 60 for cell in [(1, 0), (0, 1), (3, 0), (3, 1), (3, 2)]] == [1, 1, 0, 0, 0]


def test_water_is_blue_and_its_bridge_is_not():
    grid = "  ~~~  \n  ~~~  \n..===..\n  ~~~  "
    (red, _, blue), (bridge_red, _, bridge_blue) = color_at(grid, 3, 0), color_at(grid, 3, 2)
    assert (blue > red, bridge_blue > bridge_red) == (True, False)


def test_lines_copied_from_elsewhere_are_walls():
    ours, theirs = (plan(grid, Path("p"))[0] for grid in ("+--+\n|  |\n+--+", "┌──┐\r\n│  │\r\n└──┘"))
    assert ours.shapes == theirs.shapes


@pytest.mark.parametrize("label", ["St. Mary's", "Drawing-room", "Café №2", "Bed & bath", "Кухня", "DEN", "Dan’s 🔑"])
def test_a_label_stays_whole(label):
    assert words(f"  {label}  ") == [label]


def test_a_door_beside_a_label_is_a_door():
    assert words("+------+-----+\n| Hall D Den |\n+------+-----+") == ["Hall", "Den"]


def test_words_stay_text():
    grid = '"<script>&amp;</text>"  1  [<b>]\n1: ]]> <!-- & -->'
    assert words(grid) == ["<b>", "<script>&amp;</text>", "1", "1", "]]> <!-- & -->"]
    assert made_from(plan(grid, Path("p"))[0].svg.encode())["grid"] == grid


@pytest.mark.parametrize(
    ("grid", "severity", "line", "column", "message"),
    [
        ("", "error", 1, 1, "empty"),
        ("+--+\n| $|\n+--+", "error", 2, 3, '"$" means nothing'),
        ("+--+\n|\t|", "error", 2, 2, "tab"),
        ("+-----+\n|  D  |\n+-----+", "error", 2, 4, "door is in no wall"),
        ("猫  ===", "error", 1, 4, "window is in no wall"),
        ("  [Desk", "error", 1, 3, "no partner"),
        ("-" * 101, "error", 1, 101, "at most"),
        ("1\n1: a\n1: b", "error", 3, 1, "twice"),
        ("1\n\n2: A knife", "warning", 3, 1, "not on the plan"),
        ("+----+\n| Hall |\n+----+", "warning", 2, 8, "Take out 2 spaces"),
        ("+----+\n|    |\n|   |\n|    |\n+----+", "warning", 3, 5, "Add 1 space"),
        ("Hall " + "-" * 90, "warning", 1, 1, "points high"),
    ],
)
def test_a_fault_is_told_with_its_place(grid, severity, line, column, message):
    [(*place, told)] = found(grid)
    assert (place, message in told) == ([severity, line, column], True)


@given(st.text('+-|#D/\\=%~^&,.@<>[]()"N1Xab:  \n\n猫\u0301\u200d', max_size=60) | st.text(max_size=20))
def test_any_text_is_drawn_or_refused(grid):
    try:
        assert len(ElementTree.fromstring(plan(grid, Path("p"))[0].svg))
    except Refusal as refusal:
        assert refusal.findings
