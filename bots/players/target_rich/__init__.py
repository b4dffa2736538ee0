"""Bots for Target Rich. They judge cards by their data, so they play any pack."""
