"""The real `run` command in a process of its own, and a person using its admin in a browser."""

import os
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import expect

PASSWORD = "a long enough password"
DESKTOP = {"width": 1280, "height": 800}


@dataclass
class Running:
    site: str
    admin: str
    password: str | None
    log: list


@contextmanager
def running(installation):
    with installation.start("run", "--port=0", "--admin-port=0") as process:
        try:
            log = []
            for line in process.stdout:
                log.append(line)
                if line.startswith("Ctrl+C"):
                    break
            printed = "".join(log)
            assert "Ctrl+C" in printed, printed
            # A full pipe would stop the server.
            reader = threading.Thread(target=lambda: log.extend(process.stdout))
            reader.start()
            site, admin = re.findall(r"(?:Site|Admin): +(\S+)", printed)
            password = re.search(r"with the password (\S+)", printed)
            yield Running(site, admin, password and password[1], log)
        finally:
            process.terminate()
            process.wait(timeout=30)
        reader.join()
    assert "Traceback" not in "".join(log), "".join(log)


class Staff:
    def __init__(self, page, admin_url):
        self.page = page
        self.url = admin_url

    def sign_in(self, name, password=PASSWORD):
        self.page.goto(self.url)
        self.fill({"Username": name, "Password": password})
        self.press("Log in")
        self.sees("Overview")

    def field(self, label):
        return self.page.get_by_label(re.compile(rf"^\s*{re.escape(label)}:?\s*$"))

    def fill(self, values):
        for label, value in values.items():
            self.field(label).fill(value)

    def press(self, name):
        """A button or a link in the page's own content."""
        main = self.page.locator("#main")
        main.get_by_role("button", name=name, exact=True).or_(
            main.get_by_role("link", name=name, exact=True)
        ).first.click()

    def sees(self, text):
        expect(self.page.locator("#main")).to_contain_text(text)

    def download(self, name):
        with self.page.expect_download() as saving:
            self.press(name)
        return Path(saving.value.path())

    def look(self, name):
        """With SCREENSHOTS set to a folder, leaves a picture of the screen there."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)
