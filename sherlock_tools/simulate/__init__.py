"""Simulated teams, runs of games and their statistics."""
