"""YAML as a tree of text with places, and back."""
