"""The sentences and their verdicts are model-written."""

from pathlib import Path

from abilitybench.publishing.rules.wording import AppealToNobody, Diagnosis, Norm, offences

RULES = (Diagnosis(), AppealToNobody(), Norm())


def listed(name):
    lines = Path(__file__).with_name(f"{name}_sentences.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def quoted(text):
    return [words for rule in RULES for _, words in offences(rule, text, frozenset({"with-a-source"}))]


def test_diagnoses_appeals_to_nobody_and_norms_are_refused():
    sentences = listed("refused")
    assert len(sentences) >= 110
    assert [sentence for sentence in sentences if not quoted(sentence)] == []


def test_denials_and_honest_method_prose_pass():
    sentences = listed("honest")
    assert len(sentences) >= 110
    assert {sentence: quoted(sentence) for sentence in sentences if quoted(sentence)} == {}


def test_a_denial_does_not_cover_the_next_sentence_or_list_item():
    assert quoted("This is not a diagnosis. Signs of\nADHD follow.") == ["Signs of ADHD"]
    assert quoted("- No sign-up\n- IQ in minutes") == ["IQ"]
