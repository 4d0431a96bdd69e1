"""The story in sentences, for messages."""

from sherlock_tools.core.phrases import capitalized, count, listed, quoted
from sherlock_tools.story.facts import Deed, Stay, Story
from sherlock_tools.story.opportunity import Cut, Gap
from sherlock_tools.story.times import during, spelt


def source(stay: Stay) -> str:
    """'card 4', or 'the timeline'."""
    return f"card {stay.card}" if stay.card else "the timeline"


def where(story: Story, stay: Stay) -> str:
    """'at the Plough from 18:00 to 22:00 (card 4)'."""
    when = f"{'at some time ' if stay.sometime and stay.start < stay.end else ''}{during(stay.start, stay.end)}"
    return f"{'not at' if stay.absent else 'at'} {story.name(stay.place)} {when} ({source(stay)})"


def whereabouts(story: Story, stays: list[Stay]) -> str:
    """One sentence for some stays of one person."""
    return f"{capitalized(story.name(stays[0].who))} is {listed((where(story, stay) for stay in stays), most=5)}."


def clash(story: Story, stays: list[Stay]) -> str:
    """Why these stays of one person do not go together."""
    stays = sorted(stays, key=lambda stay: (stay.start, stay.end))
    told, (first, second) = whereabouts(story, stays), stays[:2]
    if first.absent or second.absent or len(stays) > 2:
        return f"{told} That cannot all be so." if len(stays) > 2 else f"{told} Both cannot be so."
    between, ways = second.there_by - first.there_until, story.atlas.ways(first.place, second.place)
    if between < 0 or not ways:
        return f"{told} Nobody can be in both places at once."
    return f"{told} The way takes {count(ways[0], 'minute')}, and that leaves {between or 'none'}."


def demand(deed: Deed) -> str:
    """What a crime asks of its culprit's time."""
    needs = f"takes {count(deed.minutes, 'minute')}" if deed.minutes else f"happens at {spelt(deed.start)}"
    return f"{quoted(deed.id)} {needs}"


def alibi(story: Story, deed: Deed, cuts: list[Cut]) -> str:
    """Why someone has no gap."""
    near = [cut for cut in cuts if cut.takes_from(deed.start, deed.end)]
    walks = any(cut.start < cut.stay.start or cut.end > cut.stay.end for cut in near)
    window = f", between {spelt(deed.start)} and {spelt(deed.end)}" if deed.minutes else ""
    return (
        f"{whereabouts(story, [cut.stay for cut in near])} {demand(deed)} at {story.name(deed.place)}{window},"
        f" and {'with the way there and back ' if walks else ''}that leaves no time for it."
    )


def opening(story: Story, deed: Deed, who: str, cuts: list[Cut], gap: Gap) -> str:
    """How someone comes to have this gap."""
    name, scene = story.name(who), story.name(deed.place)
    near = [cut for cut in cuts if cut.is_near(deed)]
    before = max((cut for cut in near if cut.end <= gap[0]), key=lambda cut: cut.end, default=None)
    after = min((cut for cut in near if cut.start >= gap[1]), key=lambda cut: cut.start, default=None)
    parts = []
    if before and not before.stay.absent:
        left = before.stay
        parts.append(f"leaves {story.name(left.place)} at {spelt(left.end)} ({source(left)})")
    elif before:
        kept = before.stay
        parts.append(f"is kept from {story.name(kept.place)} only until {spelt(kept.end)} ({source(kept)})")
    if after and not after.stay.absent:
        seen = after.stay
        first = "next" if before else "first"
        parts.append(f"is {first} seen at {spelt(seen.start)}, at {story.name(seen.place)} ({source(seen)})")
    elif after:
        kept = after.stay
        parts.append(f"is kept from {story.name(kept.place)} only from {spelt(kept.start)} ({source(kept)})")
    walks = dict.fromkeys(
        cut.end - cut.stay.end if cut is before else cut.stay.start - cut.start for cut in (before, after) if cut
    )
    told = f"{capitalized(name)} {' and '.join(parts)}."
    if not any(walks):
        return f"{told} So {name} could be at {scene} {during(*gap)}."
    there, *back = walks
    away = f"{count(there, 'minute')} away{f', and the way on takes {back[0]}' if back else ''}"
    return f"{told} {capitalized(scene)} is {away}, so {name} could be there {during(*gap)}."
