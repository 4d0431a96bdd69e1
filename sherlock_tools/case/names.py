"""How ids, card numbers, option keys and languages are spelt and compared."""

import unicodedata

# Scripts with no spaces between their words: Thai, Japanese and Chinese.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
RESERVED = ("and", "or", "of", "not", "all", "any", "none", "true", "false")


def fold(name: str) -> str:
    """The form in which names are compared: without case, or space around them."""
    if name.isascii():
        return name.strip().lower()
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold()).strip()


def as_number(name: str) -> int | None:
    """The number that a name is, if it is all digits."""
    name = name.strip()
    return int(name) if name.isdecimal() and len(name) < 100 else None


def stray_character(name: str) -> str | None:
    """The first character that an id cannot hold. Marks count as letters: many scripts write vowels with them."""
    for character in name:
        if not (character.isalpha() or character.isdecimal() or character in "-_" or is_mark(character)):
            return character
    return None


def is_mark(character: str) -> bool:
    """Whether it is an accent or a vowel sign, which belongs to the letter before it."""
    return unicodedata.category(character).startswith("M")


def base_language(tag: str) -> str:
    """The language of a tag, without its region or script: "pt" for "pt-BR"."""
    return tag.lower().partition("-")[0]
