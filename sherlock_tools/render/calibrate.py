"""A sheet that shows how far a printer's backs miss their fronts, and whether it scales the page."""

from sherlock_tools.render import impose, press, prose, style, templating, wording
from sherlock_tools.render.options import Options
from sherlock_tools.render.sheets import Spot


def sheet(options: Options, language: str) -> bytes:
    engine, words, paper = press.weasyprint(), wording.shipped(language), options.paper
    values = {
        "words": {name: prose.line(None, phrase) for name, phrase in words.phrases.items()},
        "width": paper.width,
        "height": paper.height,
        "offset": "{:g},{:g}".format(*options.back_offset) if any(options.back_offset) else "",
    }
    [html] = templating.fill(None, [("calibrate.html", values)])
    fonts = press.font_configuration()
    sheets = [engine.CSS(string=style.shipped_fonts(), font_config=fonts)]
    book = impose.Book()
    front, back = book.forms(engine.HTML(string=html).write_pdf(font_config=fonts, stylesheets=sheets))
    right, down = options.back_offset
    book.bookmark(words.say("calibrate"))
    book.page(paper, [(front, Spot(paper.width / 2, paper.height / 2))])
    book.page(paper, [(back, Spot(paper.width / 2 + right, paper.height / 2 - down))])
    return book.finish(words.say("calibrate"), language, options.flip)
