"""Making cards of what a writer already has: a document, or a sheet with heads of its own."""
