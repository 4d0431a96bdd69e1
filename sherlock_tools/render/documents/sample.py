"""The card that the rulebook explains: the case's own, or one that suits its theme."""

from typing import Any

from markupsafe import Markup

from sherlock_tools.case import markup
from sherlock_tools.case.model import Card
from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.render.documents import faces
from sherlock_tools.render.documents.print_run import SAMPLE_PICTURE, PrintRun
from sherlock_tools.render.engine.renderer import framed
from sherlock_tools.render.engine.tasks import Fit
from sherlock_tools.render.images.pictures import Need, Picture

_PARTS = ("title", "text", "framed")


def values(run: PrintRun) -> dict[str, Any]:
    """For the template: the card, and which of the parts that the rulebook points at it has."""
    case = run.case_file.case
    if own := case.sample:
        card, language = Card(title=own.title, text=own.text, framed=own.framed), case.language
        picture = run.picture("sample", "image")
    else:
        (card, picture), language = _of_theme(run), run.wording.language
    face = faces.sample(run, card, picture, language)
    has = {"picture": picture, "frame": card.framed, "shareable": markup.parse(card.text or "").starred}
    return {
        "sample": Markup(framed(face, Fit(9.5, SAMPLE_PICTURE.height if picture else 0))),
        "sample_has": [part for part, there in has.items() if there],
    }


def _of_theme(run: PrintRun) -> tuple[Card, Picture]:
    words, theme = run.wording, run.case_file.case.look.theme
    # The plain sample, in the case's own words, keeps the picture that they were written for.
    art = f"sample-{theme}" if words.phrases.get(f"sample_{theme}_text") == words.phrases["sample_text"] else "sample"
    title, text, frame = (words.say(f"sample_{part}") for part in _PARTS)
    picture = run.pictures.load(TEMPLATES / "art" / f"{art}.svg", Need(SAMPLE_PICTURE), run.case_file.place("look"))
    return Card(title=title, text=text, framed=frame), picture
