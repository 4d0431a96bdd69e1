"""What the page shows of the history: its entries, and what each changed."""

from collections.abc import Iterator
from typing import Any

from sherlock_tools.case.labels import called
from sherlock_tools.case.model import Card, Case
from sherlock_tools.case.pairs import matching_cards
from sherlock_tools.case.texts import on_card, plain
from sherlock_tools.case.translation import originals
from sherlock_tools.core.findings import KeyPath, Refusal, WrongUsage
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.files.history import states
from sherlock_tools.job import Job
from sherlock_tools.services import history

Json = dict[str, Any]


def entries(job: Job, most: int) -> Json:
    """The latest, without those that more typing followed."""
    listed = [entry.as_json() for entry in history.entries(job, most + 1001).entries if not entry.is_halfway]
    return {"entries": listed[: most + 1], "hasMore": len(listed) > most}


def as_it_was(job: Job, id: str) -> CaseEdit:
    """To read, and not to write."""
    case = history.case_path(job)
    if not (state := states.state_with_id(case, id)):
        raise WrongUsage("The history no longer has that entry.")
    files = {case.parent / name: content for name, content in state.files.items() if content is not None}
    path = next((path for path in files if states.is_case_file(case, path.relative_to(case.parent))), case)
    return CaseEdit(job.afresh(case=path, unsaved=files, language=None))


def changes(job: Job, id: str, before: str = "") -> Json:
    """What the entry `id` changed since the one `before` it, and which of its cards are otherwise now."""
    then, earlier, today = (_case(job, each) for each in (id, before or id, ""))
    if not then:
        return {"isReadable": False, "changes": [], "cards": []}
    made = [*_of_cards(earlier, then, before), *_of_the_rest(earlier, then)] if earlier else []
    different = [
        {"place": change["place"], "words": change["before"], "number": change["number"], "isGone": not change["after"]}
        for change in (_of_cards(then, today, id) if today else ())
        if change["number"]
    ]
    return {"isReadable": True, "changes": made, "cards": different}


def _case(job: Job, id: str) -> Case | None:
    try:
        return (as_it_was(job, id) if id else CaseEdit(job.afresh(language=None))).case
    except (Refusal, FileNotFoundError):
        return None


def _of_cards(old: Case, new: Case, id: str) -> Iterator[Json]:
    """`number` is that of the old card, where one can be brought back from the entry `id`."""
    matched = matching_cards(old, new)
    for at, card in enumerate(old.cards):
        now = new.card(matched.get(card.number, 0))
        before, after = _says(old, card), _says(new, now) if now else ""
        if before != after or not now:
            yield {
                "place": called(old, ("cards", at)),
                "before": before,
                "after": after,
                "id": id,
                "number": card.number,
            }
    for at, card in enumerate(new.cards):
        if card.number not in matched.values():
            yield {"place": called(new, ("cards", at)), "before": "", "after": _says(new, card), "id": id, "number": 0}


def _says(case: Case, card: Card) -> str:
    tag = {True: "Relevant.", False: "Irrelevant.", None: ""}[card.relevant]
    more = (*card.images, tag, plain(case, card.because), card.note and f"Note: {card.note.strip()}")
    return "\n".join(filter(None, (*on_card(case, card), *more))) or "An empty card."


def _of_the_rest(old: Case, new: Case) -> Iterator[Json]:
    def words(case: Case) -> dict[str, tuple[KeyPath, str]]:
        found = {name: (key, plain(case, text)) for name, (key, text) in originals(case).items() if key[0] != "cards"}
        found |= {f"note.{id}": (("cast", id), person.note or "") for id, person in case.people.items()}
        return found | {"notes": (("notes",), case.notes or "")}

    before, after = words(old), words(new)
    for name in {**before, **after}:
        (_, was), (_, now) = (each.get(name, ((), "")) for each in (before, after))
        if was != now:
            place = called(new, after[name][0]) if name in after else called(old, before[name][0])
            yield {"place": place, "before": was, "after": now, "id": "", "number": 0}
