"""Chains of unit cubes on a grid, and how they look from afar. x is to the right, y up and z towards the viewer."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise, permutations, product
from typing import NamedTuple

Cell = tuple[int, ...]
Chain = tuple[Cell, ...]
Vector = tuple[float, ...]

# A face is judged at this many points each way.
GRAIN = 12
# No cube of a figure is further from another, along any axis.
REACH = 10


class Arm(NamedTuple):
    """A straight run of cubes. A corner cube belongs to both of its arms."""

    direction: Cell
    first: int
    last: int


class Camera(NamedTuple):
    """The screen's axes in the figure's own coordinates."""

    right: Vector
    up: Vector
    towards: Vector


class Sight(NamedTuple):
    """Areas of one cube on the screen, where a face seen squarely is 1."""

    shown: float
    # What would show if only the cubes joined to it were there.
    free: float


def difference(a: Cell, b: Cell) -> Cell:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def arms_of(chain: Chain) -> list[Arm]:
    arms: list[Arm] = []
    for direction, steps in groupby(difference(b, a) for a, b in pairwise(chain)):
        first = arms[-1].last if arms else 0
        arms.append(Arm(direction, first, first + len(list(steps))))
    return arms


def mirrored(chain: Chain) -> Chain:
    return tuple((-x, y, z) for x, y, z in chain)


def from_origin(chain: Chain) -> Chain:
    corner = tuple(map(min, zip(*chain, strict=True)))
    return tuple(difference(cube, corner) for cube in chain)


def orientations(chain: Chain) -> Iterator[Chain]:
    """The chain under each of the 24 rotations that keep it on the grid."""
    for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
        is_cyclic = (axes[1] - axes[0]) % 3 == 1
        if is_cyclic == (math.prod(signs) == 1):
            moved = (tuple(sign * cube[axis] for axis, sign in zip(axes, signs, strict=True)) for cube in chain)
            yield from_origin(tuple(moved))


def shape_of(chain: Chain) -> Chain:
    """The same for two chains exactly when one can be turned into the other."""
    return min(tuple(sorted(turned)) for turned in orientations(chain))


def camera(turn: int, tilt: int) -> Camera:
    """For a figure turned anticlockwise as seen from above, and looked down on by `tilt` degrees."""
    sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    rise, level = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
    return Camera((cos, 0, sin), (sin * rise, level, -cos * rise), (-sin * level, rise, cos * level))


def extent(chain: Chain, tilt: int) -> float:
    """How far from its middle the figure reaches on the screen, across or upright, at any turn."""
    middle = [(min(values) + max(values)) / 2 for values in zip(*chain, strict=True)]
    corners = [[abs(value - mid) + 0.5 for value, mid in zip(cube, middle, strict=True)] for cube in chain]
    rise, level = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
    return max(max(math.hypot(x, z), y * level + math.hypot(x, z) * rise) for x, y, z in corners)


def gap_on_screen(chain: Chain, a: Arm, b: Arm, view: Camera) -> float:
    """Between the middle lines of two parallel arms."""
    offset = difference(chain[b.first], chain[a.first])
    across, up = dot(a.direction, view.right), dot(a.direction, view.up)
    return abs(across * dot(offset, view.up) - up * dot(offset, view.right)) / math.hypot(across, up)


def clearance(a: Cell, b: Cell, view: Camera) -> float:
    """Between the outlines of two cubes on the screen, square to their edges. Below zero where they overlap."""
    offset = difference(a, b)
    x, y = dot(offset, view.right), dot(offset, view.up)
    edges = list(zip(view.right, view.up, strict=True))
    return max(
        (abs(across * y - up * x) - sum(abs(across * v - up * u) for u, v in edges)) / math.hypot(across, up)
        for across, up in edges
    )


def _cells_on_ray(start: Vector, direction: Vector) -> Iterator[Cell]:
    """From a point on or in the cube at the origin. No part of the direction may be zero."""
    signs = [1 if part > 0 else -1 for part in direction]
    cell = [0, 0, 0]
    while max(map(abs, cell)) <= REACH:
        _, axis = min(((cell[i] + signs[i] / 2 - start[i]) / direction[i], i) for i in range(3))
        cell[axis] += signs[axis]
        yield tuple(cell)


@lru_cache(maxsize=96)
def _shadows(towards: Vector, axis: int) -> dict[Cell, int]:
    """For a cube at each offset, the points of the near face on this axis that it covers, as bits."""
    shadows: dict[Cell, int] = defaultdict(int)
    marks = [(step + 0.5) / GRAIN - 0.5 for step in range(GRAIN)]
    for bit, point in enumerate(product(marks, repeat=2)):
        start = (*point[:axis], math.copysign(0.5, towards[axis]), *point[axis:])
        for cell in _cells_on_ray(start, towards):
            shadows[cell] |= 1 << bit
    return dict(shadows)


def _area_left(offsets: list[Cell], towards: Vector) -> float:
    area = 0.0
    for axis, slant in enumerate(towards):
        shadows, covered = _shadows(towards, axis), 0
        for offset in offsets:
            covered |= shadows.get(offset, 0)
        area += abs(slant) * (1 - covered.bit_count() / GRAIN**2)
    return area


def sights(chain: Chain, view: Camera) -> Iterator[Sight]:
    """Of each cube in order. The view must show no face edge-on."""
    for position, cube in enumerate(chain):
        offsets = [difference(other, cube) for other in chain]
        joined = offsets[max(position - 1, 0) : position + 2]
        yield Sight(_area_left(offsets, view.towards), _area_left(joined, view.towards))
