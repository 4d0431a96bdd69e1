import json
import subprocess
import sys
import unicodedata

import pytest
import yaml

from tests.conftest import DATA, as_json, edit, line_of, open_case, sherlock

WIND = "text: Friday night was dry, with a light **wind** from the west."
OPTIONS = "options:\n      - In a barrow\n      - On a sledge\n      - In a car\n      - By hand"


def read(folder):
    return open_case(folder).case


def follow_the_cure(marrow):
    """Replaces the line of the one finding with the line that it shows."""
    (found,) = as_json("lint", marrow).found()
    lines = (marrow / "case.yaml").read_text("utf-8").split("\n")
    lines[found["line"] - 1] = found["message"].partition("\n")[2]
    (marrow / "case.yaml").write_text("\n".join(lines), encoding="utf-8")
    assert as_json("lint", marrow).found() == []
    return read(marrow)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((text, text) for text in (
            "Meet me in room #4", "Room # 4", "#1 fan", "It is #trending", "Warning: wet paint", "She wrote:",
            "**Blood** on the mat", "*Sigh*", "*Sigh* she said", '"Run," she said', "\"It's late,\" he said: 'go'",
            "[[padlock]] fits the lock", "[[padlock]]", "[torn] meet me", "{name} was here", "'Tis the season",
            "@home", "- and then", "? who", "% of votes", "& Sons", "&Co Ltd", "! Danger", "`tick`", "> quoted",
            "| a | b |", '"Never closed', "¿Qué?: nada", "Room # 4 at noon", "Ticket #: 44",
            "Warning: room # 4 is shut", "'It's dry,' she said, 'and cold.'",
        )),
        (r'"C:\bin"', r"C:\bin"),
        (r'"C:\new\table"', r"C:\new\table"),
        (r'"D:\Users"', r"D:\Users"),
        (r'"Open c:\temp\notes"', r"Open c:\temp\notes"),
        (r'"In Documents\taxes"', r"In Documents\taxes"),
        ("Locker  #B12", "Locker #B12"),
        ("\n      **Blood** on the mat", "**Blood** on the mat"),
        ('\n      "Run," she said', '"Run," she said'),
        (">\n      | a | b |\n      | c | d |", "| a | b |\n| c | d |"),
        ("'It's late'", "It's late"),
        ("Warning: wet  # check this", "Warning: wet"),
    ],
)  # fmt: skip
def test_a_trap_gets_one_finding_whose_corrected_line_reads_as_meant(marrow, typed, meant):
    edit(marrow / "case.yaml", WIND, f"text: {typed}")
    assert follow_the_cure(marrow).cards[4].text == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("options: [Yes, at noon, No]", ["Yes, at noon", "No"]),
        ("options: [1,000, 250]", ["1,000", "250"]),
        ("options: {a: Tom, the cook, b: Ann}", ["Tom, the cook", "Ann"]),
        ("options: [Room #4, Hall]", ["Room #4", "Hall"]),
        ("options: {a: **Tom**, b: Ann}", ["**Tom**", "Ann"]),
        ("options:\n      - Clue: a barrow\n      - By hand", ["Clue: a barrow", "By hand"]),
        ('options:\n      - "Run," he said\n      - By hand', ['"Run," he said', "By hand"]),
    ],
)
def test_traps_in_options(marrow, typed, meant):
    edit(marrow / "case.yaml", OPTIONS, typed)
    assert [option.text for option in follow_the_cure(marrow).questions[2].choices] == meant


@pytest.mark.parametrize("spacing", ["\t", "  \t", "\xa0\xa0\xa0\xa0", "    \xa0", "  \xa0 "])
def test_a_strange_indent_is_named_at_its_line(marrow, spacing):
    edit(marrow / "case.yaml", f"    {WIND}", f"{spacing}{WIND}")
    (found,) = as_json("lint", marrow).found()
    assert found["line"] == line_of(marrow / "case.yaml", WIND)
    assert ("a tab" if "\t" in spacing else "no-break space") in found["message"]
    assert found["message"].endswith(f"\n    {WIND}")


def test_no_break_spaces_after_the_dashes_of_a_list(marrow):
    edit(marrow / "case.yaml", OPTIONS, OPTIONS.replace("- ", "-\xa0"))
    (found,) = as_json("lint", marrow).found()
    assert "no-break space" in found["message"]
    assert "3 other lines" in found["message"]


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ("      - On a sledge", "       - On a sledge"),
        ("{who: goat, fate: eaten}", "{who:goat, fate:eaten}"),
        ("{min: 1, max: 4}", "{min:1, max:4}"),
        ("{who: tom}", "who: tom"),
        ("needs: padlock and spare-key", "needs: [padlock, spare-key]"),
        ("  - id: feud", "  -id: feud"),
    ],
)
def test_the_corrected_line_restores_the_case(marrow, meant, typed):
    edit(marrow / "case.yaml", meant, typed)
    assert follow_the_cure(marrow).model_dump() == read(DATA / "marrow").model_dump()


