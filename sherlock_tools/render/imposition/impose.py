"""Placing finished pages on sheets. Each face was laid out once; here it is only moved and turned."""

import hashlib
import io
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pikepdf import Array, Dictionary, Matrix, Name, Object, ObjectStreamMode, OutlineItem, Page, Pdf

from sherlock_tools.render.engine.tasks import Face
from sherlock_tools.render.imposition.sheets import Line, Sheet, Spot
from sherlock_tools.render.options import Flip, Options, Size

PT_PER_MM = 72 / 25.4
_Page = TypeVar("_Page")


class Form(NamedTuple):
    """A page that can be placed on another. A card in landscape comes with a quarter turn."""

    content: Object
    centre: tuple[float, float]
    turn: int = 0
    scale: float = 1


class Book:
    """A PDF in the making."""

    def __init__(self) -> None:
        self.pdf = Pdf.new()
        self._sources: list[Pdf] = []
        self._images: dict[bytes, Object] = {}
        self._bookmarks: list[OutlineItem] = []

    def forms(self, pdf: bytes, sizes: Sequence[Size] | None = None) -> list[Form]:
        """The pages of `pdf`, or just their top left corners, of these sizes."""
        source = Pdf.open(io.BytesIO(pdf))
        self._sources.append(source)  # Its streams are read when we save.
        forms = []
        for position, page in enumerate(source.pages):
            _, _, right, top = (float(edge) for edge in page.mediabox)
            width, height = (side * PT_PER_MM for side in sizes[position]) if sizes else (right, top)
            content = self.pdf.make_stream(page.obj.Contents.read_bytes(), Type=Name.XObject, Subtype=Name.Form)
            content.BBox = Array([0, top - height, width, top])
            content.Resources = self.pdf.copy_foreign(source.make_indirect(page.obj.Resources))
            forms.append(Form(content, (width / 2, top - height / 2)))
        self._share_images(forms[0].content.Resources, set())
        return forms

    def faces(self, pdf: bytes, faces: Sequence[Face], card: Size) -> list[Form]:
        """The faces that `pdf` holds, cut out of their pages and turned upright."""
        forms = self.forms(pdf, [face.size.grown(face.bleed) for face in faces])
        return [form._replace(turn=0 if face.size == card else 90) for form, face in zip(forms, faces, strict=True)]

    def page(
        self, size: Size, placed: Sequence[tuple[Form, Spot]], marks: Sequence[Line] = (), fold: Line | None = None
    ) -> Page:
        """Adds a page with these forms, crop marks and line to fold along."""
        page = self.pdf.add_blank_page(page_size=(size.width * PT_PER_MM, size.height * PT_PER_MM))
        page.obj.Contents, page.obj.Resources = self._drawn(placed, marks, fold)
        return page

    def joined(
        self, size: Size, placed: Sequence[tuple[Form, Spot]], fold: Line | None = None, marks: Sequence[Line] = ()
    ) -> Form:
        """Several forms as one, of this size."""
        content, resources = self._drawn(placed, marks, fold)
        width, height = (side * PT_PER_MM for side in size)
        content.Type, content.Subtype, content.Resources = Name.XObject, Name.Form, resources
        content.BBox = Array([0, 0, width, height])
        return Form(content, (width / 2, height / 2))

    def _drawn(
        self, placed: Sequence[tuple[Form, Spot]], marks: Sequence[Line], fold: Line | None
    ) -> tuple[Object, Object]:
        names, drawing = {}, []
        for position, (form, spot) in enumerate(placed):
            matrix = Matrix().translated(spot.x * PT_PER_MM, spot.y * PT_PER_MM).rotated(spot.turn + form.turn)
            matrix = matrix.scaled(form.scale, form.scale).translated(-form.centre[0], -form.centre[1])
            names[f"/Face{position}"] = form.content
            drawing.append(f"q {' '.join(f'{number:.4f}' for number in matrix.shorthand)} cm /Face{position} Do Q")
        drawing += ["0 G 0.5 w", *map(_stroke, marks)]
        if fold:
            drawing += ["[4 4] 0 d", _stroke(fold)]
        return self.pdf.make_stream("\n".join(drawing).encode()), Dictionary(XObject=Dictionary(names))

    def bookmark(self, label: str) -> None:
        """Marks the page that comes next."""
        self._bookmarks.append(OutlineItem(label, len(self.pdf.pages)))

    def finish(self, title: str, language: str, flip: Flip | None = None) -> bytes:
        """The file. `flip` is the edge to turn the sheets over, if they are printed on both sides."""
        self.pdf.docinfo[Name.Title] = title
        self.pdf.Root.Lang = language
        # Viewers that heed these open their print dialogue with the right settings.
        duplex = {"long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge, None: Name.Simplex}[flip]
        self.pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=duplex, DisplayDocTitle=True)
        with self.pdf.open_outline() as outline:
            outline.root.extend(self._bookmarks)
        output = io.BytesIO()
        self.pdf.save(output, deterministic_id=True, object_stream_mode=ObjectStreamMode.generate, min_version="1.7")
        return output.getvalue()

    def _share_images(self, resources: Object, seen: set[tuple[int, int]]) -> None:
        """Faces are laid out in batches, and each batch embeds its pictures anew."""
        for kind in (Name.XObject, Name.Pattern):
            objects = resources.get(kind, Dictionary())
            for name, member in list(objects.items()):
                if member.get(Name.Subtype) == Name.Image:
                    parts = [member, member.SMask] if Name.SMask in member else [member]
                    digest = hashlib.sha256(name.encode() + b"".join(part.read_raw_bytes() for part in parts)).digest()
                    objects[name] = self._images.setdefault(digest, member)
                elif Name.Resources in member and member.objgen not in seen:
                    seen.add(member.objgen)
                    self._share_images(member.Resources, seen)


