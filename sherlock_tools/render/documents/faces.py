"""The fronts and backs of cards. Their templates are given only what a player sees."""

import re
from collections.abc import Sequence
from functools import reduce
from typing import Any

from sherlock_tools.case import kinds, markup
from sherlock_tools.case.model import Card
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import length, one_or_more
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.files.locales import direction
from sherlock_tools.render.documents import authors, card_pictures, card_text, omissions, prose, templates
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.engine import diagnostics
from sherlock_tools.render.engine.tasks import Face
from sherlock_tools.render.images.pictures import Need, Picture
from sherlock_tools.render.options import CARDS, Size

USUAL_TYPE = 10
# The margin inside a card, and the share of its height below which a picture does not shrink.
_MARGIN, _LEAST_PICTURE = 4, 0.26
# No card holds more than this. The rest would only slow down the measuring.
_MOST_LINES, _MOST_CHARACTERS = 100, 6000

# The height of a large portrait for each point of the usual type, and the kinds that have only a small one.
_PORTRAIT, _UNPOSED = 2.4, ("document", "note", *kinds.OBJECT_KINDS)
# In smaller type than this, an object's ornaments give way to its words.
_LEAST_WITH_ORNAMENTS = 9

# A face's arrangements, from the finest to the plainest, each with the values for its template.
Order = list[tuple[Face, dict[str, Any]]]


def fronts(run: PrintRun, cards: Sequence[Card]) -> list[Face]:
    """The fronts of these cards, ready to be laid out."""
    case, options = run.case_file.case, run.options
    # Not by number, which two cards of a faulty case can share.
    positions = {id(card): position for position, card in enumerate(case.cards)}
    orders = []
    for card in cards:
        key = ("cards", positions[id(card)])
        size = options.card.turned if card.landscape else options.card
        pictures = [found for each, _ in one_or_more((*key, "image"), card.image) if (found := run.picture(*each))]
        if pictures and card.fill:
            covered = Size(size.width * (card.part or (1, 1))[1], size.height)
            run.findings += diagnostics.cropping(run.case_file, card.number, key, pictures[0].shape, covered)
        orders.append(_front(run, card, pictures, size, case.language, key))
    return _filled(run, "card.html", orders)


def sample(run: PrintRun, card: Card, picture: Picture | None, language: str) -> Face:
    """For the rulebook: a card that is not from the deck, made like those that are."""
    return _filled(run, "card.html", [_front(run, card, [picture] if picture else [], CARDS["poker"], language)[:1]])[0]


def backs(run: PrintRun, cards: Sequence[Card]) -> list[Face]:
    """The backs of these cards, which differ only in their numbers."""
    case, options = run.case_file.case, run.options
    picture = run.picture("look", "back")
    title, cut = _within_reason(case.title)
    values = {"title": prose.line(case, title), "picture": picture and picture.url}
    classes = f"back {direction(case.language)}{' fill' if picture else ''}"
    # The title is set in 1.3 em over a picture, and otherwise in 1.65 em or more, so it stays above 8 points.
    face = Face(
        0,
        ("title",),
        classes,
        case.language,
        options.card,
        options.bleed,
        _usual_type(options.card),
        smallest_type=6.5 if picture else 5,
        cut=cut,
    )
    orders = [[(face._replace(number=card.number), {"card": {"number": card.number}, **values})] for card in cards]
    return _filled(run, "back.html", orders)


def _front(run: PrintRun, card: Card, pictures: list[Picture], size: Size, language: str, key: KeyPath = ()) -> Order:
    """Without a `key`, the card is no card of the deck: it has no bleed, and its type does not grow."""
    case, bleed = run.case_file.case, run.options.bleed if key else 0
    speaker, portrait = case.speaker_of(card), _portrait(run, card)
    (title, text, frame), cuts = zip(
        *(_within_reason(part or "") for part in (card.title, card.text, card.framed)), strict=True
    )
    fields, cut = _fields_within_reason(card.printed_fields)
    fill = card.fill and len(pictures) == 1
    # Under a picture that fills the card, there is no object to draw.
    is_object = card.kind in kinds.OBJECT_KINDS and not fill
    # A case's own template has its own idea of where words may go.
    grows = bool(key) and not fill and not _has_own_template(run)
    shown = {
        "number": card.number,
        "kind": card.kind,
        "fill": fill,
        "landscape": card.landscape,
        "picture": pictures[0].url if pictures else None,
        "slice": card_pictures.layers(pictures[0], card.part, size, bleed) if fill and card.part else [],
        "speaker": prose.inline(case, (markup.Span(speaker),)),
        "portrait": portrait and portrait.url,
        "title": prose.line(case, title) or prose.inline(case, (markup.Span(speaker),)),
        "fields": card_text.fields(case, fields),
        "text": card_text.text(case, card, text),
        "framed": prose.line(case, frame),
    }
    looks = {
        card.kind: is_object or card.kind not in kinds.OBJECT_KINDS,
        "object": is_object,
        "fill": fill,
        "landscape": card.landscape,
        "pictured": bool(pictures),
        "spaced": grows and not is_object,
        "headlined": any(isinstance(block, kinds.Heading) for block in kinds.blocks(text, card.kind)[:1]),
    }
    looks["untitled"] = not shown["title"] and not portrait
    dressed, variables = authors.dress(run, card)
    classes = ["front", *(name for name in looks if looks[name]), *dressed, run.style.shareable, direction(language)]
    bare = Face(card.number, key, " ".join(classes), language, size, bleed, _usual_type(size), grows=grows)
    bare = bare._replace(cut=sum(cuts) + cut, is_draft=case.draft and bool(key), variables=variables)
    _reserve(run, card, pictures, size)
    order: Order = []
    for face, placed in _arrangements(bare, card.kind, pictures, fill, has_portrait=bool(portrait)):
        is_posed = "posed" in face.classes.split()
        if portrait and is_posed and face.picture:
            run.pictures.reserve(portrait, Need(Size(face.picture, face.picture), cover=True))
        values = {"title": prose.line(case, case.title), "object": is_object, "posed": is_posed}
        order.append((face, values | {"card": shown | {"pictures": placed}}))
    return order


