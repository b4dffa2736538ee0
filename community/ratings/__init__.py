"""A rating for each player and game, worked out from rated results."""
