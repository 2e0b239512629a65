import shutil

import pytest
from playwright.sync_api import expect

from tests.support.host import hosting
from tests.support.installation import Installation
from tests.support.visitor import HELD_FRAMES, PHONE, Visitor

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def sampler_site(set_up_home, tmp_path_factory):
    """The shipped site, with the short tests of tests/support/sampler.py beside it."""
    installation = Installation(shutil.copytree(set_up_home, tmp_path_factory.mktemp("sampler") / "home"))
    installation.python("from tests.support.sampler import add_sampler; add_sampler()")
    installation.run("freeze")
    return installation.site


@pytest.fixture
def host(sampler_site):
    with hosting(sampler_site) as host:
        yield host


@pytest.fixture
def shipped_host(set_up_home):
    with hosting(set_up_home / "site") as host:
        yield host


@pytest.fixture
def arrive(chromium):
    """Gives a visitor with a fresh browser profile. An uncaught error in their page fails the test."""
    visitors = []

    def arrive(url, hold_frames=True, **options):
        context = chromium.new_context(**{"viewport": PHONE, **options})
        if hold_frames:
            context.add_init_script(HELD_FRAMES)
        visitors.append(Visitor(context.new_page(), url))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def visitor(arrive, host):
    return arrive(host.url)
