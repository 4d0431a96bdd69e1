"""Made-up cases for tests: random small ones, and large ones of a given shape."""

from hypothesis import strategies as st


def bare_case(cards, answers, deductions=(), *, irrelevant=(), min_discards=0, options=3):
    """Card n has the id cn. `answers` holds each question's answer without its `answer`, which is the first option."""
    return {
        "format": 1,
        "title": "Trial",
        "intro": "Begin.",
        "rules": {"min_discards": min_discards},
        "cards": [
            {"id": f"c{n}", "text": f"Card **w{n}**.", "relevant": n not in irrelevant} for n in range(1, cards + 1)
        ],
        "deductions": [{"id": f"d{n}", "text": f"Step {n}.", "needs": needs} for n, needs in enumerate(deductions)],
        "questions": [
            {"id": f"q{n}", "text": "Which?", "options": [f"Option {letter}" for letter in "abcdefgh"[:options]]}
            for n in range(len(answers))
        ],
        "solution": {
            "story": "The end.",
            "answers": {f"q{n}": {"answer": "a", **each} for n, each in enumerate(answers)},
        },
    }


def chain_case(length, cards=32):
    steps = ["c2 or c3", *(f"d{n} {'and' if n % 2 else 'or'} c{2 + n % (cards - 7)}" for n in range(length - 1))]
    return bare_case(
        cards, [{"needs": f"d{length - 1}"}], steps, irrelevant=range(cards - 5, cards + 1), min_discards=6
    )


def tangled_case(pairs=24):
    """Its first step puts the cards in the order that is worst for the second."""
    left, right = range(2, 2 + pairs), range(2 + pairs, 2 + 2 * pairs)
    everything = " and ".join(f"c{n}" for n in (*left, *right))
    any_pair = " or ".join(f"(c{a} and c{b})" for a, b in zip(left, right, strict=True))
    return bare_case(2 * pairs + 1, [{"needs": "d0 or d1"}], [everything, any_pair])


def trees(names):
    """A name, or (how many, operands)."""

    def gates(inner):
        operands = st.lists(inner, min_size=2, max_size=4, unique_by=lambda tree: frozenset(names_in(tree)))
        return operands.flatmap(lambda each: st.tuples(st.integers(1, len(each)), st.just(tuple(each))))

    return st.recursive(st.sampled_from(names), gates, max_leaves=7)


def names_in(tree):
    return [tree] if isinstance(tree, str) else [name for operand in tree[1] for name in names_in(operand)]


def written(tree):
    if isinstance(tree, str):
        return tree
    least, operands = tree[0], [written(operand) for operand in tree[1]]
    if least in (1, len(operands)):
        return f"({(' or ' if least == 1 else ' and ').join(operands)})"
    return f"{least} of ({', '.join(operands)})"


def holds(tree, known):
    return tree in known if isinstance(tree, str) else sum(holds(each, known) for each in tree[1]) >= tree[0]


@st.composite
def small_proofs(draw):
    """(number of cards, deductions' trees, each question's (needs or None, rules_out), min_discards)."""
    cards = draw(st.integers(4, 8))
    names = [f"c{n}" for n in (*range(2, cards + 1), 1)]
    steps = []
    for number in range(draw(st.integers(0, 3))):
        steps.append(draw(trees(list(names))))
        names.append(f"d{number}")
    answer = st.tuples(trees(names) | trees(names) | st.none(), st.dictionaries(st.sampled_from("bc"), trees(names)))
    return cards, steps, draw(st.lists(answer, min_size=1, max_size=4)), draw(st.integers(0, cards))
