from django.db import models

from references.fields import new_key
from tests_app.models.tasks import today


class Waiver(models.Model):
    """Lets one sentence of one text past one wording rule. It lapses when the sentence changes."""

    key = models.CharField(max_length=60, unique=True, default=new_key, editable=False)
    rule = models.CharField(max_length=40)
    context = models.CharField("text", max_length=255)
    sentence = models.TextField()
    reason = models.TextField()
    author = models.CharField("waived by", max_length=150)
    made_on = models.DateField("on", default=today)

    class Meta:
        ordering = ["context", "rule"]

    def __str__(self) -> str:
        return f"{self.rule} in {self.context}"
