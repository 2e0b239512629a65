from modeltranslation.translator import translator

from references.fields import translated_fields
from tests_app.models import InterfaceText, Item, Media, Option, TaskText

for model in (InterfaceText, Item, Media, Option, TaskText):
    translator.register(model, fields=translated_fields(model))