def deck(book: Book, sheet: Sheet, options: Options, fronts: list[Form], backs: list[Form], labels: list[str]) -> None:
    """`labels` names each card, for the bookmarks."""
    each = len(sheet.fronts)
    for start in range(0, len(fronts), each):
        book.bookmark(" – ".join(dict.fromkeys([labels[start], labels[start : start + each][-1]])))
        front = list(zip(fronts[start : start + each], sheet.fronts, strict=False))
        back = list(zip(backs[start : start + each], sheet.backs, strict=False))
        if options.layout == "fold":
            book.page(sheet.page, front + back, sheet.front_marks + sheet.back_marks, sheet.fold)
            continue
        for placed, marks in ((front, sheet.front_marks), (back, sheet.back_marks)):
            page = book.page(sheet.page, placed, marks) if placed else None
            if page is not None and options.layout == "single":
                set_trim(page, sheet.page, options.bleed)


def set_trim(page: Page, size: Size, bleed: float) -> None:
    """Tells a shop where a page of this size is cut."""
    width, height, edge = (length * PT_PER_MM for length in (*size, bleed))
    page.obj.BleedBox = Array([0, 0, width, height])
    page.obj.TrimBox = Array([edge, edge, width - edge, height - edge])


def sealed(
    book: Book, options: Options, covers: list[Form], questions: list[Form], answers: list[Form], right_to_left: bool
) -> None:
    """A booklet to fold down the middle. A stack of its sheets shows only its cover and its centre, which are harmless.

    The questionnaire lies before the centre and the solution after it; pages for notes even up the halves.
    """
    cover, notes, stop, back = covers
    stop_again, answers = answers[0], answers[1:]
    half = max(len(questions), len(answers)) + 2
    half += half % 2
    pages = [cover, *questions, *[notes] * (half - 2 - len(questions)), stop]
    pages += [stop_again, *answers, *[notes] * (half - 2 - len(answers)), back]
    folded(book, options, pages, right_to_left)


def folded(book: Book, options: Options, pages: Sequence[Form | None], right_to_left: bool) -> None:
    """Two pages to a side, for a stack of sheets that is folded down the middle. Blank pages fill it up."""
    page = options.paper.turned
    for side, pair in enumerate(nested([*pages, *[None] * (-len(pages) % 4)], right_to_left)):
        # Turning a sheet that lies on its side over its long edge stands its back on its head.
        turn = 180 if side % 2 and options.flip == "long" else 0
        spots = [Spot(page.width * share, page.height / 2, turn) for share in ((0.75, 0.25) if turn else (0.25, 0.75))]
        if placed := [(form, spot) for form, spot in zip(pair, spots, strict=True) if form]:
            book.page(page, placed)


def nested(pages: Sequence[_Page], right_to_left: bool) -> list[tuple[_Page, _Page]]:
    """The left and the right page of each side of a folded stack, from the outside in."""
    pairs = [(pages[-1 - side], pages[side]) for side in range(len(pages) // 2)]
    return [(right, left) if side % 2 != right_to_left else (left, right) for side, (left, right) in enumerate(pairs)]


def _stroke(line: Line) -> str:
    return "{:.3f} {:.3f} m {:.3f} {:.3f} l S".format(*(length * PT_PER_MM for length in line))
