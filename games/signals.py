from django.dispatch import Signal

bot_wanted = Signal()
"""With `match_id`, after a commit that leaves a bot waited on and no worker thinking for it."""
