"""The page of a table, before anything has been dealt."""

from dataclasses import asdict

from sherlock_tools.case.texts import plain
from sherlock_tools.files import wording
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.locales import direction
from sherlock_tools.game.rules import Rules
from sherlock_tools.render.documents import prose
from sherlock_tools.web import pages

LONGEST_NAME = 24
LONGEST_REMARK = 500
# The page fills these in itself.
_UNFILLED = ("table_answered", "question_worth")


def table_page(name: str, allowed: str, file: CaseFile, **more: object) -> bytes:
    """Of the case, it holds only what the rulebook does, and `more`. See `Setup` in templates/web/table/types.js."""
    case, rules, words = file.case, Rules.of(file.case), wording.of(file)
    phrases = wording.rules_in_words(words, rules) | {name: words.phrases[name] for name in _UNFILLED}
    setup = {
        "title": plain(case, case.title),
        "language": case.language,
        "direction": direction(words.language),
        "warning": {"html": prose.line(case, case.content_warning)},
        "intro": {"html": prose.blocks(case, case.intro)},
        "shareableStyle": case.rules.shareable_style,
        "isDraft": case.draft,
        "rules": asdict(rules),
        "longestName": LONGEST_NAME,
        "longestRemark": LONGEST_REMARK,
        "styled": {key: prose.line(None, phrase) for key, phrase in phrases.items() if "*" in phrase},
    }
    plain_words = {key: plain(case, phrase) for key, phrase in phrases.items()}
    return pages.page(name, allowed, language=words.language, setup=setup | more, words=plain_words)
