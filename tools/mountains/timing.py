"""Times 20 sets of five pictures in a Chromium worker: python -m tools.mountains.timing"""

from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession, Route, sync_playwright

from tools.browser import launch

ROOT = Path(__file__).parents[2]
SETS = 20
START = "() => { window.worker = new Worker('/tools/mountains/timing-worker.js', { type: 'module' }); }"
DRAW = """(seed) => new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = reject;
    worker.postMessage(seed);
})"""


def serve(route: Route) -> None:
    """Answers every request from the repository, so none leaves the browser."""
    path = urlsplit(route.request.url).path
    if path.endswith(".js"):
        route.fulfill(path=ROOT / path.lstrip("/"), content_type="text/javascript")
    else:
        route.fulfill(body="", content_type="text/html")


def processor_seconds(session: CDPSession) -> float:
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes if process["type"] == "renderer"))


def main() -> None:
    times: dict[str, list[float]] = {"clock": [], "processor": []}
    with sync_playwright() as playwright, launch(playwright) as browser:
        session = browser.new_browser_cdp_session()
        page = browser.new_page()
        page.context.route("**/*", serve)
        page.goto("http://localhost/")
        page.evaluate(START)
        for index in range(SETS):
            before = processor_seconds(session)
            drawn = page.evaluate(DRAW, f"pinned {index}")
            times["clock"].append(drawn["seconds"])
            times["processor"].append(processor_seconds(session) - before)
            if index == 0:
                print(f"Chromium {browser.version}; hashes of the first set:", *drawn["hashes"])
    for name, (first, *rest) in times.items():
        print(f"{name}: first {first:.2f} s, then median {median(rest):.2f} s and at most {max(rest):.2f} s")


if __name__ == "__main__":
    main()
