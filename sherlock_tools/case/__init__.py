"""What a case is. No files, no printing."""
