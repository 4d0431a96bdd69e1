"""From bytes to a case or a record, with the place of every value."""
