"""The format of a cube figure: a chain of `cubes`, its base `turn` and the `tilt` from which it is seen."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice, product
from typing import Any

from tests_app.engines.cube_geometry import (
    Camera,
    Chain,
    arms_of,
    camera,
    clearance,
    difference,
    dot,
    extent,
    gap_on_screen,
    mirrored,
    shape_of,
    sights,
)
from tests_app.schema import list_of, record, whole

# These two are also in static/js/engines/rotation/. Lengths are in edges of a cube.
ANGLES = (0, 50, 100, 150)
HALF_FRAME = 3.6

ARMS = 4
FEWEST_CUBES, MOST_CUBES = 8, 11
# Every cube shows this much of a face's area, and this share of what the cubes joined to it leave free.
LEAST_AREA = 0.25
LEAST_SHARE = 0.5
# The tips show more, since they tell where an arm points and how long it is.
LEAST_TIP_AREA = 0.6
LEAST_ARM_GAP = 0.75
# The two end arms stay apart on the screen, or the chain would look like a closed loop.
LEAST_END_CLEARANCE = 0.15
DEGREES_FROM_EDGE_ON = 15
DEGREES_FROM_DIAGONAL = 10
DEGREES_FROM_SYMMETRY = 45
# Keeps all four views furthest from edge-on.
BEST_TURN = 60

FIGURE = record(
    {
        "cubes": list_of(list_of(whole(-20, 20), 3, 3), FEWEST_CUBES, MOST_CUBES),
        "turn": whole(0, 359),
        "tilt": whole(20, 35),
    }
)


def figure_problems(data: Any) -> list[str]:
    if faults := list(FIGURE(data, "data")):
        return faults
    return list(_problems(tuple(map(tuple, data["cubes"])), data["turn"], data["tilt"]))


@lru_cache(maxsize=1024)
def _problems(chain: Chain, turn: int, tilt: int) -> tuple[str, ...]:
    # Each stage relies on those before it.
    return (
        tuple(_chain_problems(chain))
        or (*shape_problems(chain), *islice(_turn_problems(turn), 1))
        or tuple(islice(pose_problems(chain, turn, tilt), 1))
    )


def _chain_problems(chain: Chain) -> Iterator[str]:
    for (first, a), (second, b) in combinations(enumerate(chain, start=1), 2):
        steps = sum(map(abs, difference(a, b)))
        if steps == 0:
            yield f"data.cubes[{second}] is in the same place as data.cubes[{first}]"
        elif second == first + 1 and steps > 1:
            yield f"data.cubes[{second}] shares no face with the cube before it, so the chain is not connected"
        elif second > first + 1 and steps == 1:
            yield f"data.cubes[{second}] touches data.cubes[{first}], but may touch only the cubes before and after it"


def shape_problems(chain: Chain) -> Iterator[str]:
    if (arms := len(arms_of(chain))) != ARMS:
        yield f"data.cubes must form {ARMS} straight arms, not {arms}"
    if shape_of(chain) == shape_of(mirrored(chain)):
        yield "data.cubes can be turned into its own mirror image, so a mirrored pair would have no right answer"


def _degrees_from(angle: int, period: int) -> int:
    return min(angle % period, -angle % period)


def _turn_problems(turn: int) -> Iterator[str]:
    advice = f"(a turn of {BEST_TURN} avoids this)"
    for angle in ANGLES:
        place = f"data.turn plus {angle} degrees"
        if _degrees_from(turn + angle, 90) < DEGREES_FROM_EDGE_ON:
            yield f"{place} shows faces within {DEGREES_FROM_EDGE_ON} degrees of edge-on {advice}"
        if _degrees_from(turn + angle - 45, 90) < DEGREES_FROM_DIAGONAL:
            yield f"{place} is within {DEGREES_FROM_DIAGONAL} degrees of a diagonal, where edges line up {advice}"
        # The mirror image at a turn looks like the figure at minus that turn, flipped from left to right.
        if _degrees_from(2 * turn + angle, 360) < DEGREES_FROM_SYMMETRY:
            yield f"{place} makes the mirrored pair nearly symmetrical, which gives its answer away {advice}"


def pose_problems(chain: Chain, turn: int, tilt: int) -> Iterator[str]:
    """Of a sound chain at a sound turn, in every view that a run shows."""
    if (reach := extent(chain, tilt)) > HALF_FRAME:
        yield f"data.cubes reaches {reach:.2f} cubes from its middle, and the picture holds only {HALF_FRAME}"
    for (name, cubes), angle in product((("figure", chain), ("mirror image", mirrored(chain))), ANGLES):
        for fault in _view_problems(cubes, camera(turn + angle, tilt)):
            yield f"{fault} in the {name} at data.turn plus {angle} degrees (stand the figure another way up or round)"


def _view_problems(chain: Chain, view: Camera) -> Iterator[str]:
    arms = arms_of(chain)
    ends = product(chain[: arms[0].last + 1], chain[arms[-1].first :])
    if any(clearance(a, b, view) < LEAST_END_CLEARANCE for a, b in ends):
        yield f"arms 1 and {ARMS} seem to touch or cross"
    for position, sight in enumerate(sights(chain, view)):
        least = LEAST_TIP_AREA if position in (0, len(chain) - 1) else LEAST_AREA
        if sight.shown < max(least, LEAST_SHARE * sight.free):
            number = next(number for number, arm in enumerate(arms, start=1) if position <= arm.last)
            yield f"too much of arm {number} is hidden, at data.cubes[{position + 1}],"
    for (first, a), (second, b) in combinations(enumerate(arms, start=1), 2):
        if dot(a.direction, b.direction) and gap_on_screen(chain, a, b, view) < LEAST_ARM_GAP:
            yield f"arms {first} and {second} seem to be in line"