def test_options_that_mislead_need_brackets(marrow):
    edit(marrow / "case.yaml", "{who: tom}", "{who: tom, vicar}")
    assert follow_the_cure(marrow).cards[2].misleads == {"who": ["tom", "vicar"]}


def test_comments_after_names_and_tags_stay_quiet(marrow):
    edit(marrow / "case.yaml", "needs: barrow", "needs: barrow #14 would do too")
    edit(marrow / "case.yaml", "relevant: true", "relevant: true #sure")
    assert as_json("lint", marrow).found() == []


def test_one_run_reports_traps_and_the_faults_behind_them(marrow):
    file = marrow / "case.yaml"
    edit(file, WIND, "text: Warning: **wind**")
    edit(file, "title: The goat", "title: **The** goat")
    edit(file, "relevant: true", "relevent: true")
    edit(file, "kind: document", "kind: leaflet")
    edit(file, "answer: soup", "answer: stew")
    expected = ["unknown-key", "yaml-syntax", "invalid-value", "yaml-syntax", "unknown-option"]
    assert as_json("lint", marrow).rules == expected


@pytest.mark.parametrize(
    "text", ["No", "010", "10:30", "1.10", "null", "~", "1887-03-04", "0x1F", "1e3", "“Run” — she said", "C# and F#"]
)
def test_scalars_stay_as_typed(marrow, text):
    edit(marrow / "case.yaml", WIND, f"text: {text} # A real comment.")
    assert as_json("lint", marrow).found() == []
    assert read(marrow).cards[4].text == text


@pytest.mark.parametrize("options", ["[red, green]", "[Tom, Ann]", '[Tom, "the cook"]', "[1,2,3]", "[Android, iPhone]"])
def test_honest_options_raise_no_alarm(marrow, options):
    edit(marrow / "case.yaml", OPTIONS, f"options: {options}")
    assert as_json("lint", marrow).found() == []


def test_numbers_are_decimal_and_tags_take_any_case(marrow):
    edit(marrow / "case.yaml", "language: en", "age: 010")
    edit(marrow / "case.yaml", "relevant: true", "relevant: YES")
    edit(marrow / "case.yaml", "relevant: false", "relevant: nO")
    case = read(marrow)
    assert (case.age, case.cards[1].relevant, case.cards[2].relevant) == (10, True, False)


def test_anchors_aliases_and_merge_keys(marrow):
    shared = "x-a: &a {kind: note, relevant: true}\nx-b: &b {kind: photo, alt: &alt Sky}\ncards:"
    edit(marrow / "case.yaml", "cards:", shared)
    edit(marrow / "case.yaml", WIND, "<<: [*a, *b]\n    text: *alt")
    card = read(marrow).cards[4]
    assert (card.kind, card.relevant, card.alt, card.text) == ("note", False, "Sky", "Sky")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: f"---\n{text}\n---\n".encode(),
        lambda text: text.encode("cp1252"),
    ],
)
def test_every_way_of_saving_gives_the_same_case(marrow, saved):
    edit(marrow / "case.yaml", "Friday night", "„Fuß“ — Café night")
    clean, content = read(marrow), saved((marrow / "case.yaml").read_text("utf-8"))
    (marrow / "case.yaml").write_bytes(content)
    assert read(marrow).model_dump() == clean.model_dump()
    assert as_json("lint", marrow).rules == (["encoding-guessed"] if b"Caf\xe9 " in content else [])


def test_one_damaged_letter_in_a_utf8_file_is_named_not_guessed(marrow):
    edit(marrow / "case.yaml", "Friday night", "Café “X” night")
    line = line_of(marrow / "case.yaml", "The goat")
    (marrow / "case.yaml").write_bytes((marrow / "case.yaml").read_bytes().replace(b"The goat", b"Caf\xe9", 1))
    assert [(found["rule"], found["line"]) for found in as_json("lint", marrow).found()] == [("unreadable-file", line)]


def test_words_soft_line_break_is_a_line_break(marrow):
    edit(marrow / "case.yaml", WIND, "text: one\vtwo\u2028three")
    assert read(marrow).cards[4].text == "one\ntwo\nthree"


