"""What an edit, a new version or a copy does to translations, and what the editor is told first."""

import pytest

from abilitybench.publishing.plan import Plan
from abilitybench.publishing.snapshot import take_snapshot
from tests.editing.support import held, save, submit, url, url_of, words
from tests.support.content import make_task, translate_all
from tests_app.models import Task

pytestmark = pytest.mark.django_db
STATEMENTS = {"originality": "I made these.", "note": "One question is clearer."}


@pytest.fixture
def task():
    task = make_task()
    translate_all(["de"])
    return task


def lacking_in_german(slug="quiz"):
    """The English that keeps the test's newest version from having a German page."""
    snapshot = take_snapshot(["de"])
    plan = Plan(snapshot.as_published(*snapshot.content.tasks))
    return [blocker.passage.english for blocker in plan.blockers(plan.find(f"de/{slug}/"))]


def reworded_draft(editor, task):
    editor.post(url("new_version", task.banks.get().pk))
    draft = task.banks.last()
    save(editor, url_of(draft.items.first()), prompt="Clearer?", answer="2", _meaning="stale")
    return draft


def test_rewording_asks_first_names_the_lost_pages_and_saves_nothing(editor, task):
    question = submit(editor, url_of(task), limits="Limits of tests")
    assert "Title of quiz : German" in words(question)
    assert "Limits of <del>quiz</del>" in question.text
    assert "Limits of <ins>tests</ins>" in question.text
    assert task.texts.get(key="limits").text == "Limits of quiz"


@pytest.mark.parametrize(("answer", "lacking"), [("keep", []), ("stale", ["Other\nlimits."])])
def test_the_answer_decides_whether_the_translations_stay_current(editor, task, answer, lacking):
    save(editor, url_of(task), submit(editor, url_of(task), limits="Other\r\nlimits."), _meaning=answer)
    assert task.texts.get(key="limits").text == "Other\nlimits."
    assert lacking_in_german() == lacking


def test_going_back_returns_the_form_as_it_was_left(editor, task):
    form = submit(editor, url_of(task), submit(editor, url_of(task), limits="Other limits."), _meaning="edit")
    assert held(form)["limits"] == "Other limits."
    assert "_meaning" not in held(form)
    assert task.texts.get(key="limits").text == "Limits of quiz"


def test_translations_cannot_be_kept_once_a_citation_is_added(editor, task):
    question = submit(editor, url_of(task), limits="See {figure:chance-four-options}")
    assert "must be translated again" in words(question)
    assert 'value="keep"' not in question.text


def test_a_new_untranslated_text_warns_of_lost_pages_too(editor, task):
    assert "Title of quiz (method page) : German" in words(submit(editor, url_of(task), method_checks="By me."))


def test_an_edit_that_touches_no_wording_asks_nothing(editor, task):
    save(editor, url_of(task), minutes="9")
    assert (Task.objects.get(pk=task.pk).minutes, lacking_in_german()) == (9, [])


def test_a_new_version_needs_only_its_changed_text_translated(editor, task):
    draft = reworded_draft(editor, task)
    assert lacking_in_german() == ["Clearer?"]
    found = editor.get(url("compare", draft.pk)).context["differences"]
    assert [(it.what, it.needs_translation) for it in found] == [("Question reworded", True), ("Key changed", False)]
    assert "[de] Question 1?" in editor.get("/de/quiz/?version=1").text


def test_there_is_one_draft_at_a_time(editor, task):
    address = url("new_version", task.banks.get().pk)
    editor.post(address)
    assert "Version 2 is still a draft" in words(editor.post(address, follow=True))
    assert task.banks.count() == 2


def test_publishing_says_which_languages_lose_pages_and_waits_for_consent(editor, task, own_export):
    editor.post(url("publish_site"))
    draft, address = reworded_draft(editor, task), url("publish_task", task.pk)
    assert "Title of quiz : German" in words(submit(editor, address, **STATEMENTS))
    assert task.banks.drafts().get() == draft
    save(editor, address, accept_loss="on", **STATEMENTS)
    assert "Clearer?" in (own_export / "en/quiz/index.html").read_text()
    assert "Question" not in (own_export / "de/quiz/index.html").read_text()
    assert "One question is clearer." in words(editor.get(url_of(task)))


def test_a_freeze_that_would_drop_pages_asks_first(editor, task, own_export):
    editor.post(url("publish_site"))
    save(editor, url_of(task), limits="Other limits.", _meaning="stale")
    assert "Some languages would lose pages" in words(editor.post(url("publish_site")))
    assert "[de] Limits of quiz" in (own_export / "de/quiz/index.html").read_text()
    editor.post(url("publish_site"), {"allow_drop": "on"})
    assert "Limits of quiz" not in (own_export / "de/quiz/index.html").read_text()


def test_a_copy_has_the_translations_and_a_life_of_its_own(editor, task):
    save(editor, url("duplicate_task", task.pk), title="A variant")
    copy = Task.objects.get(slug="quiz-variant")
    assert (copy.status, copy.references.count(), lacking_in_german(copy.slug)) == ("draft", 1, ["A variant"])
    save(editor, url_of(copy.banks.get().items.first()), prompt="Changed?", _meaning="stale")
    assert lacking_in_german() == []


@pytest.mark.parametrize("slug", ["quiz", "sources", "Not a slug"])
def test_a_copy_needs_a_free_address(editor, task, slug):
    assert "slug" in submit(editor, url("duplicate_task", task.pk), slug=slug).context["form"].errors
