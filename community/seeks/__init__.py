"""Pairing players who ask for any opponent."""
