"""Finding players, and their profiles."""
