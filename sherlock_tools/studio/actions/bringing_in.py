"""The actions that bring cards into the case: from a writer's file, or from the history."""

from sherlock_tools.case.base import as_list
from sherlock_tools.case.names import fold
from sherlock_tools.case.pairs import matching_cards
from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.core.phrases import count
from sherlock_tools.edit import rearrange
from sherlock_tools.edit.importing.adding import add_split, read_upload
from sherlock_tools.edit.take_picture import take_picture
from sherlock_tools.files.output import content_of
from sherlock_tools.studio.actions.lists import tagged
from sherlock_tools.studio.change import Done, Key, Number
from sherlock_tools.studio.manuscript import Manuscript
from sherlock_tools.studio.past import as_it_was


def import_file(manuscript: Manuscript, key: KeyPath, value: bytes, name: str) -> Done:
    """`value` is the content of a file called `name`."""
    first, split = len(manuscript.case.cards), read_upload(value, name, [])
    add_split(manuscript.edit, split)
    return Done(f"Added {count(len(split.cards), 'card')} from a file", ("cards", first), {"told": split.told})


def restore_card(manuscript: Manuscript, key: Key, id: str, number: Number) -> Done:
    """The card that had this `number` in the entry `id`. If it is still there, it keeps its place and its id."""
    edit, then = manuscript.edit, as_it_was(manuscript.edit.job, id)
    if (position := then.case.position_of_card(number)) is None:
        raise WrongUsage("The case had no such card then.")
    card = {name: value for name, value in tagged(then.get(("cards", position))).items() if name != "number"}
    names = []
    for name in as_list(card.get("image")):
        old = then.job.unsaved.get(edit.path.parent / name)
        is_same = old is None or old == content_of(edit.path.parent / name)
        names.append(name if is_same or old is None else take_picture(edit, name, old))
    card |= {"image": names if len(names) > 1 else names[0]} if names else {}
    if now := matching_cards(then.case, edit.case).get(number):
        there: KeyPath = ("cards", edit.case.position_of_card(now) or 0)
        for name in {**edit.get(there), **card}.keys() - {"id", "number"}:
            edit.set((*there, name), card.get(name))
    else:
        if fold(card.get("id") or "") in manuscript.ids():
            card["id"] = manuscript.free_id("card")
        now = min(number, len(edit.case.cards) + 1)
        rearrange.add_card(edit, now, card)
        there = ("cards", edit.case.position_of_card(now) or 0)
    return Done("Brought back {new}", there)
