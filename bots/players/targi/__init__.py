"""Bots for Targi."""
