"""Serves an export on loopback as a static host would: index pages, the 404 page, and nothing hidden."""

import errno
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from abilitybench.errors import Refusal

LOOPBACK = "127.0.0.1"
Server = TypeVar("Server")


class ExportHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # The system's own table may lack these, or on Windows call scripts plain text.
    extensions_map = {
        ".html": "text/html; charset=utf-8",
        ".css": "text/css; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".svg": "image/svg+xml",
        ".webp": "image/webp",
    }

    def send_head(self) -> Any:
        # Dates count whole seconds, so a page frozen twice within one would pass for unchanged.
        del self.headers["If-Modified-Since"]
        if any(part.startswith(".") for part in unquote(urlsplit(self.path).path).split("/")) or "%00" in self.path:
            return self.send_error(HTTPStatus.NOT_FOUND)
        return super().send_head()

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            super().send_error(code, message, explain)
            return
        body = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", self.extensions_map[".html"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        super().end_headers()


class ExportServer(ThreadingHTTPServer):
    # A page asks for all of its media at once.
    request_queue_size = 64

    def __init__(self, folder: Path, port: int, handler: type[ExportHandler] = ExportHandler) -> None:
        super().__init__((LOOPBACK, port), lambda *args: handler(*args, directory=str(folder)))

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page drops its connections, which is no fault."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def listen(start: Callable[[int], Server], port: int | None, usual: int) -> Server:
    """On the port asked for; with none, on the usual one or else any that is free."""
    if port is not None and not 0 <= port <= 65535:
        raise Refusal(f"{port} is not a port. Choose one from 1 to 65535.")
    try:
        return start(usual if port is None else port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        if port is not None:
            raise Refusal(f"Port {port} is in use. Choose another.") from None
        return start(0)
