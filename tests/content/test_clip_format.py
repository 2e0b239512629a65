import pytest

from tests_app.engines.clip import clip_problems

CIRCLE = {"form": "circle", "colour": "red", "at": [10, 10]}
SQUARE = {"form": "square", "colour": "blue", "at": [50, 10]}
TIMING = {"start": 0, "seconds": 2, "who": "circle"}
GO = {**TIMING, "do": "go", "path": [[30, 30]]}


def clip(**changes):
    return {"seconds": 10, "actors": [CIRCLE, SQUARE], "moves": [GO], **changes}


@pytest.mark.parametrize(
    "moves",
    [
        [GO, {**GO, "who": "square"}],
        [GO, {**TIMING, "do": "tremble"}],
        [{**GO, "do": "slide"}, {**TIMING, "do": "watch", "target": "square"}],
        [{**GO, "start": 1.1, "seconds": 2.2}, {**GO, "start": 3.3, "seconds": 6.7}],
    ],
)
def test_moves_may_meet_or_overlap_when_they_control_different_things(moves):
    assert clip_problems(clip(moves=moves)) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"seconds": "10"}, "clip.seconds must be a number from 1 to 120, not '10'"),
        ({"seconds": True}, "clip.seconds must be a number"),
        ({"seconds": float("nan")}, "clip.seconds must be a number"),
        ({"music": 1}, "clip has the unknown key 'music'"),
        ({"actors": []}, "clip.actors must have at least 1"),
        ({"actors": [{**CIRCLE, "form": ["circle"]}]}, "clip.actors[1].form must be one of circle,"),
        ({"actors": [{**CIRCLE, "at": [1, 2, 3]}]}, "clip.actors[1].at must have at most 2"),
        ({"actors": [CIRCLE, {**CIRCLE, "colour": "blue"}]}, "two bodies called 'circle'"),
        ({"actors": [CIRCLE, {**SQUARE, "colour": "red"}]}, "two red actors"),
        ({"scenery": [{"kind": "ball", "name": "circle", "at": [1, 1]}]}, "two bodies called 'circle'"),
        ({"scenery": [{"kind": "tree"}]}, "clip.scenery[1].kind must be one of"),
        ({"moves": ["go"]}, "clip.moves[1] must be a mapping"),
        ({"moves": [TIMING]}, "clip.moves[1].do must be one of"),
        ({"moves": [{**TIMING, "do": "go"}]}, "clip.moves[1] lacks 'path'"),
        ({"moves": [{**GO, "path": [[0, 999]]}]}, "clip.moves[1].path[1][2] must be a number from -50 to 200"),
        ({"moves": [{**GO, "who": "star"}]}, "clip.moves[1].who names 'star', which is not on the stage"),
        ({"moves": [{**TIMING, "do": "watch", "target": "circle"}]}, "has itself as its target"),
        ({"moves": [{**GO, "start": 9}]}, "clip.moves[1] ends at 11 s, after the clip"),
        ({"moves": [GO, {**TIMING, "do": "face", "angle": 0}]}, "both set the heading of 'circle' at the same time"),
    ],
)
def test_a_fault_in_a_clip_is_named_with_its_place(changes, fault):
    (problem,) = clip_problems(clip(**changes))
    assert fault in problem


def test_a_clip_must_be_a_mapping():
    assert clip_problems(None) == ["clip must be a mapping, not None"]
