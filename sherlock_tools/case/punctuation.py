"""Quotation marks, dashes and dots as a typesetter sets them in a language, from those of a keyboard."""

import re

_NARROW = "\xa0"
# Opening and closing marks, for a quotation and then for one within it.
_MARKS = {
    "„“‚‘": "de cs sk sl bg lt et is",
    "«»“”": "fr es it pt ca gl el eu",
    "«»‘’": "no nb nn",
    "«»„“": "ru uk be",
    "«»‹›": "de-ch",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "„”‘’": "hr sr",
    "»«›‹": "da",
    "””’’": "sv fi",
    "“”‘’": "en pt-br es-mx es-419",
    "「」『』": "ja zh-tw zh-hant",
}
_BY_LANGUAGE = {language: marks for marks, languages in _MARKS.items() for language in languages.split()}
# Where a dash between spaces is the long one.
_LONG_DASH = ("es", "ru", "uk", "be", "pt")
# Dots and dashes with no word beside them may be Morse code, and stay.
_SIGN = re.compile(
    r"""["']|(?<![-.])(?:-{2,3}|\.{3})(?![-.])|(?<=\S )-(?= \S)"""
    r"""|(?<=\S) (?=[?!;:]+(?:\s|$|["'»)]))|(?<=\d) (?=[%€])"""
    r"""|(?P<in_guillemets>(?:(?<=^[«‹])|(?<=[\s(—][«‹])) | (?=[»›](?!\w)))"""
)
_BEFORE_OPENING = "([{¿¡—–-/\"'“‘„«"
_ELISION = re.compile(r"(\d0s|\d\d|tis|twas|twere|em|till?|cause|cos|bout|ere|e|im|er|n|s|t|ne?)\b(?!-)", re.IGNORECASE)
_OPENING_OR_CLOSING = re.compile(r"(?P<opening>(?<!\S)'(?=\w))|(?P<doubtful>(?:s|in)['’](?= \w))|\S['’](?!\w)")


def typeset(pieces: list[str], language: str) -> list[str]:
    """`pieces` are the runs of one passage, each in its own style. What was typed as it should print stays."""
    text, tag = "".join(pieces), language.lower()
    base = tag.partition("-")[0]
    marks = _BY_LANGUAGE.get("-".join(tag.split("-")[:2])) or _BY_LANGUAGE.get(base, "“”‘’")
    pad = _NARROW if base == "fr" else ""
    signs = list(text)
    in_double = in_single = False
    for found in _SIGN.finditer(text):
        before, after = text[max(0, found.start() - 40) : found.start()], text[found.end() : found.end() + 2000]
        can_open = (not before or before[-1].isspace() or before[-1] in _BEFORE_OPENING) and bool(after[:1].strip())
        is_measure = before[-1:].isdigit()
        sign = found[0]
        if sign == '"':
            # Scripts without spaces leave nothing to go by but whether a quotation is open.
            opens = (can_open and not (in_double and before[-1:] in "-—–")) or (not in_double and after[:1].isalpha())
            if opens or in_double or not is_measure:
                sign, in_double = marks[0] + pad if opens else pad + marks[1], opens
        elif sign == "'":
            # A single quotation holds no other, unless a double one lies between them.
            if can_open and (not in_single or in_double) and not _is_elision(before, after):
                sign, in_single = marks[2], True
            elif in_single and not can_open and not after[:1].isalnum():
                sign, in_single = marks[3], False
            elif not is_measure or after[:1].isalpha():
                sign = "’"
        elif sign == " ":
            sign = _NARROW if found["in_guillemets"] else pad or sign
        elif _is_beside_a_word(before, after):
            sign = _dash(sign, before, after, base)
        signs[found.start() : found.end()] = [sign, *[""] * (len(found[0]) - 1)]
    typeset_pieces, done = [], 0
    for piece in pieces:
        typeset_pieces.append("".join(signs[done : done + len(piece)]))
        done += len(piece)
    return typeset_pieces


def _is_elision(before: str, after: str) -> bool:
    """As in the '20s, or the 'ouse: no mark further on closes it."""
    is_known = bool(_ELISION.match(after))
    if after[:2] == "n'" or not after[:1].isalnum():
        return is_known
    for mark in _OPENING_OR_CLOSING.finditer(after := after.replace("'n'", "")):
        if mark["opening"]:
            if (is_known or after[0].islower()) and not _ELISION.match(after, mark.end()):
                return True
        elif not (mark["doubtful"] and is_known):
            return False
    # A speech of several paragraphs opens each, and closes only the last.
    return is_known or (bool(before) and not before.endswith(("\n", ": ", ", "))) or after[0].islower()


def _is_beside_a_word(before: str, after: str) -> bool:
    return bool(re.search(r"\w[\"'!?,)]* ?\Z", before[-6:]) or re.match(r"\w", after))


def _dash(sign: str, before: str, after: str, language: str) -> str:
    if sign == "...":
        return "…"
    if before.rstrip()[-1:].isdigit() and after.lstrip()[:1].isdigit():
        return "–" if sign == "--" else sign  # A range; or a sum, which keeps its minus.
    is_spaced = before[-1:] == " " and after[:1] == " "
    is_long = sign == "---" or language in _LONG_DASH or (language == "en" and not is_spaced)
    return "—" if is_long else "–"
