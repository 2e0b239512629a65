import zipfile
from collections.abc import Iterable
from io import BytesIO


def zip_bytes(files: Iterable[tuple[str, bytes]]) -> bytes:
    """With no dates in it, so that the same files give the same zip."""
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in sorted(files):
            member = zipfile.ZipInfo(name)
            # Readable by a web server once it is unpacked.
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return out.getvalue()
