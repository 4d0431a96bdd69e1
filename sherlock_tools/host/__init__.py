"""A playtest on phones: the game, and its server."""
