"""The rules of Targi, a game by Andreas Steiger."""
