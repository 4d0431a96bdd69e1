"""Changing a case by the fewest characters."""
