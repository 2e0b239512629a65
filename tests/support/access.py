from axe_playwright_python.sync_playwright import Axe

RULES = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}


def faults(visitor):
    """In the light and the dark theme, which differ only in colour."""
    found = []
    for scheme, rules in (("light", RULES), ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})):
        visitor.page.emulate_media(color_scheme=scheme)
        response = Axe().run(visitor.page, options=rules).response
        assert "color-contrast" in [rule["id"] for rule in response["passes"]]
        found += [(scheme, rule["id"], node["html"]) for rule in response["violations"] for node in rule["nodes"]]
    return found
