"""Bot players: pure functions from one seat's view to an action."""
