import io
import re
import zipfile

import pikepdf
import pytest

from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.job import Job
from sherlock_tools.render.options import PAPERS, Options, Size
from sherlock_tools.services.publish import export
from tests.render.printed import MM, case, pages, text

NAMES = ("box", "cards", "cards-fold", "leaflet", "questionnaire", "rulebook", "sealed", "solution")
NAMES += ("rules-cards", "questions-cards", "solution-cards")


def bundle(folder, **options):
    job = Job(folder)
    [path] = export(job, "bundle", Options(**options), folder.parent / "out").files
    with zipfile.ZipFile(path) as archive:
        return path, {name: archive.read(name) for name in archive.namelist()}, job.findings


def secret_case(folder, **keys):
    questions = [{"id": "who", "text": "Secret question?", "options": ["Secret one", "Secret two"]}]
    solution = {"story": "Secret story.", "answers": {"who": {"answer": "a"}}}
    cards = [{"title": "Secret title", "text": f"Secret **clue** {number}"} for number in range(12)]
    return case(folder, *cards, questions=questions, solution=solution, rules={"min_discards": 0}, **keys)


def test_a_bundle_has_both_papers_and_gives_nothing_away(tmp_path):
    own = '{% extends "booklet.html" %}{% block body %}<h1>{{ story }}</h1>{% endblock %}'
    folder = secret_case(tmp_path / "secret", look={"templates": "own"}, files={"own/solution.html": own})
    path, files, _ = bundle(folder)
    assert path.name == "the-test-print-and-play.zip"
    guide, *rest = files
    assert sorted(rest) == sorted(f"{paper}/{name}.pdf" for paper in ("A4", "Letter") for name in NAMES)
    assert all(f"{name}.pdf" in text(files[guide]) for name in NAMES)
    for name, content in files.items():
        assert "Secret" not in pages(content)[0]
        assert ("Secret" in text(content)) == bool(re.search("/cards|question|solution|sealed", name))
        with pikepdf.open(io.BytesIO(content)) as document, document.open_outline() as outline:
            assert "secret" not in str([dict(document.docinfo), [item.title for item in outline.root]]).lower()
            for page in document.pages:
                paper = PAPERS["letter" if name.startswith("Letter") else "a4"]
                assert sorted(float(side) / MM for side in list(page.mediabox)[2:]) == pytest.approx(paper, abs=0.1)
    # The cover takes a whole sheet, so that backs stay behind their fronts.
    assert ["Secret" in page for page in pages(files["A4/cards.pdf"])] == [False, False, True, False, True, False]
    assert bundle(folder)[1] == files


def test_what_does_not_fit_is_left_out_and_told(tmp_path):
    _, files, findings = bundle(secret_case(tmp_path / "case", language="es"), card=Size(130, 150))
    assert "A4/box.pdf" not in files
    assert "box.pdf" not in text(files["0-how-to-print.pdf"])
    assert "Cómo imprimir" in text(files["0-how-to-print.pdf"])
    assert any("no box.pdf" in found.cause and "--card" in found.cure for found in findings)


def test_a_draft_or_a_part_is_no_bundle(tmp_path):
    with pytest.raises(WrongUsage, match="whole game"):
        bundle(secret_case(tmp_path / "case"), cards=frozenset({1}))
    with pytest.raises(Refusal):
        bundle(secret_case(tmp_path / "case", draft=True))
    assert not (tmp_path / "out").exists()
