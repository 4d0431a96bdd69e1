"""YAML that parses, but not into what was typed."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from sherlock_tools.core.findings import Finding, Fix, Place, RetypeLine, Rule
from sherlock_tools.core.phrases import quoted
from sherlock_tools.files.plain_text import CONTROL
from sherlock_tools.files.yaml.quotes import quote
from sherlock_tools.files.yaml.tree import Node

MISREAD_TEXT = Rule(
    "misread-text",
    "error",
    "A text that YAML would cut short or alter: at a `#`, a comma inside braces, a bracket or a backslash.",
    "The card would print without some of its words, and nobody would notice until the game.",
    failing="intro: Meet me in room #4",
    passing='intro: "Meet me in room #4"  # A real comment.',
)
DOUBTFUL_TEXT = Rule(
    "doubtful-text",
    "warning",
    "A text that YAML may have misread: options split at a comma, a `#` in mid-sentence, or a leading `&word`.",
    "Only you know which was meant, and the wrong reading would be printed.",
    failing='questions:\n  - {id: who, text: "Who?", options: [Rex, the dog, Tom]}\n'
    "solution: {story: Rex., answers: {who: {answer: a, needs: crumbs and basket}}}",
    passing='questions:\n  - {id: who, text: "Who?", options: ["Rex, the dog", Tom]}\n'
    "solution: {story: Rex., answers: {who: {answer: a, needs: crumbs and basket}}}",
)

_COMMENT = re.compile(r"( +|\t+|\n +)(#[^\n]*)")
# After a finished sentence, or as a sentence of its own, a comment breaks into nothing.
_ENDED = re.compile(r"[.!?…。！？][\"'”’»)*]*$")
_REMARK = re.compile(r"#+ (?:[A-Z]\w* .*[.!?]|(?i:to-?do|fixme|note:).*)")
_DROPPED_ITEM = re.compile(r" *, +(#\d[^\n]*)")
PATH_ESCAPE = re.compile(
    r'\b[C-Zc-z]:\\[a-z_NLP]{2}|^"[^"\\]*\\[^\\"u].*\.(?:png|jpe?g|svg|gif|webp|css|csv|xlsx|ods|[ot]tf)"$'
)
# Nothing of these is printed, and a name that was cut short is found to be unknown.
_NAME_KEYS = ("id", "needs", "answer", "kind", "language", "note")


class Misreadings:
    """Finds them in the text of one file."""

    def __init__(self, source: str, is_json: bool) -> None:
        self.source = source
        self.is_json = is_json

    def in_text(self, node: Node, key: str | int, *, prints: bool) -> Iterator[Finding]:
        """The findings for one text that YAML read otherwise than it was meant."""
        if node.style == '"':
            yield from self._backslashes(node)
        elif not node.style and node.end and (comment := _COMMENT.match(self.source, node.end)):
            yield from self._comment(node, key, comment, prints)
        if node.style in ("", ">") and "\n" in self._typed(node):
            yield from self._folded(node, key)
        if node.idle_anchor and not node.style and key not in _NAME_KEYS:
            cause = f'YAML takes "&{node.idle_anchor}" for an anchor, and leaves it out of the text.'
            cure = f"Remove it or, if it is text, use quotes:\n{self._with(node, quote(self._typed(node)))}"
            yield DOUBTFUL_TEXT.at(node.place, cause, cure)

    def not_text(self, node: Node, is_proof: bool) -> tuple[str, Finding] | None:
        """For a list or mapping that stands where text should: what was typed, if that is one line."""
        typed = self._typed(node)
        if self.is_json or not typed or "\n" in typed or not self._line_start(node).strip():
            return None
        is_key = node.pairs is not None and not node.style
        sign = "the colon in this text as the end of a key" if is_key else f"{quoted(typed[0])} as a list"
        cure = f"If it is one text, put it in quotes:\n{self._with(node, quote(typed))}"
        fix = self._fix(node, quote(typed), is_certain=not is_proof and len(node.items or ()) < 2)
        if is_proof and node.items:
            joined = " and ".join(item.text for item in node.items)
            cure = f'Join the names with "and" if all are needed, or with "or":\n{self._with(node, joined)}'
            fix = self._fix(node, joined, is_certain=len(node.items) == 1)
        return typed, MISREAD_TEXT.at(node.place, f"YAML reads {sign}, but a text belongs here.", cure, fix)

    def in_braces(self, node: Node, of_lists: bool) -> tuple[list[tuple[Node, Node]], list[Finding]]:
        """The pairs of a mapping in braces, as they were meant."""
        pairs: list[tuple[Node, Node]] = []
        findings: dict[int, Finding] = {}
        for key, value in node.pairs or ():
            bare = value.is_scalar and not value.text and ":" not in self.source[key.end : value.end + 1]
            if bare and not key.style and (tight := re.fullmatch(r"([^\W\d][\w-]*):(.+)", key.text)):
                pairs.append((Node(key.place, tight[1]), Node(key.place, tight[2])))
                mended = self._with(node, re.sub(r"([{,]\s*[\w-]+:)(?=\S)", r"\1 ", self._typed(node)))
                findings[0] = MISREAD_TEXT.at(node.place, "A key's colon needs a space after it.", f"Write:\n{mended}")
            elif bare and pairs and (before := pairs[-1][1]).text and before.end and not before.style:
                whole = Node(before.place, self.source[before.start : key.end], start=before.start, end=key.end)
                pairs[-1] = (pairs[-1][0], whole)
                mended = self._with(whole, f"[{whole.text}]" if of_lists else quote(whole.text))
                cure = f"Put {'the options in brackets' if of_lists else 'the text in quotes'}:\n{mended}"
                fix = self._fix(whole, f"[{whole.text}]" if of_lists else quote(whole.text), is_certain=False)
                findings[len(pairs)] = MISREAD_TEXT.at(
                    whole.place, "Inside braces, YAML ends this at its comma.", cure, fix
                )
            else:
                pairs.append((key, value))
        return pairs, list(findings.values())

    def in_brackets(self, node: Node) -> Iterator[Finding]:
        """A card written as #6 takes the rest of its line with it."""
        for item in node.items or () if node.style else ():
            if dropped := _DROPPED_ITEM.match(self.source, item.end):
                cause = f"YAML takes {quoted(dropped[1])} for a comment, and leaves it out of the list."
                yield MISREAD_TEXT.at(item.place, cause, 'Leave out the "#" or, for a real comment, type "# ".')

    def _folded(self, node: Node, key: str | int) -> Iterator[Finding]:
        typed = self._typed(node)
        if isinstance(key, int) and not node.style and (dash := re.search(r"\n *- (.*)", typed)):
            place = Place(node.place.file, node.place.line + typed.count("\n", 0, dash.start(1)))
            cause = "This item is indented further than the one above, so YAML joins the two into one."
            yield MISREAD_TEXT.at(place, cause, f"Line up the dashes:\n{self._line_start(node)}{dash[1]}")
        elif re.search(r"\| *\n *\|", typed) and "|\n" not in node.text.rstrip():
            cause = "Without a bar after the key, YAML joins the rows of this table into one line."
            yield MISREAD_TEXT.at(node.place, cause, f"Start the text so:\n{self._line_start(node)}|")

    def split_options(self, node: Node) -> Iterator[Finding]:
        """The findings for options in brackets that a comma of their own has cut in two."""
        items = node.items or []
        if not node.style or not all(item.is_scalar and item.text for item in items):
            return
        for before, item in pairwise(items):
            mid_sentence = items[0].text[0].isupper() and item.text.split(" ")[0].islower() and item.text[0].islower()
            mid_number = item.start == before.end + 1 and before.text[-1].isdigit() and item.text[0].isdigit()
            spaced = ", " in self._typed(node) or len(item.text) > 2
            if not (before.style or item.style) and (mid_sentence or (mid_number and spaced)):
                whole = Node(before.place, start=before.start, end=item.end)
                cause = f"The comma makes {quoted(before.text)} and {quoted(item.text)} two options."
                cure = "If that is right, put each in quotes. If they are one option, write:\n"
                yield DOUBTFUL_TEXT.at(before.place, cause, cure + self._with(whole, quote(self._typed(whole))))
                return

    def _comment(self, node: Node, key: str | int, comment: re.Match[str], prints: bool) -> Iterator[Finding]:
        gap, dropped = comment[1], comment[2].rstrip()
        if gap[0] == "\n" and (not node.text or len(gap) - 1 < node.place.column - 1 - len(str(key))):
            return
        numbered = re.match(r"#\d", dropped)
        doubtful = re.match(r"#[^\s#]|# \d" if gap == " " else r"#\w*\d", dropped)
        is_apart = gap != " " or _ENDED.search(node.text) or _REMARK.fullmatch(dropped)
        if (numbered or doubtful or (prints and node.text and not is_apart)) and (
            key not in _NAME_KEYS or (numbered and not node.text)
        ):
            whole = Node(node.place, start=node.start, end=comment.end())
            meant = dropped.replace("#", "") if key in _NAME_KEYS else quote(f"{node.text} {dropped}".strip())
            mended = self._with(whole, meant if node.text else f" {meant}")
            cause = f"YAML takes {quoted(dropped)} for a comment, and leaves it out of the text."
            cure = f'A real comment starts with two spaces and "# ". If it is none, write:\n{mended}'
            # Only the writer knows whether it is a comment, and one that printed could give the case away.
            is_certain = key == "needs" and dropped[1:].isdecimal()
            fix = self._fix(whole, meant if node.text else f" {meant}", is_certain=is_certain)
            yield (MISREAD_TEXT if numbered or not node.text else DOUBTFUL_TEXT).at(node.place, cause, cure, fix)

    def _backslashes(self, node: Node) -> Iterator[Finding]:
        typed = self._typed(node)
        if "\\" not in typed:
            return
        sure = CONTROL.search(node.text) or re.search("\r(?!\n)|\v", node.text) or PATH_ESCAPE.search(typed)
        if sure or re.search(r"\w\\t[a-z]{2}", typed):
            cause = "Between double quotes, a backslash and the letter after it become an invisible character."
            mended = json.dumps(typed[1:-1], ensure_ascii=False) if self.is_json else quote(typed[1:-1])
            cure = f"To keep the backslash, write:\n{self._with(node, mended)}"
            yield (MISREAD_TEXT if sure else DOUBTFUL_TEXT).at(
                node.place, cause, cure, self._fix(node, mended, is_certain=False)
            )

    def _fix(self, node: Node, replacement: str, *, is_certain: bool) -> Fix | None:
        start = node.start - node.place.column + 1
        line = self.source[max(start, 0) : node.end + 2000].partition("\n")[0]
        if start < 0 or start + len(line) < node.end:
            return None
        mended = line[: node.start - start] + replacement + line[node.end - start :]
        return Fix("Keep this as text", (RetypeLine(node.place.line, line, mended),), is_certain)

    def _typed(self, node: Node) -> str:
        return self.source[node.start : node.end]

    def _line_start(self, node: Node) -> str:
        return self.source[max(node.start - 200, node.start - node.place.column + 1, 0) : node.start]

    def _with(self, node: Node, replacement: str) -> str:
        """The node's line, with this in its place."""
        return self._line_start(node) + replacement + self.source[node.end : node.end + 200].partition("\n")[0]
