"""A proof as a tree of "all of", "any of" and "some of", and back as the text that the files hold."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from sherlock_tools.case.expression import AtLeast, Expression, Malformed, parse


class Proof(BaseModel):
    """A group has `parts`, and a `mark` of its own. A card or deduction has its `mark` or, if there is none, a `name`.

    One that is to be made has the section in `make`, and its `words`. The whole has the `text` that it was read from.
    """

    make: Literal["cards", "deductions"] | None = None
    words: str | None = None
    text: str | None = None
    kind: Literal["all", "any", "some"] | None = None
    least: int | None = None
    parts: list["Proof"] | None = None
    mark: str | None = None
    name: str | None = None

    def leaves(self) -> list["Proof"]:
        """Its cards and deductions, however deep."""
        return [self] if self.parts is None else [leaf for part in self.parts for leaf in part.leaves()]


def as_tree(text: str, mark_of: Callable[[str], str | None]) -> Proof:
    """A text that cannot be read stays whole, as one name."""

    def tree(expression: Expression, own: str) -> Proof:
        if not isinstance(expression, AtLeast):
            mark = mark_of(str(expression))
            return Proof(mark=mark) if mark else Proof(name=str(expression))
        parts = [tree(operand, f"{own}.{at}") for at, operand in enumerate(expression.operands)]
        if expression.least == len(parts):
            return Proof(mark=own, kind="all", parts=parts)
        if expression.least == 1:
            return Proof(mark=own, kind="any", parts=parts)
        return Proof(mark=own, kind="some", least=expression.least, parts=parts)

    try:
        return tree(parse(text, str), "group")
    except Malformed:
        return Proof(name=text)


def as_text(proof: Proof, name_of: Callable[[str], str]) -> str:
    """Empty groups are left out, and so is a mark whose name is empty."""
    return _written(proof, name_of)[0]


def _written(proof: Proof, name_of: Callable[[str], str]) -> tuple[str, bool]:
    """The text, and whether it needs brackets among others."""
    if proof.parts is None:
        return name_of(proof.mark) if proof.mark else proof.name or "", False
    parts = list(dict.fromkeys(written for part in proof.parts if (written := _written(part, name_of))[0]))
    if len(parts) < 2:
        return parts[0] if parts else ("", False)
    if proof.kind == "some":
        return f"{min(max(proof.least or 1, 1), len(parts))} of ({', '.join(text for text, _ in parts)})", False
    joint = " or " if proof.kind == "any" else " and "
    return joint.join(f"({text})" if is_chain else text for text, is_chain in parts), True
