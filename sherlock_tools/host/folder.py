"""Where a hosted game is kept until it ends. It holds secrets, so it is in the user's own folder and not the case's."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

import filelock
import platformdirs

from sherlock_tools.files.cases import CASE_NAMES
from sherlock_tools.files.output import write_all


@dataclass(frozen=True)
class TableFolder:
    """One game: its state, the case as it was when hosting began, and the pictures of its cards."""

    path: Path

    @property
    def state(self) -> Path:
        """The file that changes with each move. Without it, the rest means nothing."""
        return self.path / "table.json"

    @property
    def case(self) -> Path:
        """A zip, as a snapshot is."""
        return self.path / "case.zip"

    def picture(self, number: int) -> Path:
        """The front of that card."""
        return self.path / f"{number}.webp"

    def fill(self, case: bytes, pictures: Mapping[int, bytes]) -> None:
        """Begins a game, in place of any other."""
        self.clear()
        write_all([(self.case, case), *((self.picture(number), each) for number, each in pictures.items())])

    def clear(self) -> None:
        """Forgets the game."""
        self.state.unlink(missing_ok=True)
        shutil.rmtree(self.path, ignore_errors=True)


@contextmanager
def table_folder(case: Path, order: Callable[[TableFolder], tuple[bool, ...]]) -> Iterator[TableFolder]:
    """For this program alone: of this case's games that nobody is hosting, the first in `order`, or an empty one."""
    case = case.resolve()
    case = case.parent if case.name.lower() in CASE_NAMES else case
    top = platformdirs.user_state_path("sherlock-tools", appauthor=False) / "tables"
    top.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem = hashlib.sha256(os.fsencode(case)).hexdigest()[:16]
    saved = sorted(state.parent for state in top.glob(f"{stem}-*/table.json"))
    saved.sort(key=lambda path: order(TableFolder(path)))
    with ExitStack() as held:
        for path in chain(saved, (top / f"{stem}-{number}" for number in count(1))):
            with suppress(filelock.Timeout):
                held.enter_context(filelock.FileLock(path.with_suffix(".lock"), timeout=0))
                break
        yield TableFolder(path)
