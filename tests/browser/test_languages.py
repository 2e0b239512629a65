import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("language", "direction"), [("en", "ltr"), ("de", "ltr"), ("ar", "rtl"), ("ja", "ltr")])
def test_social_shapes_reloads_and_plays_offline_to_the_same_score(arrive, shipped_host, language, direction):
    visitor = arrive(shipped_host.url)
    visitor.open("en/social-shapes/")
    keys, english = visitor.key_positions(), visitor.page_data()["items"]
    choices = [(key + 1) % 4 if number % 3 == 0 else key for number, key in enumerate(keys)]

    visitor.open(f"{language}/social-shapes/")
    shipped_host.go_offline()
    visitor.reload()
    visitor.page.context.set_offline(True)
    visitor.start()
    assert (visitor.page.locator("#prompt").inner_text() == english[0]["prompt"]) == (language == "en")
    for choice in choices:
        assert visitor.is_locked()
        assert visitor.sideways_overflow() == 0
        visitor.answer(choice)

    visitor.expect_state("result")
    expect(visitor.page.locator(".score .disclaimer")).to_be_in_viewport()
    assert [visitor.measure(name) for name in ("correct", "total", "chance_correct", "dropped")] == [9, 14, 3.5, 0]
    assert [(row["item"], row["response"]) for row in visitor.saved_rows()] == [
        (item["key"], item["options"][choice]["key"]) for item, choice in zip(english, choices, strict=True)
    ]
    expect(visitor.page.locator("html")).to_have_attribute("dir", direction)
    assert not {"{", "}"} & set(visitor.page.locator(".result").inner_text())
    assert visitor.sideways_overflow() == 0
