"""What stands at the foot of an object. Stamps, seals and coins differ from card to card, and so tell nothing."""

from math import cos, sin, tau
from random import Random

from sherlock_tools.case.hands import Hand
from sherlock_tools.case.model import Card
from sherlock_tools.render.art import personal

_INKS = ("#17306e", "#1c1c1c", "#5b2a14", "#14503c", "#4a2372", "#7a1622")
_DYES = ("#b23a38", "#2f5599", "#5f3d8a", "#2c6e5f", "#8a5a14")
_BLACK, _SEPIA = "#000", "#3b2412"


def ink_of(person: int, theme: str) -> str:
    """That of their handwriting and their signature."""
    return _BLACK if theme == "ink-saver" else _INKS[person % len(_INKS)]


def signature(hand: Hand, theme: str) -> bytes:
    """For the end of a letter."""
    return svg(30, 9, _signed(hand, theme))


def foot(card: Card, hand: Hand, theme: str) -> bytes | None:
    """What the style sheets draw as --foot."""
    number, signed = card.number, _signed(hand, theme)
    dye = _BLACK if theme == "ink-saver" else _DYES[number % len(_DYES)]
    if card.kind in ("report", "id-card"):
        shapes = f'<g transform="translate(0 1)">{signed}</g><path d="M0 9.9h30" stroke="#888" stroke-width=".2"/>'
        if card.kind == "id-card" and hand.is_signed and hand.person is not None:
            mark = personal.fingerprint(hand.person)
        else:
            mark = (_arms if theme == "medieval" else _seal)(number, dye) * card.ornaments
        return svg(50, 10.4, shapes * bool(signed) + f'<g transform="translate(43 5.2)">{mark}</g>')
    if card.kind == "receipt" and card.ornaments:
        return svg(32, 6, _coins(number) if theme in ("medieval", "period", "postwar") else _bars(number))
    if card.kind == "letter" and card.ornaments and theme != "medieval":
        return svg(140, 28, f'<g transform="translate(118.4 7.3)">{_postage(number, dye)}</g>')
    return None


def _signed(hand: Hand, theme: str) -> str:
    return (
        personal.signature(hand.person, ink_of(hand.person, theme))
        if hand.is_signed and hand.person is not None
        else ""
    )


def svg(width: float, height: float, shapes: str) -> bytes:
    """A whole drawing, of shapes that are our own."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'.encode()


def _star(points: int, outer: float, inner: float, turn: float = 0) -> str:
    corners = ((turn + tau * at / (2 * points), inner if at % 2 else outer) for at in range(2 * points))
    return "M" + "L".join(f"{reach * sin(angle):.2f} {-reach * cos(angle):.2f}" for angle, reach in corners) + "z"


def _seal(number: int, dye: str) -> str:
    """A rubber stamp."""
    random = Random(number)
    rims = (_star(24, 4.8, 4.8), _star(4, 4.9, 4.9, tau / 16), _star(14, 4.9, 4.3), _star(3, 5, 5))
    dashes = " ".join(f"{random.uniform(0.25, 0.9):.2f}" for _ in range(6))
    emblem = _star(3 + number % 7, 2.1, random.uniform(0.7, 1.3), random.random())
    return (
        f'<g fill="none" stroke="{dye}"><path d="{rims[number % 4]}" stroke-width=".42"/>'
        f'<circle r="3.3" stroke-width=".6" stroke-dasharray="{dashes}"/><circle r="2.55" stroke-width=".18"/></g>'
        f'<path d="{emblem}" fill="{dye}"/>'
    )


def _arms(number: int, dye: str) -> str:
    """A shield."""
    charges = (
        "M-3.2 .9L0-2.3 3.2 .9 2.5 2.3 0-.2-2.5 2.3z",
        "M-.8-4.2h1.6v2.4h2.7v1.6H.8v4L0 4.3-.8 3.8v-4h-2.7v-1.6h2.7z",
        "M-3.5-4.2h1.6L3 1.5 2 2.8-3.5-3z",
        _star(5 + number % 3, 2.4, 1),
        "M-3.5-3h7v1.3h-7zM-3.5-.4h7L3.3.9h-6.6z",
        "M0-3.4L2.2-.3 0 2.8-2.2-.3z",
        _star(9, 2.2, 1.8),
    )
    metal = ("#d4ab4a", "#f4eedd")[number % 2]
    return (
        f'<path d="M-3.5-4.2h7v4q0 3.2-3.5 4.6Q-3.5 3-3.5-.2z" fill="{dye}" stroke="{_SEPIA}" stroke-width=".25"/>'
        f'<path d="{charges[number % 7]}" fill="{metal}"/>'
    )


def _bars(number: int) -> str:
    random, x, bars = Random(number), 0.0, ""
    while x < 31.2:
        width = random.choice((0.25, 0.25, 0.5, 0.8))
        bars, x = f"{bars}M{x:.2f} 0h{width}v6h-{width}z", x + width + random.choice((0.3, 0.3, 0.6))
    return f'<path d="{bars}" fill="#222"/>'


def _coins(number: int) -> str:
    random, total = Random(number), 2 + number % 2
    coins = "".join(
        f'<g transform="translate({16 + 6 * (at - (total - 1) / 2)} 3)" stroke="{_SEPIA}" stroke-width=".2">'
        f'<circle r="{random.uniform(2.2, 2.8):.2f}" fill="{random.choice(("#dcb95f", "#cfd0cc", "#c48a5c"))}"/>'
        f'<path d="{_star(3 + (number + at) % 7, 1.6, 0.7, random.random())}" fill="none"/></g>'
        for at in range(total)
    )
    return f'<path d="M0 3h6M26 3h6" stroke="{_SEPIA}" stroke-width=".25"/>{coins}'


def _postage(number: int, dye: str) -> str:
    random = Random(number)
    waves = "".join(f"M-11 {y}q1.2-1 2.4 0t2.4 0t2.4 0t2.4 0" for y in (-0.6, 0.6, 1.8))
    return (
        f'<g transform="rotate({random.uniform(-6, 6):.1f})">'
        '<path d="M-3.4-3.7h6.8v7.4h-6.8z" fill="#fff" stroke="#777" stroke-width=".3" stroke-dasharray=".45 .35"/>'
        f'<path d="M-2.6-2.9h5.2v5.8h-5.2z" fill="{"none" if dye == _BLACK else dye}" stroke="{dye}" '
        'stroke-width=".2"/>'
        f'<path d="{_star(3 + number % 7, 2, random.uniform(0.7, 1.3))}" fill="{dye if dye == _BLACK else "#fff"}"/>'
        f'</g><path d="{waves}" fill="none" stroke="#444" stroke-width=".2"/>'
    )
