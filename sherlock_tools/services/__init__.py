"""One function for each thing that a user can ask, whichever front they ask it from."""
