from django.db import models


class Heartbeat(models.Model):
    """When one kind of process last showed that it works."""

    name = models.CharField(primary_key=True, max_length=32)
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
