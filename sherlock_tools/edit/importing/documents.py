"""Splitting a document into cards: at its headings or, without those, at its rules, or else at its paragraphs."""

import re
from collections import Counter
from collections.abc import Sequence

from sherlock_tools.case import kinds, markup_writing
from sherlock_tools.case.markup import Paragraph, Table
from sherlock_tools.edit.importing.blocks import Aside, Block, Heading, Rule
from sherlock_tools.edit.importing.split import NewCard, Picture, Split

_THE_TRUTH = re.compile(
    r"(what (really|actually) happened|(the )?(solution|truth)|(la )?soluci[oó]n|(die )?(auf)?lösung)\W*", re.IGNORECASE
)


def split_document(blocks: Sequence[Block]) -> Split:
    """What is no card goes into the notes."""
    split, level = Split(), _level_of_cards(blocks)
    has_rules = level is None and any(isinstance(block, Rule) for block in blocks)
    card: NewCard | None = None
    for block in blocks:
        if isinstance(block, Aside):
            split.notes.append(block.words)
        elif isinstance(block, Rule):
            card = None if has_rules else card
        elif isinstance(block, Heading) and block.level == level:
            # A heading's bold is its look, and on a card would be words to read aloud.
            is_all_bold = all(span.bold for span in block.spans if span.text.strip())
            title = markup_writing.line(span._replace(bold=span.bold and not is_all_bold) for span in block.spans)
            split.cards.append(card := NewCard({"title": title}))
        elif isinstance(block, Heading) and (level is None or block.level < level):
            card = None
            if (
                block is blocks[0]
                and sum(isinstance(each, Heading) and each.level == block.level for each in blocks) == 1
            ):
                split.title = " ".join("".join(span.text for span in block.spans).split())
            split.notes += _markup(block)
        else:
            if level is None and (not card or not (has_rules or isinstance(block, Picture))):
                split.cards.append(card := NewCard())
            _add(block, card, split)
    _take_out_the_truth(split)
    if level is not None:
        split.told.append(f"Each heading of level {level} starts a card, and is its title.")
    elif has_rules:
        split.told.append("Each rule, or line across the page, starts a card.")
    else:
        split.told.append("It has no headings and no rules, so each paragraph is a card.")
    return split


def _take_out_the_truth(split: Split) -> None:
    """As the first card, it would lie face up."""
    for card in [card for card in split.cards if _THE_TRUTH.fullmatch(card.values.get("title", ""))]:
        split.cards.remove(card)
        split.story = "\n\n".join(filter(None, (split.story, card.values.get("text"))))
        split.pictures += card.pictures
        split.told.append(f"What stands under “{card.values['title']}” is the solution, and no card.")


def _level_of_cards(blocks: Sequence[Block]) -> int | None:
    levels = Counter(block.level for block in blocks if isinstance(block, Heading) and block.level)
    # One heading above a row of rules is the document's title.
    if not levels or (
        levels.total() == 1 and isinstance(blocks[0], Heading) and sum(isinstance(block, Rule) for block in blocks[2:])
    ):
        return None
    return max(levels, key=lambda level: (levels[level], level if levels[level] == 1 else -level))


def _add(block: Heading | Paragraph | Table | Picture, card: NewCard | None, split: Split) -> None:
    if isinstance(block, Picture):
        (card.pictures if card else split.pictures).append(block)
    elif card:
        pieces = (card.values.get("text"), *map(kinds.without_headings, _markup(block)))
        card.values["text"] = "\n\n".join(filter(None, pieces))
    else:
        split.notes += _markup(block)


def _markup(block: Heading | Paragraph | Table) -> list[str]:
    return [markup_writing.table(block)] if isinstance(block, Table) else markup_writing.paragraphs(block.spans)
