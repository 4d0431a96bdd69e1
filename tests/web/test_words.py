"""The report in other languages."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.conftest import ROOT, edit, open_case
from tests.web.reports import open_report

FOLDER = ROOT / "templates/web/report"


def keys():
    sources = [*FOLDER.glob("*.js"), *FOLDER.glob("*.html"), ROOT / "sherlock_tools/report/words.py"]
    sources.append(FOLDER.parent / "shared/story.js")
    code = "".join(path.read_text("utf-8") for path in sorted(sources))
    return set(re.findall(r'say\(\s*"([^"]+)"', code))


def translations(language):
    return yaml.safe_load((FOLDER / f"words/{language}.yaml").read_text("utf-8"))


@pytest.mark.parametrize("language", ["es", "de"])
def test_every_text_is_translated_with_its_placeholders(language):
    words = translations(language)
    assert set(words) == keys()
    for english, translated in words.items():
        assert sorted(re.findall(r"{\w+[|}]|<.*?>|\"", english)) == sorted(re.findall(r"{\w+[|}]|<.*?>|\"", translated))


OWN_WORDS = """() => {
    const copy = document.body.cloneNode(true);
    for (const each of copy.querySelectorAll("script, [lang=en]")) each.remove();
    const texts = [], walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode.data.trim());
    for (const each of copy.querySelectorAll("[aria-label], optgroup")) texts.push(each.ariaLabel ?? each.label);
    for (const { data, options } of Object.values(Chart.instances))
        texts.push(...data.labels, ...data.datasets.map((each) => each.label), options.scales.x.title.text ?? "");
    return texts;
}"""


def every_text(page, case):
    open_report(page, case, "--records", case / "games")
    texts = set()
    for view in ("proof", "proof/q1", "proof/c2", "proof/c5", "matrix", "reading", "reading/q1", "games"):
        page.goto(f"{page.url.partition('#')[0]}#/{view}")
        expect(page.locator(f"#{view.partition('/')[0]}")).to_be_visible()
        texts.update(page.evaluate(OWN_WORDS))
    page.goto("about:blank")
    return texts


@pytest.mark.parametrize(("tag", "marked"), [("es", "en inglés"), ("de-AT", "auf Englisch")])
def test_only_the_case_s_words_and_the_findings_stay_as_they_are(marrow, page, tag, marked):
    edit(marrow / "case.yaml", "**wind**", "**wind")
    english = every_text(page, marrow)
    case = yaml.safe_load((marrow / "case.yaml").read_text("utf-8"))
    (marrow / "case.yaml").write_text(yaml.safe_dump(case | {"language": tag}, sort_keys=False), "utf-8")
    other = every_text(page, marrow)
    assert any(marked in text for text in other)
    own = f"{case} {[path.name for path in (marrow / 'games').iterdir()]} {list(translations(tag[:2]).values())}"
    own += open_case(marrow).code
    left = [text for text in english & other if any(word not in own for word in re.findall(r"[A-Za-z]{2,}", text))]
    assert left == []
