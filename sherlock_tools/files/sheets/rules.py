"""What can go wrong in a spreadsheet. They stand apart so that listing the rules loads no reader."""

from sherlock_tools.core.findings import Rule

_CSV = """cards: cards.csv
# file: cards.csv
id,text,relevant,{}
start,The tin was full at noon.
crumbs,**Crumbs** lead to the basket.,yes,{}
basket,The **basket** belongs to Rex.,yes"""

UNKNOWN_COLUMN = Rule(
    "unknown-column",
    "warning",
    "A spreadsheet column whose head is no key of a card, or a second sheet of cards. Your own heads start with `x-`.",
    "What is in it is not used.",
    failing=_CSV.format("titel", "The floor"),
    passing=_CSV.format("title", "The floor"),
)
UNCLEAR_CELL = Rule(
    "unclear-cell",
    "error",
    "A cell without a sure text: a formula with no saved result, a date in an .xlsx file, a cell split at a comma.",
    "It would print differently from what you see in the spreadsheet.",
    failing=_CSV.format("title", "The floor, by the door"),
    passing=_CSV.format("title", '"The floor, by the door"'),
)
PICTURE_IN_SHEET = Rule(
    "picture-in-sheet",
    "warning",
    "A picture pasted into a spreadsheet.",
    "It is not printed. The `image` column takes the path of a picture's file.",
    failing="cards: with-a-picture.xlsx",
    passing="cards: cards.xlsx",
)
BOLD_NOT_SHARED = Rule(
    "bold-not-shared",
    "warning",
    "Titles that are bold from end to end in a spreadsheet.",
    "That is usually the look of the column, so they are not taken as shareable words. You may have meant them to be.",
    failing="cards: bold-titles.xlsx",
    passing="cards: cards.xlsx",
)
STYLE_NOT_PRINTED = Rule(
    "style-not-printed",
    "warning",
    "Underlined words in a spreadsheet, or raised or lowered letters. Raised and lowered digits do print.",
    "A card has no such style, so it would not say what you see in the spreadsheet.",
    failing="cards: underlined.xlsx",
    passing="cards: cards.xlsx",
)
ROUNDED_NUMBER = Rule(
    "rounded-number",
    "hint",
    "A cell such as `4.00012E+15`.",
    "A spreadsheet program makes that of a long number, such as that of an account, and drops its last digits.",
    failing=_CSV.format("title", "4.00012E+15"),
    passing=_CSV.format("title", "4000 1234 1234 1234"),
)
CANNOT_EDIT_SHEET = Rule(
    "cannot-edit-sheet",
    "error",
    "A change to a spreadsheet that would lose something, such as a formula or comment in a row that moves.",
    "Nothing was changed. `edit convert` moves the cards into the case file, or into a CSV file, where it can be done.",
    failing="# run: edit move . 3 2\ncards: with-a-comment.xlsx",
    passing="# run: edit move . 3 2\ncards: cards.xlsx",
)
