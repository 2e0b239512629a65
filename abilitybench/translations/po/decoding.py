"""Turns a PO file's bytes into text, in whichever encoding the translator's tool saved it."""

import re

from references.text_files import marked_encoding

DECLARED = re.compile(
    rb'^"?(?:msgstr\s*")?[^#\n]*?Content-Type:[^\n]*?charset=([\w.:-]+)', re.MULTILINE | re.IGNORECASE
)
# Only these end a line. str.splitlines would also cut at U+2028 and U+0085, which text may hold.
LINE_END = re.compile(r"\r\n|\r|\n")


class PoFault(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.line = line
        self.cause = cause
        super().__init__(f"line {line}: {cause}")


def _encoding(data: bytes) -> str:
    if marked := marked_encoding(data):
        return marked
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        declared = DECLARED.search(data[:20_000])
        name = declared[1].decode() if declared else "CHARSET"
        return "utf-8" if name.upper() == "CHARSET" else name
    # Text in a legacy charset is almost never valid UTF-8, but headers that were not updated are common.
    return "utf-8"


def decode(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(LINE_END.split(error.object[: error.start].decode(encoding, "replace")))
        name = encoding.removesuffix("-sig").upper()
        raise PoFault(line, f"these bytes are not valid {name}. Save the file as UTF-8") from None
    except (LookupError, UnicodeError):
        raise PoFault(1, f"the header names the charset “{encoding}”, which is unknown. Save it as UTF-8") from None
