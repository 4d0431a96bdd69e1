"""Reading a case's files, and writing files whole."""
