"""The checks, their runner and their reporters."""
