"""The freeze: one snapshot, checked, rendered whole, and only then written."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

from abilitybench.errors import Refusal
from abilitybench.publishing.build import build_site
from abilitybench.publishing.export_folder import changed_files, locked, write_site
from abilitybench.publishing.manifest import manifest_path, read_manifest
from abilitybench.publishing.plan import Plan
from abilitybench.publishing.record import record
from abilitybench.publishing.report import Report, lost_pages, make_report, stale_strings
from abilitybench.publishing.rules.registry import blocking_problems
from abilitybench.publishing.snapshot import take_snapshot


class WouldDrop(Refusal):
    """The freeze would take pages away from some languages."""


def clean_base_url(url: str) -> str:
    if not url:
        return ""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        usable = False
    if not usable or any(character.isspace() or character in '?#"<>' for character in url):
        raise Refusal(f"“{url}” is not a base URL. It should look like https://example.org/tests/.")
    return url.rstrip("/") + "/"


def freeze(
    out: Path,
    base_url: str = "",
    *,
    allow_drop: bool = False,
    author: str = "the command line",
    on_wait: Callable[[], None] = lambda: None,
) -> Report:
    base_url = clean_base_url(base_url)
    # The snapshot is taken inside the lock, so that of two freezes the later one has the later content.
    with locked(out, on_wait):
        snapshot = take_snapshot()
        if problems := blocking_problems(snapshot):
            raise Refusal("The site was not frozen, and the last export is untouched.", map(str, problems))
        plan, before = Plan(snapshot), read_manifest(manifest_path(out))
        if not allow_drop and (lost := lost_pages(plan, before)):
            addresses = ", ".join(f"/{page.address}" for page in lost[:6]) + (", …" if len(lost) > 6 else "")
            raise WouldDrop(
                f"The site was not frozen, because it would drop pages ({len(lost)}: {addresses}). "
                "Translate these strings, or pass --allow-drop to leave links to the English pages.",
                stale_strings(plan, lost),
            )
        site = build_site(plan, base_url, before)
        changed = changed_files(out, site)
        write_site(out, site, before, changed)
        report = make_report(plan, site, before, changed)
        if out.resolve() == Path(settings.EXPORT_ROOT).resolve():
            record(report, snapshot, author)
        return report
