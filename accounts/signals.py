from django.dispatch import Signal

account_closed = Signal()
"""With `user`, who can no longer sign in. Receivers let go of what the user held."""