@pytest.mark.parametrize("indent", [None, "\t", 2])
def test_json_is_a_case_too(marrow, indent):
    data = yaml.safe_load((marrow / "case.yaml").read_text()) | {"version": None, "title": "A/B 😀 é"}
    (marrow / "case.yaml").unlink()
    (marrow / "case.json").write_text(json.dumps(data, indent=indent))
    assert read(marrow).model_dump() == read(DATA / "marrow").model_dump() | {"title": "A/B 😀 é"}


@pytest.mark.parametrize(
    ("old", "new", "rule", "said"),
    [
        ("format: 1", "format: 2\nnovelty: 1", "newer-format", "newer"),
        ("format: 1", "```yaml\nformat: 1", "yaml-syntax", "Markdown"),
        ("needs: barrow", "needs: #14", "misread-text", "needs: 14"),
        ("  - id: spare-key", "    id: spare-key", "duplicate-key", 'put "- " in front'),
        ("cards:", "cards: cards.csv", "yaml-syntax", "Delete the list"),
        ("ranks:", "---\nranks:", "second-document", "second"),
        ("language: en", "language: !!python/object/apply:os.getcwd []", "yaml-tag", "!!python"),
        ("language: en", "language: English!", "invalid-value", "language tag"),
        ("relevant: true", "relevant: maybe", "invalid-value", "true or false"),
        ("title: The door", "image: {a: b.png}", "invalid-value", "the path of one picture"),
        ("answer: ada", "answer: [ada, tom]", "invalid-value", "one option"),
        ("id: feud", "number: 4", "duplicate-number", "its position in the list"),
        ("relevant: true", "relevant:", "untagged-card", "no tag"),
        ("relevant: true", "relevant:true", "yaml-syntax", "space after the colon"),
        ("kind: document", "kind: documnet", "invalid-value", 'Did you mean "document"'),
        ("title: The Missing Marrow", "title:", "missing-key", "is empty"),
        ("needs: barrow", "needs: [barrow]", "misread-text", "needs: barrow"),
        ("    title: The door", "   title: The door", "yaml-syntax", "indentation"),
        ("    title: The door", "      title: The door", "yaml-syntax", "indent it less"),
        ("      tom: Tom Reed", "      ADA: Nobody\n      tom: Tom Reed", "duplicate-key", "already stands"),
    ],
)
def test_one_slip_gives_one_finding_in_a_writers_words(marrow, old, new, rule, said):
    edit(marrow / "case.yaml", old, new)
    (found,) = as_json("lint", marrow).found()
    assert found["rule"] == rule
    assert said in found["message"]


@pytest.mark.parametrize(
    "typed",
    [
        "text:\tOne\ttwo\t# Three",
        "text: x\n    misleads: {who:\ttom}\n    x-a: {text: Who? Me ?}",
        "text: a: b",
        "text: 'a",
    ],
)
def test_pyyaml_reads_alike_without_its_c_parser(marrow, typed):
    edit(marrow / "case.yaml", WIND, typed)
    program = "import yaml; del yaml.CBaseLoader; from sherlock_tools.cli import main; main()"
    for command in (["lint", marrow], ["replay", marrow, marrow / "games"]):
        done = subprocess.run([sys.executable, "-c", program, *command], capture_output=True, text=True, check=False)
        assert done.stdout == sherlock(*command).out


@pytest.mark.parametrize(
    "typed",
    [
        "text: It was windy.  #3 proves Ada did it",
        "text: It was windy #3 proves Ada did it",
        "text: Warning: wind  #3 proves Ada did it",
        "text: Warning: wind #Ada did it",
        "text: Warning: press the # key",
        "text:\n      Warning: wind: gale\n      # Ada did it",
    ],
)
def test_fixing_neither_prints_a_comment_nor_hides_words(marrow, typed):
    edit(marrow / "case.yaml", WIND, typed)
    before = (marrow / "case.yaml").read_bytes()
    assert (as_json("lint", "--fix", marrow).status, (marrow / "case.yaml").read_bytes()) == (1, before)


@pytest.mark.parametrize(
    ("typed", "is_doubted"),
    [
        ("Press the # key", True),
        ("Dial # and wait.", True),
        ("Drücke die # Taste zweimal", True),
        ("Press the key  # which one?", False),
        ("Press the key. # which one?", False),
        ("Press the key # TODO say which", False),
    ],
)
def test_a_comment_that_breaks_into_printed_words(marrow, typed, is_doubted):
    edit(marrow / "case.yaml", WIND, f"text: {typed}")
    assert ("doubtful-text" in as_json("lint", marrow).rules) == is_doubted
