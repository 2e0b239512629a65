from django.db import models

from references.fields import TranslatedText, english_of, new_key, validate_key
from references.translated import TranslatedModel
from tests_app.contents import MEDIA_KINDS, MediaContent


class Media(TranslatedModel):
    """A picture, video or sound. The file is named by its hash, so replacing it is a change to this row."""

    key = models.CharField(max_length=60, unique=True, default=new_key, validators=[validate_key])
    name = models.CharField(max_length=200, help_text="For editors. Visitors never see a file's name.")
    sha256 = models.CharField(max_length=64, editable=False)
    extension = models.CharField(max_length=4, editable=False)
    alt = TranslatedText(
        "alternative text",
        blank=True,
        help_text="Read aloud in place of the file. Describe it without giving the answer away.",
    )
    origin = models.TextField("origin and rights", help_text="Who made it, and why this site may publish it.")

    class Meta:
        ordering = ["name"]
        verbose_name = "media file"

    def __str__(self) -> str:
        return self.name

    @property
    def kind(self) -> str:
        return MEDIA_KINDS.get(self.extension, "")

    @property
    def content(self) -> MediaContent:
        return MediaContent(self.key, self.sha256, self.extension, english_of(self))
