"""The arithmetic, held against walking through the day minute by minute."""

from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sherlock_tools import analyze_case, lint_cases
from tests.conftest import write_case

PLACES = ["a", "b", "c", "d", "e"]
LAST = 30
CARDS = [2, 3, 4, 5]


@st.composite
def maps(draw):
    within = {place: draw(st.sampled_from([None, None, *PLACES[:at]])) for at, place in enumerate(PLACES)}
    pairs = [(one, other) for one, other in permutations(PLACES, 2) if within[one] == within[other]]
    return within, draw(st.dictionaries(st.sampled_from(pairs), st.integers(0, 6))) if pairs else {}


@st.composite
def claims(draw, vague=True):
    start = draw(st.integers(0, LAST))
    return {
        "card": draw(st.sampled_from([1, *CARDS, *CARDS])),
        "how": draw(st.sampled_from(["at", "at", "at", "not_at"] if vague else ["at"])),
        "place": draw(st.sampled_from(PLACES)),
        "span": (start, min(LAST, start + draw(st.integers(0, 12)))),
        "mark": draw(st.sampled_from([None, None, None, None, "lie", "sometime" if vague else None])),
    }


def chain(within, place):
    return [*chain(within, within[place]), place] if place else []


def travel(world, origin, goal):
    """None unless they are apart. Tries every route."""
    within, stated = world
    pairs = [pair for pair in zip(chain(within, origin), chain(within, goal), strict=False) if pair[0] != pair[1]]
    if not pairs:
        return None
    roads = {(b, a): minutes for (a, b), minutes in stated.items()} | stated
    if pairs[0] in roads:
        return roads[pairs[0]]
    routes = [(pairs[0][0], *via, pairs[0][1]) for size in (1, 2, 3) for via in permutations(PLACES, size)]
    legs = [list(pairwise(route)) for route in routes]
    return min((sum(map(roads.get, each)) for each in legs if all(leg in roads for leg in each)), default=0)


def allows(world, scene, claim, start, end):
    """Whether they can stay at the scene from start to end."""
    first, last = claim["span"]
    if claim["mark"]:
        return True
    if claim["how"] == "not_at":
        return claim["place"] not in chain(world[0], scene) or end <= first or start >= last
    there, back = travel(world, scene, claim["place"]), travel(world, claim["place"], scene)
    return there is None or end + there <= first or start >= last + back


def could_clear(world, scene, claim):
    if claim["how"] == "not_at":
        return not claim["mark"] and claim["place"] in chain(world[0], scene)
    return not claim["mark"] and travel(world, scene, claim["place"]) is not None


def gaps(world, crime, known):
    scene, (first, last), minutes = crime
    if minutes is None:
        covers = any(could_clear(world, scene, each) and each["span"][0] <= first <= each["span"][1] for each in known)
        return [] if covers or not all(allows(world, scene, each, first, first) for each in known) else [[first, first]]
    free = [
        (start, end)
        for start in range(first, last)
        for end in range(start + minutes, last + 1)
        if all(allows(world, scene, claim, start, end) for claim in known)
    ]
    return [[a, b] for a, b in free if not any((c, d) != (a, b) and c <= a and b <= d for c, d in free)]


def too_far(world, one, other):
    there, back = travel(world, one["place"], other["place"]), travel(world, other["place"], one["place"])
    if there is None or one["mark"] or other["mark"]:
        return False
    return one["span"][1] + there > other["span"][0] and other["span"][1] + back > one["span"][0]


def written(claim):
    start, end = claim["span"]
    return {"who": "tom", claim["how"]: claim["place"], "from": f"0:{start:02}", "to": f"0:{end:02}"}


