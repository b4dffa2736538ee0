from django.db import models

from accounts.models import User
from games.models.matches import Match


class Feed(models.Model):
    """The end of a user's feed. Writers lock this row, so positions commit in order."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    position = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"{self.user_id} at {self.position}"


class FeedItem(models.Model):
    """News of one version of one match, for one user. Positions count from 1, with no gaps."""

    class Type(models.TextChoices):
        INVITED = "invited"
        YOUR_TURN = "your_turn"
        FINISHED = "finished"
        CANCELLED = "cancelled"
        CHANGED = "changed"

    # Items outlive pruned matches, or their positions would have gaps.
    user = models.ForeignKey(
        User, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    position = models.PositiveBigIntegerField()
    type = models.CharField(max_length=16, choices=Type.choices)
    match = models.ForeignKey(
        Match, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    game = models.CharField(max_length=40)
    version = models.PositiveIntegerField()
    status = models.CharField(max_length=16, choices=Match.Status.choices)
    seat = models.PositiveSmallIntegerField(null=True)
    waiting_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("user", "position", name="one_item_a_position")]

    def __str__(self) -> str:
        return f"{self.type} in {self.match_id}"
