"""Reads every PO file in a folder with the project's parser, and compares the result with polib's.

Run as: python -m tools.parse_po_folder FOLDER
"""

import sys
from pathlib import Path

import polib

from abilitybench.translations.po.decoding import PoFault, decode
from abilitybench.translations.po.parser import parse


def fault_in(path: Path) -> str | None:
    data = path.read_bytes()
    try:
        ours = {(entry.context, entry.english): entry.text for entry in parse(data).entries}
    except PoFault as fault:
        return f"{path}:{fault.line}: {fault.cause}"
    theirs = {(it.msgctxt or "", it.msgid): it.msgstr for it in polib.pofile(decode(data)) if not it.obsolete}
    differences = sorted(ours.items() ^ theirs.items())
    return f"{path}: polib reads this differently: {differences[0]}" if differences else None


def main(folder: Path) -> None:
    paths = sorted(folder.glob("*.po"))
    if not paths:
        sys.exit(f"{folder} is absent, or holds no .po file.")
    if faults := [fault for path in paths if (fault := fault_in(path))]:
        sys.exit("\n".join(faults))
    print(f"PO files read: {len(paths)}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
