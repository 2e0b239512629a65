"""The format of an animated clip: actors, scenery and timed moves. docs/clips.md describes it."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from tests_app.schema import Check, list_of, matching, number, one_of, record, variant, whole

FORMS = ("circle", "square", "triangle", "star", "cross")
COLOURS = ("red", "blue", "yellow", "green", "purple")
EASINGS = ("smooth", "cruise", "steady", "in", "out", "snap")
# Less than one frame: sums such as 1.1 + 2.2 are not exact.
SLACK_SECONDS = 0.005

# The stage is 150 by 100. The margin around it lets an actor leave and come back.
POINT = list_of(number(-50, 200), 2, 2)
NAME = matching(r"[a-z][a-z0-9-]{0,19}", "a short name in lower case")
ANGLE = number(-3600, 3600)
PLACING = {"facing": ANGLE, "size": number(0.4, 3)}
THING = record({"name": NAME, "at": POINT}, PLACING)
EASE = {"ease": one_of(EASINGS)}
TIMES = {"times": whole(1, 20)}


def _move(required: dict[str, Check], optional: dict[str, Check]) -> Check:
    return record({"start": number(0, 120), "seconds": number(0.05, 120), "who": NAME, **required}, optional)


VERBS = {
    "go": _move({"path": list_of(POINT, 1, 40)}, EASE),
    "slide": _move({"path": list_of(POINT, 1, 40)}, EASE),
    "face": _move({"angle": ANGLE}, EASE),
    "spin": _move({"angle": ANGLE}, EASE),
    "watch": _move({"target": NAME}, {}),
    "ride": _move({"target": NAME}, {}),
    "grow": _move({"amount": number(0, 2)}, EASE),
    "tremble": _move({}, {"amount": number(0.1, 3)}),
    "shake": _move({}, {"amount": number(-90, 90), **TIMES}),
    "nod": _move({}, {"amount": number(-12, 12), **TIMES}),
    "hop": _move({}, {"amount": number(-0.5, 0.5), **TIMES}),
}
# What each lasting move controls. Two moves that control the same thing at once would make a body jump.
CONTROLS = {
    "go": {"place", "heading"},
    "slide": {"place"},
    "face": {"heading"},
    "spin": {"heading"},
    "watch": {"heading"},
    "ride": {"place", "heading"},
    "grow": {"size"},
}
SCENERY = {
    "wall": record({"points": list_of(POINT, 2, 40)}),
    "door": record({"name": NAME, "at": POINT, "length": number(8, 60)}, {"facing": ANGLE}),
    "ball": THING,
    "apple": THING,
    "stone": THING,
}
CLIP = record(
    {
        "seconds": number(1, 120),
        "actors": list_of(record({"form": one_of(FORMS), "colour": one_of(COLOURS), "at": POINT}, PLACING), 1, 5),
        "moves": list_of(variant("do", VERBS), 1, 600),
    },
    {"scenery": list_of(variant("kind", SCENERY), 0, 40)},
)


def clip_problems(clip: Any) -> list[str]:
    return list(CLIP(clip, "clip")) or [*_cast_problems(clip), *_timing_problems(clip)]


def _end(move: dict[str, Any]) -> float:
    return float(move["start"] + move["seconds"])


def _cast_problems(clip: dict[str, Any]) -> Iterator[str]:
    props = [part["name"] for part in clip.get("scenery", []) if "name" in part]
    names = Counter([actor["form"] for actor in clip["actors"]] + props)
    colours = Counter(actor["colour"] for actor in clip["actors"])
    yield from (f"clip has two bodies called {name!r}" for name, count in names.items() if count > 1)
    yield from (f"clip has two {colour} actors" for colour, count in colours.items() if count > 1)
    for position, move in enumerate(clip["moves"], start=1):
        for role in ("who", "target"):
            if role in move and move[role] not in names:
                yield f"clip.moves[{position}].{role} names {move[role]!r}, which is not on the stage"
        if move.get("target") == move["who"]:
            yield f"clip.moves[{position}] has itself as its target"


def _timing_problems(clip: dict[str, Any]) -> Iterator[str]:
    moves = list(enumerate(clip["moves"], start=1))
    for position, move in moves:
        if _end(move) > clip["seconds"] + SLACK_SECONDS:
            yield f"clip.moves[{position}] ends at {_end(move):g} s, after the clip"
    for (first, a), (second, b) in combinations(moves, 2):
        shared = CONTROLS.get(a["do"], set()) & CONTROLS.get(b["do"], set())
        at_once = min(_end(a), _end(b)) - max(a["start"], b["start"]) > SLACK_SECONDS
        if a["who"] == b["who"] and shared and at_once:
            yield (
                f"clip.moves[{first}] ({a['do']} at {a['start']} s) and clip.moves[{second}] ({b['do']} at "
                f"{b['start']} s) both set the {min(shared)} of {a['who']!r} at the same time"
            )
