"""From a case to HTML, PDF and pictures."""
