"""The files of a new case."""

import csv
import io
import json
import re

import yaml

from sherlock_tools.core import installation

_COLUMNS = ("id", "title", "kind", "text", "image", "alt", "framed", "relevant", "because", "misleads")


def starter_files(name: str, *, spreadsheet: bool, draft: bool) -> dict[str, bytes]:
    """By path from the case's folder."""
    starter = installation.TEMPLATES / ("starter-draft" if draft else "starter")
    files = {path.relative_to(starter).as_posix(): path.read_bytes() for path in sorted(starter.rglob("*.*"))}
    files["case.schema.json"] = (installation.SCHEMAS / "case.schema.json").read_bytes()
    files[".gitignore"] = b"build/\n"
    text = files["case.yaml"].decode()
    if spreadsheet:
        files["cards.csv"] = _as_csv(yaml.load(text, yaml.BaseLoader).get("cards", []))
        text = re.sub(r"(?ms)^cards:\n.*?(?=^#)", "cards: cards.csv  # Or an .xlsx or .ods file.\n\n", text)
        text += "cards: cards.csv\n" if draft else ""
    if title := " ".join(re.findall(r"(?:[^\W_]|['’&,.!?\u0300-\u036f])+", name)):
        title = json.dumps(title if title != title.lower() else title.capitalize(), ensure_ascii=False)
        text = re.sub(r"(?m)^title: .*", lambda _: f"title: {title}", text)
    files["case.yaml"] = text.encode()
    return files


def ci_files() -> dict[str, bytes]:
    """By path from the repository's root."""
    names = {".github/workflows/cases.yml": "workflow.yml", ".pre-commit-config.yaml": "pre-commit-config.yaml"}
    return {path: (installation.TEMPLATES / "starter-ci" / name).read_bytes() for path, name in names.items()}


def _as_csv(cards: list[dict[str, str | dict[str, str]]]) -> bytes:
    def cell(value: str | dict[str, str]) -> str:
        return value.strip() if isinstance(value, str) else "; ".join(f"{key}: {each}" for key, each in value.items())

    sheet = io.StringIO()
    csv.writer(sheet).writerows([_COLUMNS, *([cell(card.get(key, "")) for key in _COLUMNS] for card in cards)])
    return sheet.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for a legacy code page.
