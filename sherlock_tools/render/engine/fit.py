"""The size of a face's type and of its picture. Each try is laid out and measured, and the next follows from that."""

from sherlock_tools.render.engine import measure
from sherlock_tools.render.engine.room import Room
from sherlock_tools.render.engine.tasks import Face, Fit

_STEP = 0.5
# Type has one size above the usual one, so that the cards of a deck match. A style sheet's --growth may give another.
_GROWTH = 1.15
# In millimetres: what stays free under the text, and what is too little to be worth spreading out.
_CAUTION, _LEAST_SPARE = 1.5, 4
# How much a portrait grows on a card that has little to say, and the room that this must leave.
_MORE_PORTRAIT, _LEFT_BY_PORTRAIT = 9, 4


def first(face: Face) -> Fit:
    """The likeliest. Beside a picture, type seldom has room to grow."""
    return Fit(_rounded(face.usual_type * _GROWTH) if face.grows and not face.shape else face.usual_type, face.picture)


def filling(face: Face, tried: Fit, room: Room) -> Fit:
    """From the first try: type grows into room that no picture wants, and what is still left is spare."""
    picture = min(face.picture, room.width / face.shape) if face.shape else face.picture
    free, usual = room.free + tried.picture - picture, face.usual_type

    def height(size: float) -> float:
        """The area of a text goes with the square of its size."""
        return room.words * (size / tried.type_size) ** 2

    larger = _rounded(usual * (room.growth or _GROWTH))
    # Larger type must not break a verse, a list or a table whose lines all fit at the usual size.
    shares = [width / tried.type_size for width in room.unbroken]
    widest = max((share for share in shares if share * usual <= 1.05), default=0)
    for size in (larger, usual):
        spare = free + room.words - height(size) - _CAUTION
        if size == tried.type_size and spare < _LEAST_SPARE and free >= 0 and (size == usual or widest * size <= 1):
            return Fit(size, picture)
        if spare >= 0 and (size == usual or widest * size <= 0.95):
            is_posed = "posed" in face.classes.split() and picture and spare > _MORE_PORTRAIT + _LEFT_BY_PORTRAIT
            more = _MORE_PORTRAIT if is_posed else 0
            return Fit(size, picture + more, spare - more)
    return Fit(usual, picture)


def tighter(face: Face, fit: Fit, spill: measure.Spill) -> Fit:
    """What to try next. The picture gives way before the type does, and takes back the room that smaller type frees."""
    depth = spill.depth / measure.PX_PER_MM
    # What is only there to fill the card goes first.
    if fit.spare and depth and not spill.wide and (depth < fit.spare or fit.type_size <= face.usual_type):
        return fit._replace(spare=max(0, fit.spare - depth - 1))
    if fit.type_size > face.usual_type:
        return fit._replace(type_size=face.usual_type)
    lacking = depth - (fit.picture - face.least_picture)
    can_shrink = fit.picture > face.least_picture and depth and not spill.wide
    if can_shrink and (lacking < 0 or fit.type_size == face.smallest_type):
        return Fit(fit.type_size, max(face.least_picture, fit.picture - max(depth + 0.01, fit.picture / 50)))
    # Some sizes need no trying.
    enough = fit.type_size / (1 + max(0, lacking) / face.size.height) ** 0.5
    return Fit(max(face.smallest_type, min(fit.type_size - _STEP, _rounded(enough))), fit.picture)


def _rounded(size: float) -> float:
    return round(size / _STEP) * _STEP
