from django.db import models


class Content(models.Model):
    """All of a game's cards at some time. It never changes, so matches can pin it."""

    hash = models.CharField(primary_key=True, max_length=64)
    game = models.CharField(max_length=40)
    data = models.TextField(editable=False)

    def __str__(self) -> str:
        return self.hash[:12]


class Pack(models.Model):
    """A content pack that staff uploaded."""

    game = models.CharField(max_length=40)
    name = models.CharField(max_length=100)
    data = models.BinaryField()
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint("game", "name", name="one_pack_a_name")]

    def __str__(self) -> str:
        return self.name
