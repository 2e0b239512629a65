import shutil

import pytest
from playwright.sync_api import expect

from abilitybench.publishing.freeze import freeze
from tests.support.content import make_bank, make_task, text_item
from tests.support.host import hosting

pytestmark = pytest.mark.django_db
STORED = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((request) => request.url)"


class Publisher:
    def __init__(self, settings, folder):
        self.assets = settings.SITE_ASSETS = shutil.copytree(settings.SITE_ASSETS, folder / "static")
        self.site = folder / "site"
        self.task = make_task("quiz", [text_item(1), text_item(2)])
        freeze(self.site)

    def publish_change(self):
        """The second version has another key, and a script that announces itself."""
        make_bank(self.task, [text_item(number, key_position=1) for number in (1, 2)])
        with (self.assets / "js/engines/choice/score.js").open("a") as script:
            script.write("globalThis.isNewScript = true;\n")
        freeze(self.site)


@pytest.fixture
def publisher(settings, tmp_path):
    return Publisher(settings, tmp_path)


@pytest.fixture
def host(publisher):
    with hosting(publisher.site) as host:
        yield host


def versions(visitor):
    """Of the items and of the scripts."""
    return visitor.page_data()["bank"]["version"], 2 if visitor.page.evaluate("() => window.isNewScript") else 1


def test_a_run_keeps_its_version_and_the_next_reload_brings_the_new_one(visitor, host, publisher):
    visitor.open("en/quiz/")
    visitor.reload()
    visitor.start()
    visitor.answer(0)
    publisher.publish_change()
    visitor.finish([0])
    assert (versions(visitor), visitor.measure("correct")) == ((1, 1), 2)
    old_link = visitor.run_link()

    visitor.reload()
    assert versions(visitor) == (2, 2)
    assert len({url.split("/")[4] for url in visitor.page.evaluate(STORED) if "/assets/" in url}) == 1

    host.go_offline()
    visitor.reload()
    assert versions(visitor) == (2, 2)
    visitor.page.goto(old_link)
    expect(visitor.slot("notices")).to_contain_text("another version")


def test_an_update_that_arrives_in_part_leaves_the_old_version_whole_for_offline_use(visitor, host, publisher):
    visitor.open("en/quiz/")
    publisher.publish_change()
    host.dropped.add("choice.js")
    visitor.page.reload()
    expect(visitor.button("retry")).to_be_visible()

    host.go_offline()
    visitor.reload()
    assert versions(visitor) == (1, 1)
    visitor.play(None, [0, 0])
    assert visitor.measure("correct") == 2
