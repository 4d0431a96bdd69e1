"""Who was where, as data for templates/web/shared/story.js to draw. Times are minutes since day 1 began."""

from typing import Any

from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import as_label
from sherlock_tools.story.facts import Deed, Stay, Story
from sherlock_tools.story.opportunity import cuts, gaps


def story_picture(story: Story) -> dict[str, Any] | None:
    """A lane for each member of the cast. It leaves out what has a fault, and is None if nothing is left to draw."""
    lanes = [_lane(story, id) for id in story.case.cast if fold(id) in story.claims]
    if not lanes or not (story.deeds or any(lane["truth"] or lane["claims"] for lane in lanes)):
        return None
    crimes = [
        {"id": deed.id, "place": story.name(deed.place), "start": deed.start, "end": deed.end, "minutes": deed.minutes}
        for deed in story.deeds
    ]
    return {"begins": story.begins and story.begins.isoformat(), "crimes": crimes, "lanes": lanes}


def _lane(story: Story, id: str) -> dict[str, Any]:
    who = fold(id)
    return {
        "id": id,
        "name": story.name(id),
        "truth": [_bar(story, stay) for stay in story.timeline[who]],
        "claims": [_bar(story, stay) for stay in story.claims[who]],
        "chances": [_chance(story, deed, who) for deed in story.deeds],
    }


def _chance(story: Story, deed: Deed, who: str) -> dict[str, Any]:
    role = "culprit" if who in deed.by else "suspect" if who in deed.suspects else ""
    return {"role": role, "gaps": gaps(deed, cuts(story.atlas, deed.place, story.claims[who]))}


def _bar(story: Story, stay: Stay) -> dict[str, Any]:
    case = story.case
    return {
        "key": stay.key,
        "place": story.name(stay.place),
        "start": stay.start,
        "end": stay.end,
        "card": stay.card,
        "text": "" if stay.card else as_label(case, case.timeline[int(stay.key[1])].text),
        "absent": stay.absent,
        "sometime": stay.sometime,
        "lie": stay.lie,
    }
