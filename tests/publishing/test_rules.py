from io import StringIO

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command

from abilitybench.errors import Refusal
from abilitybench.publishing.freeze import freeze
from abilitybench.publishing.rules.registry import all_problems
from abilitybench.publishing.snapshot import take_snapshot
from references.models import Figure, Source
from tests.support.content import make_bank, make_task, text_item
from tests.support.database import refused
from tests_app.models import Task, Waiver

WORK = {"key": "bun-2031", "authors": "Bun, A.", "year": 2031, "title": "Crumbs", "container": "Imaginary Letters"}


def write(task, key, english):
    task.texts.filter(key=key).delete()
    task.texts.create(key=key, text=english)


def problems():
    return all_problems(take_snapshot(languages=()))


def check_content():
    out = StringIO()
    try:
        call_command("check_content", stdout=out)
    except CommandError:
        return False, out.getvalue()
    return True, out.getvalue()


@pytest.mark.parametrize(
    ("field", "english", "words"),
    [
        ("meaning", "Well done. You **may have** ADHD.", "You may have ADHD"),
        ("method_measures", "Studies show that it works.", "Studies show"),
        ("summary", "Find your IQ.", "IQ"),
        ("limits", "See {source:nobody}.", "{source:nobody}"),
    ],
)
def test_freeze_and_check_content_refuse_the_same_words_in_the_same_field(quiz, out, field, english, words):
    write(quiz, field, english)
    (problem,) = problems()
    assert (problem.place.model, problem.place.pk, problem.place.field) == ("tests_app.task", quiz.pk, field)
    assert problem.message.startswith(f"“{words}”")
    with pytest.raises(Refusal) as caught:
        freeze(out)
    assert caught.value.causes == [str(problem)]
    assert check_content() == (False, f"These block a freeze:\n  {problem}\n")


def test_a_claim_in_an_item_points_to_that_item(quiz):
    bank = make_bank(quiz, [text_item(1), text_item(2, prompt="Research suggests what?")])
    (problem,) = problems()
    assert (problem.place.pk, problem.place.item, problem.place.field) == (bank.pk, "i2", "prompt")


def test_a_drafts_problems_are_listed_but_do_not_stop_the_freeze(quiz, out):
    draft = make_task("draft", [text_item(1, key_position=None)], Task.Status.DRAFT, publish=False)
    draft.texts.filter(key="method_scoring").delete()
    passed, printed = check_content()
    assert not passed
    assert "the method section “Scoring” is missing" in printed
    assert "draft, bank version 1, item 1" in printed
    freeze(out)
    assert (out / "en/quiz/index.html").exists()


def test_a_waiver_covers_one_sentence_in_one_field_and_lapses_when_it_changes(quiz):
    write(quiz, "limits", "Others say “studies show”.")
    (found,) = problems()
    Waiver.objects.create(rule=found.rule.id, context=found.context, sentence=found.sentence, reason="Quoted")
    write(quiz, "limits", "A new opening. Others say “studies show”. Experts agree.")
    write(quiz, "lowers", "Others say “studies show”.")
    assert {(it.place.field, it.sentence) for it in problems()} == {
        ("limits", "Experts agree."),
        ("lowers", found.sentence),
    }
    write(quiz, "lowers", "Tiredness.")
    write(quiz, "limits", "We say “studies show”.")
    assert [it.sentence for it in problems()] == ["We say “studies show”."]


def test_a_bare_statistic_beside_the_result_is_only_a_warning(quiz, out):
    write(quiz, "meaning", "A blink takes 100 ms.")
    passed, printed = check_content()
    assert passed
    assert "Warnings:\n  quiz, “What the score is”: “100 ms”" in printed
    freeze(out)
    assert "A blink takes" in (out / "en/quiz/index.html").read_text()


def test_a_mark_needs_its_whole_non_affiliation_line(quiz):
    write(quiz, "summary", "Mensa-style matrices.")
    assert [it.place.field for it in problems()] == ["affiliation"]
    write(quiz, "affiliation", "We have no affiliation with Mensa.")
    (problem,) = problems()
    assert "does not deny: endorsement, reproduction, comparable score" in problem.message
    write(quiz, "affiliation", problem.message.rpartition("“")[2].rstrip("”"))
    assert problems() == []


def test_a_figure_token_prints_its_citation_and_the_source_stands_in_full_on_that_page(quiz, out):
    source = Source.objects.create(**WORK)
    figure = Figure.objects.create(key="crumbs", value=41, source=source)
    for key in ("label", "population", "collection"):
        figure.texts.create(key=key, text=f"Its {key}")
    write(quiz, "meaning", "Bakers got {figure:crumbs}.")
    freeze(out)
    page = (out / "en/quiz/index.html").read_text()
    sentence = page.partition("Bakers got")[2].partition("</p>")[0]
    assert [part in sentence for part in ("41", 'href="#source-bun-2031"', "Bun (2031)")] == [True] * 3
    assert 'id="source-bun-2031"' in page
    assert source.work.html in page


@pytest.mark.parametrize("claim", ["Studies show {}.", "Slow naming is associated with dyslexia {}."])
def test_a_claim_needs_a_source_or_a_sourced_figure_and_a_basis_will_not_do(quiz, claim):
    figure = Figure.objects.create(key="crumbs", value=41, source=Source.objects.create(**WORK))
    for key in ("label", "population", "collection"):
        figure.texts.create(key=key, text=f"Its {key}")
    found = []
    for token in ("{source:bun-2031}", "{figure:crumbs}", "{figure:chance-four-options}"):
        write(quiz, "meaning", claim.format(token))
        found.append([problem.sentence for problem in problems()])
    assert found == [[], [], [claim.format("{figure:chance-four-options}")]]


@pytest.mark.parametrize("nothing", ["", " ", "n/a", " N/A ", "studies show", "Studies Show"])
def test_a_non_answer_is_no_source_and_no_basis_in_the_model_or_the_database(db, nothing):
    rows = [Source(**WORK | {field: nothing}) for field in ("authors", "title")]
    for row in [*rows, Figure(value=1, basis_kind="criterion", basis=nothing)]:
        with pytest.raises(ValidationError):
            row.full_clean()
        with refused("source_has_author_year_and_title|figure_has_source_or_basis"):
            row.save()


@pytest.mark.parametrize("nothing", ["N.A.", "(none)", "Studies have shown.", "Research shows that it is so"])
def test_the_model_also_refuses_other_spellings_of_a_non_answer(db, nothing):
    with pytest.raises(ValidationError, match="record a gap instead"):
        Source(**WORK | {"authors": nothing}).full_clean()
