"""The names under which laid-out pages are kept: each follows from all that its pages depend on."""

from contextlib import suppress
from pathlib import Path

from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.substance import look_files
from sherlock_tools.render import cache
from sherlock_tools.render.engine.library import versions
from sherlock_tools.render.engine.tasks import Booklet, Rendered, Task
from sherlock_tools.render.images.pictures import Pictures


class Names:
    """For one state of one case. A task names its pictures by their content."""

    def __init__(self, file: CaseFile, pictures: Pictures) -> None:
        case, self._pictures = file.case, pictures
        self._contents: dict[Path, bytes] = {}
        for path in look_files(file).values():
            with suppress(OSError):
                self._contents[path.resolve()] = path.read_bytes()
        # What a look may load depends on where the case lies.
        folders = file.assets.real_folders if self._contents else ()
        look = case.look.model_dump(warnings=False), case.language, case.draft, folders, list(self._contents)
        self._shared = cache.name(versions(), look, *self._contents.values())

    def of(self, task: Task, *more: object) -> str:
        """A card's place in its file is no matter."""
        printed = ascii(task if isinstance(task, Booklet) else [face.anywhere() for face in task])
        widths = sorted((url, width) for url, width in self._pictures.widths.items() if url in printed)
        return cache.name(self._shared, printed, widths, more)

    def may_keep(self, rendered: Rendered) -> bool:
        """Not with findings, whose places would go stale, nor if a style led to a file that no name follows."""
        is_known = (path.resolve() in self._contents or path.is_relative_to(TEMPLATES) for path in rendered.opened)
        return bool(rendered.pdf) and not rendered.findings and all(is_known)
