from django.db import models


class ShippedRow(models.Model):
    """The hash of a shipped row as `setup` last loaded it, by which a local edit is told from an old value."""

    identity = models.CharField(max_length=400, unique=True)
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.identity
