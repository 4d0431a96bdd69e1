"""Writing a game record."""

from pathlib import Path
from typing import Any

from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files.yaml import emit
from sherlock_tools.game.record import Record

_LISTS_OF_CARDS = ("deck", "reshuffle", "revealed")


def record_text(record: Record, comment: str = "") -> bytes:
    """A new file, under a line of comment if one is given."""
    lines = [f"# {comment}"] if comment else []
    for key, value in _written(record).items():
        if key in (*_LISTS_OF_CARDS, "seconds"):
            lines.append(f"{key}: {emit.inline(value)}")
        elif value and isinstance(value, list | dict):
            lines.append(f"{key}:\n  {emit.lines(value, 2)}")
        else:
            lines.append(f"{key}:{emit.after_key(value, 0)}")
    return "".join(f"{line}\n" for line in lines).encode()


def continued(content: bytes, path: Path, record: Record, earlier: Record) -> bytes:
    """The file of `earlier`, with the moves and answers that `record` has made since. All else in it stays."""
    file, new, old = YamlFile(content, path), _written(record), _written(earlier)
    for position in range(len(old["moves"]), len(new["moves"])):
        file.insert(("moves", position), new["moves"][position])
    if "reshuffle" in new and "reshuffle" not in old:
        file.set(("reshuffle",), new["reshuffle"])
    for question, option in record.answers.items():
        if earlier.answers.get(question) != option:
            file.set(("answers", question), option)
    if record.handed_in is False:
        file.set(("handed_in",), False)
    elif file.get(("handed_in",)) is not None:
        file.remove(("handed_in",))
    return file.content()


def _written(record: Record) -> dict[str, Any]:
    data = {key: value for key, value in record.model_dump().items() if value is not None and value != {}}
    if record.revealed is not None:
        del data["first"]  # A tally has no turns.
    for key in data.keys() & _LISTS_OF_CARDS:
        data[key] = [int(name) if name.isdecimal() else name for name in data[key]]
    return data
