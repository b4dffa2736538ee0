"""What other apps can hear about matches."""

from django.dispatch import Signal

match_proposed = Signal()
"""With `table`, in the transaction that is about to save a new match.

A receiver vetoes the match by raising a `core.problems.Problem`.
"""

inviting = Signal()
"""With `table`, `host` and `seat`, before an invitation to that seat is saved.

A receiver vetoes it by raising a `core.problems.Problem`, or sets the seat's `withheld`.
"""

joining = Signal()
"""With `table` and `user`, who asks for a seat that is free. A receiver can veto that too.

It is also sent to learn whether the user could join, so a receiver must change nothing.
"""

match_ended = Signal()
"""With `table`, in the transaction that finished or cancelled the match, once its rows are written.

What a receiver writes commits with the end or not at all. If it raises, the match has not ended.
"""

match_reopened = Signal()
"""Like `match_ended`, when a rollback has taken an end back."""

bot_wanted = Signal()
"""With `match_id`, after a commit with which a match begins to wait on a bot."""

match_seen = Signal()
"""With `credential`, `match_id`, `version` and `status`, when a player has read that version."""
