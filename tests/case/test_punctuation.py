import pytest

from sherlock_tools.case.punctuation import typeset


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "\"It's Tom's,\" she said. \"He said 'run'.\"", "“It’s Tom’s,” she said. “He said ‘run’.”"),
        ("en", "The boys' room, in the '20s. 'Tis so.", "The boys’ room, in the ’20s. ’Tis so."),
        ("en", "'No,' he said.", "‘No,’ he said."),
        ("en", 'He is 5\'10" tall, in "room 12".', "He is 5'10\" tall, in “room 12”."),
        ("en", '"Wait--" he said -- twice - and left... Pages 3--5.', "“Wait—” he said – twice – and left… Pages 3–5."),
        ("en", "A well-known sum: 5 - 3", "A well-known sum: 5 - 3"),
        ("en", "... --- ...", "... --- ..."),
        ("en", "Tapped: ... --- ... and .- -- -..", "Tapped: ... --- ... and .- -- -.."),
        ("en", "“As typed” – and so—kept", "“As typed” – and so—kept"),
        ("en", "'I sold 'em in '28,' he said.", "‘I sold ’em in ’28,’ he said."),
        ("en", "\"At the 'ouse, with 'Arry.\"", "“At the ’ouse, with ’Arry.”"),
        ("en", "The 'ouse is 'haunted'.", "The ’ouse is ‘haunted’."),
        ("en", "Get 'em to the boys' room in '66, rock 'n' roll.", "Get ’em to the boys’ room in ’66, rock ’n’ roll."),
        ("en", "Say 'get 'em' at 'The Arms' now.", "Say ‘get ’em’ at ‘The Arms’ now."),
        ("en", "'We went on, and on.", "‘We went on, and on."),
        ("fr", "« Cave », (« tour ») ? Quoi ?! 5 %", "«\xa0Cave\xa0», («\xa0tour\xa0»)\xa0? Quoi\xa0?! 5\xa0%"),
        ("de", "Er rief »Halt« und ging.", "Er rief »Halt« und ging."),
        ("de", "\"Er rief 'Halt', geht's?\" -- Nein.", "„Er rief ‚Halt‘, geht’s?“ – Nein."),
        ("de-CH", '"Grüezi"', "«Grüezi»"),
        ("es", "\"¿Dijo 'ven'?\" --preguntó.", "«¿Dijo “ven”?» —preguntó."),
        ("fr", '"C\'est toi ?"', "«\xa0C’est toi\xa0?\xa0»"),
        ("fr", 'Il dit: "Viens".', "Il dit: «\xa0Viens\xa0»."),
        ("pt-BR", '"Olá"', "“Olá”"),
        ("ru", '"Да" - сказал он', "«Да» — сказал он"),
        ("ja", '彼は"鍵"と言った', "彼は「鍵」と言った"),
    ],
)
def test_signs_are_set_as_the_language_wants(language, typed, printed):
    assert typeset([typed], language) == [printed]


def test_a_change_of_style_does_not_turn_a_mark_around():
    assert typeset(['"', "Key", '" and ', "Tom", "'s"], "en") == ["“", "Key", "” and ", "Tom", "’s"]
