import re
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from abilitybench.errors import Refusal
from abilitybench.publishing.server import ExportServer, listen
from tests.support.installation import Installation

FILES = ("index.html", "404.html", "en/index.html", "assets/main.js", ".git/HEAD", "../outside.txt")


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("served"))
    for name in FILES:
        (installation.site / name).parent.mkdir(exist_ok=True)
        (installation.site / name).write_text(name)
    with installation.start("serve", "--port", 0) as process:
        try:
            yield int(re.match(r"Site: http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
        finally:
            process.send_signal(signal.SIGTERM)


def get(port, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def test_a_folder_gives_its_index_page_and_gains_its_slash(port):
    assert get(port, "/en/?from=mail")[:2] == (200, "en/index.html")
    status, _, headers = get(port, "/en")
    assert (status, headers["Location"]) == (301, "/en/")


def test_a_script_is_served_as_one_and_never_from_a_stale_cache(port):
    status, _, headers = get(port, "/assets/main.js", **{"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert headers["Content-Type"] == "text/javascript; charset=utf-8"


@pytest.mark.parametrize("path", ["/nothing/", "/assets/", "/.git/HEAD", "/%2Egit/HEAD", "/../outside.txt", "/a%00"])
def test_anything_else_gets_the_404_page(port, path):
    assert get(port, path)[:2] == (404, "404.html")
    assert get(port, path, "HEAD")[:2] == (404, "")


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(tmp_path):
    def start(port):
        return ExportServer(tmp_path, port)

    with socket.create_server(("127.0.0.1", 0)) as holder:
        taken = holder.getsockname()[1]
        with pytest.raises(Refusal, match=f"Port {taken} is in use"):
            listen(start, taken, usual=0)
        with listen(start, None, usual=taken) as server:
            assert server.server_address[0] == "127.0.0.1"
            assert server.server_port != taken
