"""A module for each feature. Import a model from its module."""

from community.models import blocks, chat, players, ratings, reports, seeks, tournaments

__all__ = ["blocks", "chat", "players", "ratings", "reports", "seeks", "tournaments"]
