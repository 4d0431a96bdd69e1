"""The page on which a case is played: what it is given, and the game in one file."""
