"""Cards kept in a spreadsheet."""

from sherlock_tools.reading.sheets.cards import read_cards

__all__ = ["read_cards"]
