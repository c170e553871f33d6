"""Solids, by slices, by thin shells and by building their edges."""

import math
from typing import Any

import figures
from choices import choices_worth
from drawn import sizes, solid_parts, volume
from equations import bisected
from givens import floats, ints
from measuring import pi_as_three, ring, summed, turned
from posed import Posed
from registry import bank
from solving import (
    first,
    only,
)

check = bank("solids")


def skin(size: Any, radius: float) -> float:
    """A curved area, as the rate at which a volume grows with the radius; exact for cubics."""
    wide, narrow = ((size(radius + it) - size(radius - it)) / (2 * it) for it in (1, 0.5))
    return float(4 * narrow - wide) / 3


def ball(radius: float) -> float:
    return turned(lambda up: math.sqrt(radius**2 - up**2), -radius, radius)


def edges_of(kind: str, sides: int) -> list[tuple[int, int]]:
    """Between numbered vertices: the base first, then the top or the tip."""
    base = [(n, (n + 1) % sides) for n in range(sides)]
    if kind == "Pyramid":
        return base + [(n, sides) for n in range(sides)]
    top = [(a + sides, b + sides) for a, b in base]
    return base + top + [(n, n + sides) for n in range(sides)]


def corners_of(edges: list[tuple[int, int]]) -> int:
    return len({end for edge in edges for end in edge})


@check("wedge")
def wedge(q: Posed) -> object:
    return volume(q)


@check("pyramid-surface")
def pyramid_surface(q: Posed) -> object:
    size = sizes(q)
    rising = math.dist((0, 0, size["h"]), (size["a"] / 2, size["a"] / 2, 0))
    half = rising + size["a"] / 2
    return 4 * math.sqrt(half * (half - size["a"]) * (half - rising) ** 2)


@check("story-sloping-pool")
def story_sloping_pool(q: Posed) -> object:
    _, length, width, shallow, deep = floats(q)
    cubic = summed(lambda along: width * (shallow + (deep - shallow) * along / length), 0, length)
    return choices_worth(q, 1000 * cubic)


@check("cone-volume")
def cone_volume(q: Posed) -> object:
    return volume(q)


@check("story-grain-silo")
def story_grain_silo(q: Posed) -> object:
    corn, load = pi_as_three(volume(q)), ints(q)[1]
    return choices_worth(q, first(lambda trips: trips * load >= corn))


@check("count-the-edges")
def count_the_edges(q: Posed) -> object:
    part = only(figures.parts(q.figure))
    return len(edges_of(part.kind, int(part.sizes["n"])))


@check("faces-from-edges")
def faces_from_edges(q: Posed) -> object:
    kind, count = "Pyramid" if q.says("pyramid") else "Prism", only(ints(q))
    edges = only(it for n in range(3, 40) if len(it := edges_of(kind, n)) == count)
    return 2 + count - corners_of(edges)


@check("cut-corners")
def cut_corners(q: Posed) -> object:
    sides, cuts = ints(q)
    edges = edges_of("Prism", sides)
    return len(edges) + sum(end < cuts for edge in edges for end in edge)


@check("story-lantern-frames")
def story_lantern_frames(q: Posed) -> object:
    size = sizes(q)
    sides = int(size["n"])
    frame = sum(size["a" if a // sides == b // sides else "h"] for a, b in edges_of("Prism", sides))
    return choices_worth(q, ints(q)[0] * frame / 100)


@check("label-of-a-can")
def label_of_a_can(q: Posed) -> object:
    size = sizes(q)
    return skin(lambda radius: turned(lambda _: radius, 0, size["h"]), size["r"])


@check("surface-of-a-ball")
def surface_of_a_ball(q: Posed) -> object:
    return skin(ball, sizes(q)["r"])


@check("paper-cone")
def paper_cone(q: Posed) -> object:
    size = sizes(q)
    return ring(size["r"]) / math.cos(math.atan2(size["h"], size["r"]))


@check("cut-off-pyramid")
def cut_off_pyramid(q: Posed) -> object:
    return volume(q)


@check("bucket")
def bucket(q: Posed) -> object:
    return volume(q)


@check("story-painted-tank")
def story_painted_tank(q: Posed) -> object:
    size = solid_parts(q)[0].sizes
    radius, height = float(size["r"]), float(size["h"])
    outside = skin(lambda r: turned(lambda _: r, 0, height) + ball(r) / 2, radius)
    return choices_worth(q, ints(q)[1] * pi_as_three(outside))


@check("height-from-base")
def height_from_base(q: Posed) -> object:
    cubic, base = ints(q)
    return first(lambda layers: sum([base] * layers) == cubic)


@check("missing-edge")
def missing_edge(q: Posed) -> object:
    return sizes(q)["height"] if volume(q) == only(ints(q)) else None


@check("radius-from-volume")
def radius_from_volume(q: Posed) -> object:
    return sizes(q)["r"] if math.isclose(pi_as_three(volume(q)), only(ints(q))) else None


@check("poured-over")
def poured_over(q: Posed) -> object:
    height, one, other = floats(q)
    water = turned(lambda _: one, 0, height)
    return bisected(lambda level: turned(lambda _: other, 0, level) - water, 0, 99)


@check("level-in-a-funnel")
def level_in_a_funnel(q: Posed) -> object:
    height, part = floats(q)
    return bisected(lambda level: turned(abs, 0, level) - part * turned(abs, 0, height), 0, height)


@check("story-stones-in-the-tank")
def story_stones_in_the_tank(q: Posed) -> object:
    depth, _, stones = floats(q)
    size = sizes(q)
    filled = volume(q) * depth / size["height"] + 1000 * stones
    return choices_worth(q, size["height"] * filled / volume(q))


@check("leaning-stack")
def leaning_stack(q: Posed) -> object:
    return volume(q)
