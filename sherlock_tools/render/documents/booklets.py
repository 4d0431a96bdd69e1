"""The documents that players read before the end. Their templates are given no tag, answer, id or note."""

from dataclasses import asdict
from typing import Any

import segno
from markupsafe import Markup

from sherlock_tools.case import texts
from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import START_CARD, Question
from sherlock_tools.core.print_rules import TEMPLATE_OMITS_PART
from sherlock_tools.files.locales import direction
from sherlock_tools.files.snapshots import printed_version
from sherlock_tools.files.wording import rules_in_words
from sherlock_tools.game.rules import Rules
from sherlock_tools.render.art.credits import SITE, credit
from sherlock_tools.render.art.ornaments import svg
from sherlock_tools.render.documents import prose, sample, templates
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.engine.tasks import Booklet
from sherlock_tools.render.options import Size

_TO_ONE_PAGE, _MOST_ON_ONE_PAGE = (1, 0.93, 0.86), 14


def cover_values(run: PrintRun) -> dict[str, Any]:
    """What the rulebook and the box tell of the case."""
    case, say = run.case_file.case, run.wording.say
    players, series = Rules.of(case).players(case), run.case_file.series
    facts = {
        "players": "–".join(map(str, dict.fromkeys((players.min, players.max)))),
        "age": case.age is not None and f"{case.age}+",
        "minutes": case.minutes,
        "difficulty": case.difficulty and say(f"difficulty_{case.difficulty}"),
    }
    cover, logo = run.picture("cover"), run.picture("logo")
    return {
        "series": prose.literal((series and series.series.name) or ""),
        "publisher": prose.literal(case.publisher or ""),
        "logo": logo and logo.url,
        "cover": cover and cover.url,
        "facts": {name: prose.line(None, str(fact)) for name, fact in facts.items() if fact},
        "authors": prose.literal(", ".join(as_list(case.authors))),
        "version": prose.literal(printed_version(run.case_file)),
        "copyright": prose.line(case, case.copyright),
        "content_warning": prose.line(case, case.content_warning),
    }


def rulebook(run: PrintRun, page: Size) -> Booklet:
    """The cover, the intro and the rules."""
    case = run.case_file.case
    players, address = Rules.of(case).players(case), run.options.base_url
    values = cover_values(run) | {
        "online": address and {"address": prose.literal(address), "code": run.pictures.ornament(_qr_code(address))},
        "copyright": _with_credit(run),
        "intro": prose.blocks(case, case.intro),
        "players": {"min": players.min, "max": players.max},
        "shareable_style": run.style.shareable,
        **sample.values(run),
    }
    made = booklet(run, "rulebook", page, values)
    if SITE in values["copyright"] and SITE not in made.html:
        cause = "The case's own rulebook.html leaves out the credit that the licence of its icons asks for."
        place = run.case_file.place("look", "templates")
        run.findings.append(TEMPLATE_OMITS_PART.at(place, cause, "Put {{ copyright }} in it, which holds the credit."))
    return made


def questionnaire(run: PrintRun, page: Size) -> Booklet:
    """The questions and their options, for pages of this size."""
    case = run.case_file.case
    questions = [
        {
            "number": number,
            "worth": worth(run, question),
            "text": prose.line(case, question.text),
            "options": [
                {"letter": option.letter, "text": prose.line(case, option.text)} for option in question.choices
            ],
        }
        for number, question in enumerate(case.questions, start=1)
    ]
    values = {
        "questions": questions,
        "version": prose.literal(printed_version(run.case_file)),
        "code": run.case_file.code,
        "card_numbers": [card.number for card in case.deck if card.number != START_CARD],
    }
    made = booklet(run, "questionnaire", page, values)._replace(style="questionnaire")
    return made._replace(scales=_TO_ONE_PAGE) if len(questions) <= _MOST_ON_ONE_PAGE else made


def for_bundle(run: PrintRun, page: Size, extras: tuple[str, ...]) -> dict[str, Booklet]:
    """Single pages: how to print the bundle, which has these `extras`, and those that cover up its secrets."""
    values = cover_values(run) | {"extras": list(extras), "copyright": _with_credit(run)}
    pages = {part: booklet(run, "bundle", page, values | {"part": part}) for part in ("guide", "stop", "blank")}
    return {part: each._replace(scales=_TO_ONE_PAGE, style="bundle", is_piece=True) for part, each in pages.items()}


def booklet(run: PrintRun, name: str, page: Size, values: dict[str, Any]) -> Booklet:
    """Fills a booklet's template with these values, and those that every booklet has."""
    case, words = run.case_file.case, run.wording
    rules = Rules.of(case)
    shared = {
        "name": name,
        "title": prose.line(case, case.title),
        "plain_title": texts.plain(case, case.title),
        "language": case.language,
        "case_direction": direction(case.language),
        "direction": direction(words.language),
        "small": page.width < 170,
        "on_cards": page == run.options.card.grown(run.options.bleed),
        "rules": asdict(rules) | {"points_per_answer": rules.points_per_answer, "varies": rules.varies},
        "words": {key: prose.line(None, phrase) for key, phrase in rules_in_words(words, rules).items()},
    }
    return Booklet(name, templates.fill(run.case_file, [(f"{name}.html", shared | values)])[0], page)


def worth(run: PrintRun, question: Question) -> Markup:
    """Its points, unless all questions earn the same."""
    is_told = Rules.of(run.case_file.case).varies
    return prose.line(None, run.wording.say("question_worth", points=question.points)) if is_told else Markup()


def _qr_code(address: str) -> bytes:
    rows = list(segno.make_qr(address, error="m").matrix_iter(border=4))
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    side = len(rows)
    shapes = f'<path d="M0 0h{side}v{side}H0z" fill="#fff"/><path d="{dark}"/>'
    return svg(side, side, shapes)


def _with_credit(run: PrintRun) -> Markup:
    """The icons' credit goes with the copyright, so that a case's own template prints it too."""
    case = run.case_file.case
    lines = prose.line(case, case.copyright), prose.literal(credit(run.case_file, run.wording))
    return Markup("<br>").join(filter(None, lines))
