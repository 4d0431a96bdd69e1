"""The pictures that no card shows, for the page: portraits and the cover. A drawing is shown as pixels."""

from contextlib import suppress

from sherlock_tools.core.findings import Refusal
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render import style
from sherlock_tools.render.images.pictures import Pictures
from sherlock_tools.render.images.standalone import standalone_png


class Thumbnails:
    """It draws each file only once, for as long as that stays as it is."""

    def __init__(self) -> None:
        self._drawn: dict[object, bytes] = {}

    def of(self, file: CaseFile) -> dict[str, bytes]:
        """A PNG for each by its path. One that cannot be drawn is left out: the checklist tells why."""
        earlier, self._drawn, thumbnails = self._drawn, {}, {}
        case = file.case
        sample = case.sample.image if case.sample else None
        names = (case.cover, case.logo, case.look.back, sample, *(person.portrait for person in case.people.values()))
        for name in filter(None, names):
            with suppress(Refusal, OSError):
                status = file.assets.find(name, file.place()).stat()
                stamp = (name, status.st_ino, status.st_mtime_ns, status.st_size)
                thumbnails[name] = self._drawn[stamp] = earlier.get(stamp) or _drawn(file, name)
        return thumbnails


def _drawn(file: CaseFile, name: str) -> bytes:
    return standalone_png(Pictures(file.assets, style.of(file)[0].faces, file.case.language), name, file.place())
