"""The case file, format 1. These models generate the published schema."""

from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from sherlock_tools.case.base import KIND_NAME, Filled, Id, Model, PicturePath, as_list
from sherlock_tools.case.kinds import KINDS
from sherlock_tools.case.look import Look
from sherlock_tools.case.names import as_number, fold
from sherlock_tools.case.story import Claim, Crime, Date, Event, Location, Person, Time, without_day
from sherlock_tools.core.limits import NESTING

LETTERS = "ABCDEFGH"
START_CARD = 1
MOST_PLAYERS = 8
MOST_PICTURES = 4
USUAL_POINTS = 2
# Even in a draft.
ALWAYS_REQUIRED = ("format", "title")
LANGUAGE_TAG = r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$"

Language = Annotated[str, Field(pattern=LANGUAGE_TAG, title="a language tag such as en, es or pt-BR")]
Kind = Annotated[str, Field(pattern=KIND_NAME, examples=list(KINDS))]
Slice = Annotated[str, Field(pattern=r"^[0-9]{1,2} +[Oo][Ff] +[0-9]{1,2}$", title='a part such as "1 of 2"')]
PlayerCount = Annotated[int, Field(ge=1, le=MOST_PLAYERS)]


class Players(Model):
    """How many people can play."""

    min: PlayerCount = 1
    """The fewest players."""
    max: PlayerCount = MOST_PLAYERS
    """The most players."""


class RuleChoices(Model):
    """The rules that a case may set for itself."""

    min_discards: Annotated[int, Field(ge=0)] = 6
    """A team that discards fewer cards than this has failed."""
    solo_reshuffle_at: Annotated[int, Field(ge=0)] | None = None
    """Alone, held cards come back once this many are discarded. By default, the same as min_discards."""
    shareable_style: Literal["bold", "underline"] = "bold"
    """How the words that may be read aloud are printed."""


class Card(Model):
    """A clue card."""

    number: Annotated[int, Field(ge=1)] = Field(default_factory=int)
    """The printed number. By default, the card's position in the list. Card 1 starts face up."""
    id: Id | None = None
    """A name for this card in proofs and [[references]]. Never printed."""
    title: str | None = None
    """The heading of the card."""
    kind: Kind = "clue"
    """The look of the card. `look.kinds` can list more."""
    speaker: Id | None = None
    """A member of the cast. Their portrait is printed, and their name where there is no title."""
    hand: Id | None = None
    """Whose handwriting, signature and fingerprint it bears, unnamed; or `typed`. By default, the speaker's."""
    fields: dict[str, str] = Field(default_factory=dict)
    """Labels and their texts, in order, such as the head of an e-mail or the lines of an ID card."""
    text: str | None = None
    """What the card says. Players may read its **starred words** aloud."""
    image: PicturePath | Annotated[list[PicturePath], Field(min_length=1, max_length=MOST_PICTURES)] | None = None
    """A picture, as a path from the case's folder, or a list of up to four."""
    alt: str | Annotated[list[str], Field(min_length=1, max_length=MOST_PICTURES)] | None = None
    """What the picture shows, for where it cannot be seen. For several pictures, it may be a list."""
    framed: str | None = None
    """Text in a frame that is fastened to the picture. Players may read it aloud."""
    fill: bool = False
    """Whether the picture fills the whole card."""
    slice: Slice | None = None
    """With fill, which of the equal parts of its picture the card shows, from the left: 1 of 2."""
    landscape: bool = False
    """Whether the card lies on its side."""
    ornaments: bool = True
    """With false, it has no stamps, coins or other things that you did not put there."""
    relevant: bool | None = None
    """Whether the card matters to the solution. Every card but the first needs this tag."""
    because: str | None = None
    """Tells players, in the solution, why the card does or does not matter."""
    misleads: dict[str, Filled | list[Filled]] = Field(default_factory=dict)
    """For each question id, the wrong option (or options) that this card tempts players toward."""
    claims: list[Claim] = Field(default_factory=list)
    """What this card tells players of who was where, and when. Never printed."""
    note: str | None = None
    """A note to yourself. Never printed."""
    ignore: list[Filled] = Field(default_factory=list)
    """Lint rules to silence on this card."""

    @property
    def images(self) -> list[str]:
        """The path of each of its pictures."""
        return as_list(self.image)

    @property
    def part(self) -> tuple[int, int] | None:
        """Which slice of its picture it shows, and of how many. None if there is no such slice."""
        numbers = [int(word) for word in (self.slice or "").split()[::2]]
        return (numbers[0], numbers[1]) if numbers and 1 <= numbers[0] <= numbers[1] else None

    @property
    def is_blank(self) -> bool:
        """Whether it holds no evidence."""
        return not (self.text or self.image or self.fields)

    @cached_property
    def labels(self) -> dict[str, str]:
        """How the labels of `fields` print. A translation changes these, and leaves the keys to find places by."""
        return {label: label for label in self.fields}

    @property
    def printed_fields(self) -> list[tuple[str, str]]:
        """Each label with its text, in the case's language."""
        return [(self.labels.get(label, label), text) for label, text in self.fields.items()]

    @property
    def field_texts(self) -> list[str]:
        """The labels and texts of `printed_fields`, in one list."""
        return [part for pair in self.printed_fields for part in pair]


