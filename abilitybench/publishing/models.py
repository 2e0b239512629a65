from django.db import models


class Publication(models.Model):
    """A freeze into the installation's own export folder."""

    made_at = models.DateTimeField("when", auto_now_add=True)
    author = models.CharField(max_length=150)
    # By heading and reason, the addresses of the pages that were added, changed or dropped.
    changes = models.JSONField()
    pages = models.PositiveIntegerField()
    # By test, a digest of its English content, to tell what has changed since.
    digests = models.JSONField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.made_at:%Y-%m-%d %H:%M} by {self.author}"
