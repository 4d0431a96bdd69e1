"""The pages of `write` and `preview`: their editor and their server."""
