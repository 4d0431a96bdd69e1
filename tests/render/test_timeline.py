"""What really happened, in the solution."""

import pytest

from tests.render.printed import case, pdf, text

STORY = {"cast": {"ada": "Ada <Finch>"}, "places": {"hall": "the hall"}, "times": {"dawn": "day 2 6am"}}
EVENTS = [
    {"who": "ada", "at": "hall", "from": "dawn", "text": "She leaves."},
    {"who": "ada", "at": "hall", "from": "8pm"},
    {"who": "ada", "at": "hall", "from": "9pm", "to": "9.30pm", "text": "[[@ada]] hides."},
]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({}, "Hour by hour 9–9.30pm Ada <Finch> hides. 6am She leaves."),
        ({"times": {"dawn": "day 3 6am"}}, "Day 1 9–9.30pm Ada <Finch> hides. Day 3 6am She leaves."),
        ({"begins": "1928-02-29", "timeline": EVENTS[1:]}, "Wednesday, 29 February 1928 9–9.30pm"),
        ({"timeline": [EVENTS[2] | {"from": "11.52 am", "to": "12.05 pm"}]}, "11.52 am–12.05 pm Ada"),
        ({"begins": "1928-02-29", "language": "de"}, "Mittwoch, 29. Februar 1928 21:00–21:30 Ada <Finch> hides."),
        ({"timeline": EVENTS[1:]}, "The cook did it. Hour by hour 9–9.30pm Ada <Finch> hides. The answers"),
    ],
)
def test_the_timeline_s_texts_are_printed_in_order_of_time(tmp_path, keys, told):
    assert told in text(pdf(case(tmp_path, **STORY | {"timeline": EVENTS} | keys), "solution"))
