"""Users who keep away from each other."""
