"""Reads an export as a browser would."""

import json
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

LINK_RELATIONS = ("canonical", "alternate")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path = Path(path)
        self.source = self.path.read_text(encoding="utf-8")
        self.elements = []
        self.feed(self.source)

    def handle_starttag(self, tag, attrs):
        self.elements.append({**dict(attrs), "tag": tag, "text": ""})

    def handle_data(self, data):
        if self.elements:
            self.elements[-1]["text"] += data

    def all(self, tag, **attributes):
        return [it for it in self.elements if it["tag"] == tag and attributes.items() <= it.items()]

    def one(self, tag, **attributes):
        (element,) = self.all(tag, **attributes)
        return element

    @property
    def run_data(self):
        return json.loads(self.one("script", id="run-data")["text"])

    @property
    def resources(self):
        """The address of everything that the page loads."""
        linked = [it["href"] for it in self.all("link") if it["rel"] not in LINK_RELATIONS]
        linked = [address for address in linked if not address.startswith("data:")]
        named = [it[name] for it in self.elements for name in ("src", "srcset", "poster", "data") if name in it]
        data = self.run_data if self.all("script", id="run-data") else {"media": []}
        return linked + named + [data["root"] + media["path"] for media in data["media"]]

    def target(self, address):
        """The file that a relative address means."""
        path = unquote(urlsplit(address).path)
        if not path:
            return self.path
        return (self.path.parent / path / ("index.html" if path.endswith("/") else "")).resolve()


def pages_of(site):
    return [Page(path) for path in sorted(site.rglob("*.html"))]


def missing_resources(site):
    return [(page.path, it) for page in pages_of(site) for it in page.resources if not page.target(it).is_file()]


def files_of(folder):
    """Every file's bytes by its name, but for the freeze's empty lock."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