def case(world, crime, said, *, proofs=((2,),), irrelevant=(), timeline=()):
    (within, stated), (scene, (start, end), minutes) = world, crime
    places = {
        place: {"name": place, "minutes_to": {b: way for (a, b), way in stated.items() if a == place}}
        | ({"within": within[place]} if within[place] else {})
        for place in PLACES
    }
    cards = [
        {
            "number": number,
            "text": f"**Clue {number}**",
            "claims": [
                written(claim) | ({claim["mark"]: True} if claim["mark"] else {})
                for claim in said
                if claim["card"] == number
            ],
        }
        | ({"relevant": number not in irrelevant} if number > 1 else {})
        for number in [1, *CARDS]
    ]
    window = {"from": f"0:{start:02}", "to": f"0:{end:02}"} | ({"minutes": minutes} if minutes else {})
    why = " or ".join(f"({' and '.join(map(str, proof))})" for proof in proofs)
    return {
        "format": 1,
        "title": "T",
        "intro": "I",
        "rules": {"min_discards": 0},
        "cast": {"tom": "Tom", "ada": "Ada"},
        "places": places,
        "timeline": list(map(written, timeline)),
        "crimes": {"deed": {"at": scene, **window, "by": "tom", "question": "who"}},
        "cards": cards,
        "questions": [{"id": "who", "text": "Who?", "options": {"ada": "Ada", "tom": "Tom"}}],
        "solution": {"story": "S", "answers": {"who": {"answer": "ada", "needs": "2", "rules_out": {"tom": why}}}},
    }


windows = st.tuples(st.sampled_from(PLACES), st.tuples(st.integers(0, 10), st.integers(16, LAST)), st.integers(1, 6))
instants = st.tuples(st.sampled_from(PLACES), st.integers(0, LAST).map(lambda time: (time, time)), st.none())
crimes = windows | instants
some_cards = st.frozensets(st.sampled_from(CARDS), min_size=1)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("story")


def rules(folder, data):
    findings = lint_cases(write_case(folder, data))["findings"]
    assert not [each for each in findings if each["severity"] == "error"]
    return {each["rule"] for each in findings}


@settings(max_examples=max(200, settings().max_examples))
@given(maps(), crimes, st.lists(claims(), max_size=6))
def test_gaps_are_the_longest_stays_that_no_claim_forbids(folder, world, crime, said):
    tom, ada = analyze_case(write_case(folder, case(world, crime, said)))["opportunity"]
    expected = gaps(world, crime, said)
    assert tom == {"crime": "deed", "who": "tom", "possible": bool(expected), "gaps": expected}
    assert ada["gaps"] == [list(crime[1])]


@settings(max_examples=max(200, settings().max_examples))
@given(maps(), crimes, st.lists(claims(), min_size=2, max_size=7), st.lists(some_cards, min_size=1, max_size=3))
def test_alibis_are_held_against_every_minimal_proof(folder, world, crime, said, proofs):
    irrelevant = set(CARDS).difference([2], *proofs)
    found = rules(folder, case(world, crime, said, proofs=proofs, irrelevant=irrelevant))

    def left(cards):
        return gaps(world, crime, [claim for claim in said if claim["card"] in {1, *cards}])

    minimal = [proof for proof in proofs if not any(other < proof for other in proofs)]
    meant = {claim["card"] for claim in said if could_clear(world, crime[0], claim)}
    assert ("alibi-has-gap" in found) == any(left(proof) and meant & {1, *proof} for proof in minimal)
    assert ("culprit-has-alibi" in found) == (not left(CARDS))
    assert ("irrelevant-card-clears" in found) == (not left(CARDS) and bool(left(set(CARDS) - irrelevant)))


@given(maps(), st.lists(claims(vague=False), max_size=3), st.lists(claims(vague=False), max_size=2))
def test_every_pair_of_stays_leaves_time_for_the_way(folder, world, said, timeline):
    timeline = [event | {"mark": None} for event in timeline]
    found = rules(folder, case(world, ("a", (0, LAST), 1), said, timeline=timeline))
    pairs = [*combinations(said, 2), *combinations(timeline, 2)]
    assert ("two-places-at-once" in found) == any(too_far(world, *pair) for pair in pairs)
    clashes = any(too_far(world, claim, event) for claim in said for event in timeline)
    assert ("claim-contradicts-timeline" in found) == clashes
