"""Sends a user's feed to addresses of their choice."""
