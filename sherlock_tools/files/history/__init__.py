"""What the tool remembers of a case, in the folder .history beside it."""