class Sample(Model):
    """The example card of the rulebook. It is no part of the deck."""

    title: str | None = None
    """The heading of the card, in one line."""
    text: Filled
    """What it says, with some **starred words**. There is room for about 25 words under a picture."""
    image: PicturePath | None = None
    """A picture, as a path from the case's folder."""
    framed: str | None = None
    """Text in a frame, which players may read aloud."""


class Deduction(Model):
    """A step of reasoning between the cards and the answers."""

    id: Id
    """A name for this step in other proofs. Never printed."""
    text: Filled
    """What players can conclude. Printed in the solution."""
    needs: Filled
    """The cards and deductions that it follows from: `a and (b or c)`, or `2 of (a, b, c)`."""
    quotes: dict[str, Filled | list[Filled]] = Field(default_factory=dict)
    """For each card, a phrase (or phrases) that must stay on it for this step to hold."""
    ignore: list[Filled] = Field(default_factory=list)
    """Lint rules to silence on this deduction."""


class Option(NamedTuple):
    key: str
    letter: str
    text: str


class Question(Model):
    """A question of the questionnaire."""

    id: Id
    """A name for this question in the solution and in records. Never printed."""
    text: Filled
    """The question as players read it."""
    options: (
        Annotated[list[Filled], Field(min_length=2, max_length=8)]
        | Annotated[dict[str, Filled], Field(min_length=2, max_length=8)]
    )
    """Two to eight options: a list, or `key: text` pairs. They are lettered in this order."""
    points: Annotated[int, Field(ge=1, le=99)] = USUAL_POINTS
    """What its right answer earns."""
    ignore: list[Filled] = Field(default_factory=list)
    """Lint rules to silence on this question and its answer."""

    @cached_property
    def choices(self) -> list[Option]:
        """The options with their keys and letters, whether they were written as a list or as a mapping."""
        pairs = (
            self.options if isinstance(self.options, dict) else dict(zip(LETTERS.lower(), self.options, strict=False))
        )
        return [Option(key, letter, text) for letter, (key, text) in zip(LETTERS, pairs.items(), strict=False)]

    def position_of(self, name: str) -> int | None:
        """The position of the option with this key or printed letter."""
        for names in ([fold(option.key) for option in self.choices], list(LETTERS[: len(self.choices)].lower())):
            if fold(name) in names:
                return names.index(fold(name))
        return None


class Answer(Model):
    """The right answer to a question, and why it follows."""

    answer: Annotated[Filled, Field(title="the key or the letter of one option")]
    """The key or the printed letter of the right option."""
    needs: Filled | None = None
    """The cards and deductions that prove it: `a and (b or c)`, or `2 of (a, b, c)`."""
    because: str | None = None
    """Tells players, in the solution, why this is the answer."""
    rules_out: dict[str, Filled] = Field(default_factory=dict)
    """For each wrong option, the cards and deductions that eliminate it."""
    quotes: dict[str, Filled | list[Filled]] = Field(default_factory=dict)
    """For each card, a phrase (or phrases) that must stay on it for this answer to hold."""


