"""Runs the site's own clip player in Chromium, to draw filmstrips and to find overlaps."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route, sync_playwright

from tools.browser import launch

ROOT = Path(__file__).resolve().parents[2]
# Never contacted: every request is answered from the checkout.
ORIGIN = "http://localhost"
SHEET = """<!doctype html><style>
section { display: grid; grid-template-columns: repeat(4, 390px); gap: 6px; width: max-content; }
figure { margin: 0; font: bold 14px sans-serif; }
svg { display: block; outline: 1px solid #999; }
</style><body>"""


def _answer(route: Route) -> None:
    path = route.request.url.removeprefix(f"{ORIGIN}/")
    if path.endswith(".js"):
        route.fulfill(path=ROOT / path, content_type="text/javascript")
    else:
        route.fulfill(body=SHEET, content_type="text/html")


class Studio:
    def __init__(self, page: Page) -> None:
        self.page = page
        page.route("**/*", _answer)
        page.goto(f"{ORIGIN}/")

    def _call(self, module: str, function: str, *arguments: Any) -> Any:
        script = f"async (all) => (await import('/{module}')).{function}(...all)"
        return self.page.evaluate(script, list(arguments))

    def overlaps(self, clip: dict[str, Any]) -> list[str]:
        return [
            "{between} overlap by {depth:.1f} from {from:.2f} s to {to:.2f} s".format(**overlap)
            for overlap in self._call("tools/clips/contacts.js", "overlaps", clip)
        ]

    def filmstrip(self, clip: dict[str, Any], stem: Path, step: float = 0.5) -> list[Path]:
        """Writes `<stem>-1.png` and so on, in place of any sheets drawn there before."""
        stem.parent.mkdir(parents=True, exist_ok=True)
        for old in stem.parent.glob(f"{stem.name}-[0-9]*.png"):
            old.unlink()
        self._call("tools/clips/filmstrip.js", "showFilmstrip", clip, step)
        paths = []
        for number, sheet in enumerate(self.page.locator("section").all(), start=1):
            paths.append(stem.with_name(f"{stem.name}-{number}.png"))
            sheet.screenshot(path=paths[-1])
        return paths


@contextmanager
def open_studio() -> Iterator[Studio]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield Studio(browser.new_page(viewport={"width": 1620, "height": 1200}))
