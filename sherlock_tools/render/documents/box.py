"""What is printed on the tuck box, and the leaflet that goes in it. Neither is told a tag or an answer."""

import re

from markupsafe import Markup

from sherlock_tools.case import texts
from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import Finding
from sherlock_tools.core.print_rules import TEXT_OVERFLOW
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render.art.ornaments import svg
from sherlock_tools.render.documents import booklets, prose
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.engine.overflow import has_own_look
from sherlock_tools.render.engine.tasks import Booklet
from sherlock_tools.render.imposition import leaflet, tuck_box
from sherlock_tools.render.options import Options, Size

# The box of a poker deck, for which the style sheet is written, and the characters of a blurb that suit it.
_USUAL, _BLURB = Size(65, 90), 420
# A blurb up to this long leaves room for how the game plays, and one up to that for large type.
_BRIEF, _HOOK = 230, 135
_SHRINKING = {"front": (1, 0.88, 0.76, 0.66), "back": (1, 0.92, 0.84, 0.78), "side": (1, 0.8, 0.62, 0.45)}
_SENTENCE_END = re.compile(r"""[.!?…]["'”’»“]?(?= [^a-z]|$)|[。！？]""")
# "Mrs. Hudson" and "J. Watson" end no sentence.
_ABBREVIATION = re.compile(r"\b[A-Z][a-z]{0,3}\.$")
# A short last word of a title is kept with the one before it, if that is short too.
_LONE_WORD = re.compile(r"(?<=\w) (?=\w{1,5}$)(?<!\w{9} )")
# In points: the leaflet's type once it is reduced, and that of a small booklet.
_LEAFLET_TYPE, _SMALL_TYPE = 6.9, 9


def leaflet_thickness(case: Case) -> float:
    """In millimetres, on office paper, with its staple. A long intro adds leaves."""
    return 1.5 + len(case.intro) // 1000 / 10


def pieces(run: PrintRun, options: Options, plan: tuck_box.Plan) -> dict[str, Booklet]:
    """Each part of the sheet, to be laid out on a page of its own size."""
    case, net, say = run.case_file.case, plan.net, run.wording.say
    sizes = {"front": Size(net.width, net.height), "back": Size(net.width, net.height)}
    sizes |= {"side": Size(net.height, net.depth), "end": Size(net.width, net.depth)}
    sizes["base"] = sizes["end"]
    sizes["ground"] = net.size.grown(plan.most_bleed)
    sizes |= {} if plan.is_for_a_shop else {"glue": Size(net.height - 8, net.glue)}
    sizes |= {"note": tuck_box.NOTE} if plan.has_note else {}
    zoom = min(net.width / _USUAL.width, net.height / _USUAL.height)
    measures = {"width": options.card.width, "height": options.card.height, "thickness": options.card_thickness}
    share = min(1, zoom) ** 2
    blurb = _blurb(run, round(_BRIEF * share)) or _blurb(run, round(_BLURB * share)) or prose.blocks(None, say("goal"))
    # A new paragraph takes as much room as a line.
    length = (
        len(blurb.striptags())
        + 35 * blurb.count("</p><p>")
        + len(case.copyright or "")
        + 90 * bool(case.logo or case.publisher)
    ) / share
    values = booklets.cover_values(run) | {
        "title": prose.line(case, _LONE_WORD.sub("\xa0", case.title)),
        "blurb": blurb,
        "is_brief": length <= _BRIEF,
        "is_hook": length <= _HOOK,
        "contents": prose.line(None, say("box_holds", cards=len(case.cards), others=plan.cards - len(case.cards))),
        "plate": _plate(run),
        "made_for": prose.line(None, say("box_size", cards=plan.cards, **{k: f"{v:g}" for k, v in measures.items()})),
    }
    made = {}
    for part, size in sizes.items():
        # Type grows with a large box. On a small one it shrinks less than the box does.
        largest = 1 if part in ("note", "glue") else min(1.4, max(zoom, 0.85))
        scales = tuple(largest * each for each in _SHRINKING.get(part, _SHRINKING["side"]))
        piece = booklets.booklet(run, "box", size, values | {"part": part, "size": size._asdict()})
        made[part] = piece._replace(scales=scales, style="box", is_piece=True)
    return made


def _plate(run: PrintRun) -> str:
    """Of the cover's shape, to lie under it: what is drawn in black on nothing would be lost on a dark box."""
    if not (picture := run.picture("cover")):
        return ""
    width = 1000 * picture.shape
    plate = f'<rect x="4" y="4" width="{width - 8:.0f}" height="992" fill="#fffdf6"/>'
    return run.pictures.ornament(svg(round(width), 1000, plate))


def blamed(case_file: CaseFile, part: str, findings: list[Finding]) -> list[Finding]:
    """The line that runs off a panel is seldom the one that is too long, so this names the text that is."""
    others = [found for found in findings if (found.rule, found.severity) != (TEXT_OVERFLOW.id, "error")]
    if others == findings or part in ("note", "glue") or has_own_look(case_file):
        return findings
    case = case_file.case
    # The title is set much larger than the rest.
    lengths = {"title": 4 * len(case.title)}
    if part == "back":
        lengths |= {"copyright": len(case.copyright or ""), "authors": len(", ".join(as_list(case.authors)))}
        lengths["blurb"] = len(case.blurb or "")
    key = max(lengths, key=lengths.__getitem__)
    cause = f'The case\'s "{key}" does not fit on the box, even in the smallest type.'
    return [*others, TEXT_OVERFLOW.at(case_file.place(key), cause, "Shorten it, or break up its longest word.")]


def leaflet_parts(run: PrintRun, plan: leaflet.Plan) -> dict[str, Booklet]:
    """The rulebook on small pages, and the pages that fill it up."""
    scales = (max(_LEAFLET_TYPE / plan.scale / _SMALL_TYPE, 1.08),)
    parts = {
        "rules": booklets.rulebook(run, plan.laid_out),
        "extras": booklets.booklet(run, "leaflet", plan.laid_out, {}),
    }
    return {name: part._replace(name="leaflet", scales=scales, style="leaflet") for name, part in parts.items()}


def _blurb(run: PrintRun, room: int) -> Markup:
    """The case's own or, failing that, as many whole sentences of its intro as there is room for."""
    case = run.case_file.case
    if case.blurb:
        return prose.blocks(case, case.blurb)
    intro = texts.plain(case, case.intro)
    ends = [found.end() for found in _SENTENCE_END.finditer(intro, 0, room + 2) if found.end() <= room]
    ends = [end for end in ends if not _ABBREVIATION.search(intro, max(0, end - 6), end)]
    opening = intro if len(intro) <= room else intro[: max(ends, default=0)]
    return Markup("<p>{}</p>").format(prose.literal(opening)) if opening else Markup()
