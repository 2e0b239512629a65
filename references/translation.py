from modeltranslation.translator import translator

from references.fields import translated_fields
from references.models import Figure, FigureText, Gap, GapText

for model in (Figure, FigureText, Gap, GapText):
    translator.register(model, fields=translated_fields(model))