def _arrangements(
    face: Face, kind: str, pictures: list[Picture], fill: bool, *, has_portrait: bool
) -> list[tuple[Face, list[dict[str, str]]]]:
    """From the finest to the plainest, each with the places of its pictures."""
    space, least = face.size.grown(-_MARGIN), face.size.height * _LEAST_PICTURE
    keeps_type = face._replace(smallest_type=face.usual_type)
    if fill:
        return [(face._replace(picture=space.height, least_picture=least), [])]
    ways: list[tuple[Face, list[dict[str, str]]]] = []
    if pictures:
        for placed, height, lowest in card_pictures.grids(pictures, space, least):
            each = face if lowest <= least else keeps_type
            ways.append((each._replace(picture=height, least_picture=lowest, shape=space.width / height), placed))
    elif kind == "id-card" or (has_portrait and kind not in _UNPOSED):
        # On its side, an identity card has the portrait beside its words.
        height = 0 if kind == "id-card" and face.size.width > face.size.height else _PORTRAIT * face.usual_type
        posed = (face if kind == "id-card" else keeps_type)._replace(classes=f"{face.classes} posed")
        ways.append((posed._replace(picture=height, least_picture=height * 0.73), []))
    if not (pictures or kind == "id-card"):
        ways.append((face, []))
    if kind in kinds.OBJECT_KINDS:
        last, placed = ways.pop()
        ways.append((last._replace(smallest_type=_LEAST_WITH_ORNAMENTS), placed))
        ways.append((last._replace(classes=f"{last.classes} dense"), placed))
    return ways


def _portrait(run: PrintRun, card: Card) -> Picture | None:
    ids = (id for id in run.case_file.case.cast if card.speaker and fold(id) == fold(card.speaker))
    return run.picture("cast", next(ids, ""), "portrait")


def _reserve(run: PrintRun, card: Card, pictures: list[Picture], size: Size) -> None:
    """So that a drawing is drawn once, at whatever sizes it prints."""
    for picture in pictures:
        if not card.fill:
            run.pictures.reserve(picture, Need(size.grown(-_MARGIN)))
        elif card.part:
            whole = Size(size.width * card.part[1], size.height).grown(run.options.bleed)
            run.pictures.reserve(picture, Need(whole, cover=True))


def _has_own_template(run: PrintRun) -> bool:
    file, name = run.case_file, run.case_file.case.look.templates
    folder = file.assets.look_up(name, file.place("look", "templates"), folder=True) if name else None
    return bool(folder and (folder / "card.html").exists())


def _filled(run: PrintRun, template: str, orders: list[Order]) -> list[Face]:
    wanted = [(template, values) for order in orders for _, values in order]
    pages = iter(templates.fill(run.case_file, wanted) if orders else [])
    faces = []
    for order in orders:
        ways = [face._replace(html=next(pages)) for face, _ in order]
        faces.append(reduce(lambda plainer, face: face._replace(plainer=plainer), reversed(ways)))
        if template == "card.html" and _has_own_template(run) and ways[0].key:
            run.findings += omissions.left_out(run.case_file, ways[0].key, order[0][1], ways[0].html)
    return faces


def _usual_type(card: Size) -> float:
    """Type grows with a larger card, in half points."""
    scale = min(1.5, *(side / usual for side, usual in zip(sorted(card), CARDS["poker"], strict=True)))
    return round(2 * USUAL_TYPE * max(1, scale)) / 2


def _within_reason(text: str) -> tuple[str, int]:
    """The part of a text that is worth laying out, and the number of words after it."""
    kept = "\n".join(re.sub(r"\n\s*\n", "\n\n", text.strip())[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
    return kept, max(length(text) - length(kept), int(len(kept) == _MOST_CHARACTERS))


def _fields_within_reason(fields: list[tuple[str, str]]) -> tuple[list[tuple[str, str]], int]:
    """The same for a card's fields."""
    kept: list[tuple[str, str]] = []
    for label, text in fields[:_MOST_LINES]:
        if sum(len(part) for pair in kept for part in pair) < _MOST_CHARACTERS:
            kept.append((_within_reason(label)[0], _within_reason(text)[0]))
    words = [sum(length(part) for pair in pairs for part in pair) for pairs in (fields, kept)]
    return kept, words[0] - words[1]
