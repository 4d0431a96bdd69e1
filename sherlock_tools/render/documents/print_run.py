"""One printing of a case: its options, and the style, wording and pictures that all its documents share."""

from functools import cached_property
from pathlib import Path

from sherlock_tools.case.texts import one_or_more
from sherlock_tools.core.findings import KeyPath, Refusal
from sherlock_tools.core.limits import PICTURE_BYTES
from sherlock_tools.files import wording
from sherlock_tools.files.assets import MISSING_FILE, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.handwriting import Handwriting, handwritings
from sherlock_tools.render import style
from sherlock_tools.render.art.exhibits import exhibit
from sherlock_tools.render.engine.renderer import Renderer
from sherlock_tools.render.images.pictures import Need, Picture, Pictures
from sherlock_tools.render.options import Options, Size

_COVER, _LOGO, SAMPLE_PICTURE = Size(180, 130), Size(50, 20), Size(55, 34)
PORTRAIT = Need(Size(40, 40), cover=True)


class PrintRun:
    """Problems gather in `findings`, so that one run tells them all."""

    def __init__(self, case_file: CaseFile, options: Options) -> None:
        self.case_file, self.options = case_file, options
        self.style, self.findings = style.of(case_file)
        self.pictures = Pictures(case_file.assets, self.style.faces, case_file.case.language)
        self.wording = wording.of(case_file)
        self._loaded: dict[tuple[Path | bytes, Need], Picture] = {}

    def renderer(self) -> Renderer:
        """A new one, for this case's style and pictures."""
        return Renderer(self.case_file, self.style, self.pictures)

    def picture(self, *key: str | int) -> Picture | None:
        """The picture that the case names at `key`, if there is one and it can be printed."""
        if key not in self._uses:
            return None
        try:
            path = self.case_file.asset(self._uses[key][0], *key)
            use = self._as_shown(key, path), self._need(key)
            if use not in self._loaded:
                self._loaded[use] = self.pictures.load(*use, self.case_file.place(*key))
        except Refusal as refusal:
            # Lint has a draft's missing pictures among its to-dos, and the card prints without.
            is_to_do = self.case_file.case.draft and refusal.findings[0].rule == MISSING_FILE.id
            self.findings += [] if is_to_do else refusal.findings
            return None
        return self._loaded[use]

    @cached_property
    def handwritings(self) -> dict[int | None, Handwriting]:
        """Of everyone who writes on a card."""
        return handwritings(self.case_file.case)

    def _as_shown(self, key: KeyPath, path: Path) -> Path | bytes:
        """On a photo, an icon is an exhibit."""
        case = self.case_file.case
        is_photo = key[0] == "cards" and case.cards[int(key[1])].kind == "photo" and path.suffix.lower() == ".svg"
        return (is_photo and exhibit(read_bytes(path, PICTURE_BYTES), case.look.theme)) or path

    def _need(self, key: KeyPath) -> Need:
        """A picture on several cards is prepared once, for the largest of them."""
        need = self._uses[key][1]
        for other_key, (name, other) in self._uses.items():
            if name == self._uses[key][0] and ("cover",) not in (key, other_key):
                need = need.both(other)
        return need

    @cached_property
    def _uses(self) -> dict[KeyPath, tuple[str, Need]]:
        case, face = self.case_file.case, self.options.card.grown(self.options.bleed)
        uses: dict[KeyPath, tuple[str | None, Need]] = {
            ("cover",): (case.cover, Need(_COVER)),
            ("logo",): (case.logo, Need(_LOGO)),
            ("sample", "image"): (case.sample.image if case.sample else None, Need(SAMPLE_PICTURE)),
            ("look", "back"): (case.look.back, Need(face, cover=True)),
        }
        for position, card in enumerate(case.cards):
            size = face.turned if card.landscape else face
            need = Need(Size(size.width * (card.part or (1, 1))[1], size.height), card.fill)
            uses |= {key: (name, need) for key, name in one_or_more(("cards", position, "image"), card.image)}
        for id, person in case.cast.items():
            uses["cast", id, "portrait"] = None if isinstance(person, str) else person.portrait, PORTRAIT
        return {key: (name, need) for key, (name, need) in uses.items() if name}
