"""Decodes text files as editors' programs really save them."""

import codecs
import re

from django.core.exceptions import ValidationError

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# What text in another encoding looks like when it is read as Windows-1252: UTF-8 among other bytes, Mac Roman, and
# the Windows charsets of other alphabets.
GARBLED = re.compile(r"[ÂÃ][\xa0-\xbf]|â€|[a-z][ŽŠŸˆ˜‰]|[À-ÿ]{5}")


def _refuse_garbled(text: str) -> None:
    if found := GARBLED.search(text):
        line = text.count("\n", 0, found.start()) + 1
        sample = text[max(0, found.start() - 10) : found.end() + 10].replace("\n", " ")
        raise ValidationError(f"Line {line}: “{sample}” looks like text in another encoding. Save the file as UTF-8.")


def marked_encoding(data: bytes) -> str | None:
    """By its byte order mark, or by the zero that is half of the first character in UTF-16."""
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return None


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, or else Windows-1252, which is what Excel saves in Western countries."""
    marked = marked_encoding(data)
    for encoding in [marked] if marked else ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
            if encoding == "cp1252":
                _refuse_garbled(text)
            return text
    raise ValidationError("The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
