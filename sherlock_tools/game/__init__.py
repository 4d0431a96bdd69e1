"""The rules of play. Randomness is passed in."""
