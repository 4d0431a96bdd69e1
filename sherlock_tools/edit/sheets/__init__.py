"""Changing the cells of a spreadsheet, and nothing else of it."""
