"""Hints and reviews: asked for through the API, and worked out on the `analysis` queue."""
