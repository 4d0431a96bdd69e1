"""The rulebook, the questionnaire and the solution as cards of the deck's size. A back tells only what its card is."""

from sherlock_tools.files.locales import direction
from sherlock_tools.render.documents import prose, templates
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.engine.tasks import Booklet, Face

# What each document's cards are called, in the wording and in the names of exported pictures.
STACKS = {"rulebook": "rules", "questionnaire": "questions", "solution": "solution"}
# In millimetres from the cut.
_TOP, _SIDE, _BOTTOM = 9.6, 4, 3.6


def on_cards(run: PrintRun, booklet: Booklet) -> Booklet:
    """From one that was made for pages of the size of a card with its bleed."""
    bleed = run.options.bleed
    label = "".join(f"\\{ord(sign):06x}" for sign in run.wording.say(f"stack_{STACKS[booklet.name]}"))
    css = (
        f"@page {{ margin: {_TOP + bleed}mm {_SIDE + bleed}mm {_BOTTOM + bleed}mm !important;"
        f'@top-left {{ content: "{label}"; padding-top: {bleed}mm }} @top-right {{ padding-top: {bleed}mm }} }}'
    )
    return booklet._replace(scales=(1,), style="booklet-cards", css=css)


def backs(run: PrintRun, name: str, total: int) -> tuple[Face, ...]:
    """For a document that came to so many cards."""
    case, words, stack = run.case_file.case, run.wording, STACKS[name]
    values = {
        "title": prose.line(case, case.title),
        "stack": prose.line(None, words.say(f"stack_{stack}")),
        "when": prose.line(None, words.say(f"stack_{stack}_when")),
        "total": total,
    }
    pages = templates.fill(run.case_file, [("booklet-back.html", values | {"number": at + 1}) for at in range(total)])
    classes = f"lid of-{stack} {direction(words.language)}"
    face = Face(0, ("title",), classes, case.language, run.options.card, run.options.bleed, 10, smallest_type=5)
    cramped = face._replace(classes=f"{classes} cramped")
    return tuple(face._replace(html=page, plainer=cramped._replace(html=page)) for page in pages)
