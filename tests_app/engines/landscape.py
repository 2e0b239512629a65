"""What a Four Mountains scene may hold. The ranges are those of static/js/engines/mountains/scene/."""

from collections.abc import Iterator
from typing import Any

from tests_app import schema

TURN = 40
SUN_ASIDE = (50, 90)

_BEARING = schema.number(0, 360)
_SHARE = schema.number(0, 1)
_VIEW = schema.record(
    {
        "bearing": _BEARING,
        "sun": schema.record({"bearing": _BEARING, "elevation": schema.number(16, 40)}),
        "climate": schema.record({"warmth": _SHARE, "moisture": _SHARE}),
    }
)
_SCENE = schema.record({"noise": schema.whole(0, 10**9), "study": _VIEW, "test": _VIEW})
_MOUNTAIN = schema.record(
    {
        "magnitude": schema.number(0.65, 1.15),
        "phase": _BEARING,
        "height": schema.number(0.28, 0.62),
        "width": schema.number(0.55, 0.9),
        "shape": _SHARE,
    }
)
_OPTION = schema.record({"mountains": schema.list_of(_MOUNTAIN, 4, 4)})


def _apart(one: float, other: float) -> float:
    return round(abs((one - other + 180) % 360 - 180), 6)


def scene_problems(data: Any) -> Iterator[str]:
    if faults := list(_SCENE(data, "data")):
        yield from faults
        return
    study, test = data["study"], data["test"]
    if (turn := _apart(study["bearing"], test["bearing"])) != TURN:
        yield f"data.test.bearing must be {TURN} degrees from data.study.bearing, not {turn:g}"
    low, high = SUN_ASIDE
    for name in ("study", "test"):
        if not low <= (aside := _apart(data[name]["sun"]["bearing"], data[name]["bearing"])) <= high:
            yield f"data.{name}.sun.bearing must be {low} to {high} degrees from the camera's bearing, not {aside:g}"
    for name in ("sun", "climate"):
        if study[name] == test[name]:
            yield f"data.test.{name} must differ from data.study.{name}"


def option_problems(data: Any) -> Iterator[str]:
    if faults := list(_OPTION(data, "data")):
        yield from faults
        return
    for quarter, mountain in enumerate(data["mountains"]):
        middle = 45 + 90 * quarter
        yield from schema.number(middle - 25, middle + 25)(mountain["phase"], f"data.mountains[{quarter + 1}].phase")
