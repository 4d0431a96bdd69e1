"""The designer's report and live preview."""
