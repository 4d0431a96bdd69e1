"""The names that Dropbox, OneDrive, iCloud, Syncthing and browsers give to a second copy of a file."""

import re
from pathlib import Path
from typing import NamedTuple

_SURE = (
    r" ?\([^()]*(?i:conflict|konflikt|conflit)[^()]*\)(?: \(\d+\))?",  # Dropbox, in several languages
    r"\.sync-conflict-[\w-]+",  # Syncthing
    r"-(?:DESKTOP|LAPTOP)-\w+(?:-\d+)?|-[^.]*?(?:MacBook|iMac|Mac[ -]mini|-PC\b)[^.]*",  # OneDrive
    r" ?\(\d{1,3}\)",  # Browsers
)
# iCloud, and OneDrive on a computer of any other name. A writer might choose these too.
_LIKELY = (r" \d{1,2}", r"-[A-Z][A-Z0-9-]{3,14}")


class Original(NamedTuple):
    path: Path
    is_sure: bool


def originals(path: Path) -> list[Original]:
    """The files that this one could be a copy of, going by its name alone."""
    found = []
    for end in range(1, len(path.stem)):
        added = path.stem[end:]
        if added[0] in " (.-" and (
            ending := next((each for each in (*_SURE, *_LIKELY) if re.fullmatch(each, added)), None)
        ):
            found.append(Original(path.with_name(path.stem[:end] + path.suffix), ending in _SURE))
    return found
