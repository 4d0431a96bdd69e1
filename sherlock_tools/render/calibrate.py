"""A sheet that shows how far a printer's backs miss their fronts, and whether it scales the page."""

from sherlock_tools.files import phrasebook
from sherlock_tools.render import style
from sherlock_tools.render.documents import prose, templates
from sherlock_tools.render.engine import renderer
from sherlock_tools.render.imposition import impose
from sherlock_tools.render.imposition.sheets import Spot
from sherlock_tools.render.options import Options


def sheet(options: Options, language: str) -> bytes:
    """The PDF: a front, and a back that is moved by the offset found so far."""
    words, paper = phrasebook.built_in(language), options.paper
    values = {
        "words": {name: prose.line(None, phrase) for name, phrase in words.phrases.items()},
        "width": paper.width,
        "height": paper.height,
        "offset": "{:g},{:g}".format(*options.back_offset) if any(options.back_offset) else "",
    }
    [html] = templates.fill(None, [("calibrate.html", values)])
    book = impose.Book()
    front, back = book.forms(renderer.plain_pdf(html, style.shipped_fonts()))
    right, down = options.back_offset
    book.bookmark(words.say("calibrate"))
    book.page(paper, [(front, Spot(paper.width / 2, paper.height / 2))])
    book.page(paper, [(back, Spot(paper.width / 2 + right, paper.height / 2 - down))])
    return book.finish(words.say("calibrate"), language, options.flip)
