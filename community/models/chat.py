from django.db import models
from django.utils import timezone

from accounts.models import User
from games.models import Match


class Message(models.Model):
    """Something that a player wrote at a table. It is no move, and is not in the match's log."""

    id = models.CharField(primary_key=True, max_length=22, help_text="Rises within a match.")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()
    team = models.PositiveSmallIntegerField(null=True, help_text="Null if it is to everybody.")
    # These two are fixed when it is written, so that no later change of seats or blocks reveals it.
    teammates = models.TextField(blank=True, help_text="Ids of the users then in that team.")
    kept_from = models.TextField(blank=True, help_text="Ids of users kept from it by a block.")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["match", "id"], name="message_by_match")]

    def __str__(self) -> str:
        return self.id

    @property
    def to(self) -> str:
        return "all" if self.team is None else "team"


class ReadMark(models.Model):
    """The last message of a match that a user has read."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    through = models.CharField(max_length=22)

    class Meta:
        constraints = [models.UniqueConstraint("match", "user", name="one_read_mark_a_user")]

    def __str__(self) -> str:
        return f"{self.user_id} through {self.through}"


class Mute(models.Model):
    """Staff have stopped a user from writing messages."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.user_id} until {self.until}"