class Solution(Model):
    """What players read last."""

    story: Filled
    """What really happened."""
    answers: dict[str, Answer]
    """For each question id, its answer."""


class Rank(Model):
    """A title that a score earns."""

    title: Filled
    """The name of the rank."""
    lowest: int | None = Field(default=None, alias="from")
    """The lowest score that earns it. One rank may leave this out, and takes the rest."""
    text: str | None = None
    """A line of praise or comfort."""


class Case(Model):
    """A case for a cooperative detective card game."""

    format: Literal[1]
    """Always 1: the version of the file format."""
    title: Filled
    """The name of the case, printed on the cover and on the back of every card."""
    draft: bool = False
    """Whether the case is unfinished. Then only format and title are required, and lint lists what is left to do."""
    language: Language = "en"
    """The language of the case, as a BCP 47 tag such as en, es or pt-BR."""
    authors: Filled | list[Filled] | None = None
    """For the cover: a name, or a list of names."""
    players: Players | None = None
    """For the cover: how many people can play."""
    age: Annotated[int, Field(ge=0)] | None = None
    """For the cover: the youngest age that the case suits."""
    minutes: Annotated[int, Field(ge=1)] | None = None
    """For the cover: about how long a game takes."""
    difficulty: Annotated[int, Field(ge=1, le=3)] | None = None
    """For the cover: 1 (easy) to 3 (hard)."""
    version: str | None = None
    """For the cover: the version of the case. Game records can name it."""
    copyright: str | None = None
    """For the cover: a copyright or licence line."""
    publisher: str | None = None
    """For the rulebook and the box: the publisher's name."""
    logo: PicturePath | None = None
    """For the rulebook and the box: the publisher's logo."""
    content_warning: str | None = None
    """For the cover: what players may want to know beforehand."""
    cover: PicturePath | None = None
    """For the cover: a picture, as a path from the case's folder."""
    blurb: str | None = None
    """For the back of the box: up to about 70 words. By default, the first sentences of the intro."""
    intro: Filled
    """What players read before they start."""
    notes: str | None = None
    """Your own notes on the case. Never printed, and never shown to a player or a reader."""
    sample: Sample | None = None
    """The example card of the rulebook, in place of the theme's."""
    rules: RuleChoices = Field(default_factory=RuleChoices)
    """The rules that this case sets for itself."""
    look: Look = Field(default_factory=Look)
    """The theme, colours, fonts and styles of the print."""
    begins: Date | None = None
    """The date of day 1 of the story, such as 1928-03-09."""
    times: dict[str, Time] = Field(default_factory=dict)
    """Times by id, for claims and [[@references]]."""
    cast: dict[str, Filled | Person] = Field(default_factory=dict)
    """The people of the story by id: a name, or a name with more."""
    places: dict[str, Filled | Location] = Field(default_factory=dict)
    """The places of the story by id: a name, or a name with more."""
    timeline: list[Event] = Field(default_factory=list)
    """What really happened."""
    crimes: dict[str, Crime] = Field(default_factory=dict)
    """The deeds, by id, for which lint works out who had the opportunity."""
    cards: Annotated[list[Card], Field(min_length=1, max_length=999)]
    """The clue cards, or the path of a spreadsheet (.csv, .tsv, .xlsx, .ods) that holds them."""
    deductions: Annotated[list[Deduction], Field(max_length=5000)] = Field(default_factory=list)
    """The steps of reasoning between the cards and the answers."""
    questions: Annotated[list[Question], Field(min_length=1, max_length=200)]
    """The questionnaire."""
    solution: Solution
    """The story and the answers."""
    ranks: list[Rank] = Field(default_factory=list)
    """The titles that scores earn."""
    ignore: list[Filled] = Field(default_factory=list)
    """Lint rules to silence in the whole case."""

    def model_post_init(self, context: Any) -> None:
        """Gives each card that has no number that of its position."""
        for position, card in enumerate(self.cards, start=1):
            # Past pydantic's bookkeeping, so that `model_fields_set` still tells which numbers were written.
            card.__dict__["number"] = card.number or position

    @cached_property
    def deck(self) -> list[Card]:
        """The cards by number. `cards` keeps the order of the file, which is the order of key paths."""
        return sorted(self.cards, key=lambda card: card.number)

    @cached_property
    def irrelevant(self) -> frozenset[int]:
        """The numbers of the cards that cost points when they are revealed."""
        return frozenset(card.number for card in self.cards if card.relevant is False and card.number != START_CARD)

    @property
    def has_story(self) -> bool:
        """Whether it says anything of who was where."""
        parts = (self.begins, self.times, self.cast, self.places, self.timeline, self.crimes)
        return any(parts) or any(card.claims for card in self.cards)

    @cached_property
    def people(self) -> dict[str, Person]:
        """The cast by folded id, each in its long form."""
        return {
            fold(id): Person.model_construct(name=each) if isinstance(each, str) else each
            for id, each in self.cast.items()
        }

    @cached_property
    def locations(self) -> dict[str, Location]:
        """The places by folded id, each in its long form."""
        return {
            fold(id): Location.model_construct(name=each) if isinstance(each, str) else each
            for id, each in self.places.items()
        }

    @cached_property
    def clocks(self) -> dict[str, str]:
        """How each of `times` prints, by folded id. A translation changes these, and leaves `times` to reckon with."""
        return {fold(id): without_day(self.time_behind(id)) for id in self.times}

    @cached_property
    def renames(self) -> dict[str, list[str]]:
        """Of an earlier version: for each folded id that has since been changed, what it became."""
        return {}

    def time_behind(self, id: str) -> str:
        """The time as typed, where one id under `times` may stand for another. In a circle, it is still an id."""
        time = id
        for _ in range(NESTING):
            if fold(time) not in self._times:
                break
            time = self._times[fold(time)]
        return time

    def name_of(self, id: str) -> str | None:
        """What [[@id]] prints."""
        named = self.people.get(fold(id)) or self.locations.get(fold(id))
        return named.name if named else self.clocks.get(fold(id))

    def speaker_of(self, card: Card) -> str:
        """The name of the card's speaker, or nothing."""
        person = self.people.get(fold(card.speaker)) if card.speaker else None
        return person.name if person else ""

    def card(self, name: str | int) -> Card | None:
        """The card with this id or number."""
        position = self.position_of_card(name)
        return None if position is None else self.cards[position]

    def position_of_card(self, name: str | int) -> int | None:
        """Where the card with this number or id stands in `cards`, from 0."""
        return self._card_positions.get(name if isinstance(name, int) else as_number(name) or fold(name))

    def position_of_question(self, name: str) -> int | None:
        """Where the question with this id stands in `questions`, from 0."""
        return self._question_positions.get(fold(name))

    def answer_key(self, question: Question) -> str | None:
        """How `solution.answers` spells this question's id."""
        return self._answer_keys.get(fold(question.id))

    def answer_to(self, question: Question) -> Answer | None:
        """What the solution says of this question."""
        return self.solution.answers.get(self.answer_key(question) or "")

    @property
    def ranks_best_first(self) -> list[Rank]:
        """One that needs no score comes last."""
        return sorted(self.ranks, key=lambda rank: (rank.lowest is None, -(rank.lowest or 0)))

    def rank_for(self, score: int) -> Rank | None:
        """The highest rank that this score earns, or else the one that needs no score."""
        return next((rank for rank in self.ranks_best_first if rank.lowest is None or rank.lowest <= score), None)

    @cached_property
    def _times(self) -> dict[str, str]:
        return {fold(id): time for id, time in self.times.items()}

    @cached_property
    def _card_positions(self) -> dict[str | int, int]:
        positions: dict[str | int, int] = {}
        for position, card in enumerate(self.cards):
            positions.setdefault(card.number, position)
            if card.id:
                positions.setdefault(fold(card.id), position)
        return positions

    @cached_property
    def _question_positions(self) -> dict[str, int]:
        return {fold(question.id): position for position, question in reversed(list(enumerate(self.questions)))}

    @cached_property
    def _answer_keys(self) -> dict[str, str]:
        return {fold(key): key for key in reversed(self.solution.answers)}
