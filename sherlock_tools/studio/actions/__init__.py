"""What the page can do to a case."""
