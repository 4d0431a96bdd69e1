"""Saving a changed text in the way that its file was saved: the same encoding, byte order mark and line ends."""

import re
from collections import Counter, defaultdict, deque
from pathlib import Path

from sherlock_tools.files.plain_text import encoding_of, tidy

_LINE_END = re.compile(r"(\r\n|\r|\n)")


class SavedText:
    """`text` has "\\n" for every line end, and is otherwise just what the file holds."""

    def __init__(self, content: bytes, path: Path) -> None:
        self._encoding = encoding_of(content, path, [])
        if self._encoding in ("utf_16", "utf_32"):  # These would write this computer's byte order.
            self._encoding += "_le" if content.startswith(b"\xff") else "_be"
        whole = content.decode(self._encoding)
        self._mark = "\ufeff" if whole.startswith("\ufeff") else ""
        parts = _LINE_END.split(whole.removeprefix(self._mark))
        self._lines, self._ends = parts[::2], parts[1::2]
        self.text = "\n".join(self._lines)

    def with_text(self, text: str) -> bytes:
        """A line that is still there keeps its bytes, even where `text` was made from the tidied form of the file."""
        usual = Counter(self._ends).most_common(1)[0][0] if self._ends else "\n"
        earlier: dict[str, deque[tuple[str, str]]] = defaultdict(deque)
        for line, end in zip(self._lines, [*self._ends, usual], strict=True):
            earlier[tidy(line)].append((line, end))
        parts: list[str] = []
        for line in text.split("\n"):
            same = earlier.get(tidy(line))
            was, end = same.popleft() if same else (line, usual)
            parts += [was if line == tidy(line) else line, end]
        whole = self._mark + "".join(parts[:-1])
        try:
            return whole.encode(self._encoding)
        except UnicodeEncodeError:  # Windows-1252 lacks a new letter, which must not be lost.
            return whole.encode("utf-8")
