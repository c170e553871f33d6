"""Vectors in space, by walking along lines and measuring."""

import math
import re
from itertools import combinations
from typing import Any

import sympy as sp

from choices import choices_saying
from equations import bisected
from posed import Posed
from registry import bank
from solving import (
    only,
    repeated,
    x,
    y,
    z,
)

check = bank("vectors-in-space")

Triple = tuple[float, ...]
ORIGIN = (0.0, 0.0, 0.0)
STEPS = range(-20, 21)


def triples(q: Posed) -> list[Triple]:
    """Each point or vector of the prompt that holds numbers only."""
    found = re.findall(
        r"\((-?\d+), *(-?\d+), *(-?\d+)\)", re.sub(r"\\(left|right|[, ])", "", q.prompt)
    )
    return [tuple(map(float, it)) for it in found]


def moved(start: Triple, step: Triple, times: float = 1) -> Triple:
    return tuple(a + times * b for a, b in zip(start, step))


def plane(q: Posed, place: int) -> Any:
    """A function of a point that is zero on the plane."""
    equation = q.maths(place)
    zero = equation.lhs - equation.rhs
    *factors, rest = (float(zero.as_coefficients_dict()[it]) for it in (x, y, z, sp.S.One))
    return lambda point: sum(a * b for a, b in zip(factors, point)) + rest


def normal(level: Any) -> Triple:
    return tuple(level(it) - level(ORIGIN) for it in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))


def angle(u: Triple, v: Triple) -> float:
    """In degrees, from the diagonals of the rhombus that the two directions span."""
    ratio = math.hypot(*u) / math.hypot(*v)
    across, along = (math.hypot(*moved(u, v, sign * ratio)) for sign in (-1, 1))
    return math.degrees(2 * math.atan2(across, along))


def foot(point: Triple, level: Any) -> Triple:
    direction = normal(level)
    return moved(point, direction, bisected(lambda t: level(moved(point, direction, t)), -99, 99))


@check("between-points")
def between_points(q: Posed) -> object:
    start, end = triples(q)
    return [only(n for n in STEPS if a + n == b) for a, b in zip(start, end)]


@check("length-of-vector")
def length_of_vector(q: Posed) -> object:
    return math.dist(ORIGIN, only(triples(q)))


@check("mirror-in-a-point")
def mirror_in_a_point(q: Posed) -> object:
    middle, start = triples(q)
    return [only(n for n in STEPS if (a + n) / 2 == m) for a, m in zip(start, middle)]


@check("right-angle-parameter")
def right_angle_parameter(q: Posed) -> object:
    u, known = only(triples(q)), tuple(map(float, q.numerals(2)))
    return only(n for n in range(-40, 41) if math.isclose(angle(u, (*known, n)), 90))


@check("cross-product")
def cross_product(q: Posed) -> object:
    u, v = ([round(it) for it in triple] for triple in triples(q))
    return [sp.Matrix([unit, u, v]).det() for unit in ([1, 0, 0], [0, 1, 0], [0, 0, 1])]


@check("triangle-area")
def triangle_area(q: Posed) -> object:
    sides = [math.dist(*it) for it in combinations(triples(q), 2)]
    half = sum(sides) / 2
    return math.sqrt(half * math.prod(half - side for side in sides))


@check("point-on-line")
def point_on_line(q: Posed) -> object:
    start, step = triples(q)
    return repeated(lambda point: moved(point, step), start, q.value(1))


@check("plane-meets-axis")
def plane_meets_axis(q: Posed) -> object:
    level = plane(q, 1)
    return only(n for n in STEPS if level((0, 0, n)) == 0)


@check("plane-from-normal")
def plane_from_normal(q: Posed) -> object:
    point, across = ([round(it) for it in triple] for triple in triples(q))
    sides = [
        sum((it - p + s * n) ** 2 for it, p, n in zip((x, y, z), point, across)) for s in (1, -1)
    ]
    return sp.expand(sides[0] - sides[1])


@check("line-meets-plane")
def line_meets_plane(q: Posed) -> object:
    (start, step), level = triples(q), plane(q, 1)
    return only(point for n in STEPS if level(point := moved(start, step, n)) == 0)


@check("two-lines")
def two_lines(q: Posed) -> object:
    a, u, b, v = triples(q)
    near = range(-6, 7)
    common = len({moved(a, u, n) for n in near} & {moved(b, v, n) for n in near})
    apart = "Parallel" if round(angle(u, v), 6) in (0, 180) else "Skew"
    return choices_saying(q, {0: apart, 1: "Meeting"}.get(common, "Identical"))


@check("story-shadow-of-mast")
def story_shadow_of_mast(q: Posed) -> object:
    top, ray = triples(q)
    shadow = only(point for n in STEPS if (point := moved(top, ray, n))[2] == 0)
    return [it for it in q.choices if tuple(map(float, re.findall(r"-?\d+", it))) == shadow]


@check("dot-product")
def dot_product(q: Posed) -> object:
    u, v = triples(q)
    return round(math.hypot(*u) * math.hypot(*v) * math.cos(math.radians(angle(u, v))), 6)


@check("height-above-plane")
def height_above_plane(q: Posed) -> object:
    point = only(triples(q))
    return math.dist(point, foot(point, plane(q, 1)))


@check("angle-between")
def angle_between(q: Posed) -> object:
    return round(angle(*triples(q)), 1)


@check("distance-to-plane")
def distance_to_plane(q: Posed) -> object:
    point = only(triples(q))
    return math.dist(point, foot(point, plane(q, 1)))


@check("mirror-in-a-plane")
def mirror_in_a_plane(q: Posed) -> object:
    point = only(triples(q))
    return [round(2 * f - p, 6) for f, p in zip(foot(point, plane(q, 1)), point)]


@check("angle-of-climb")
def angle_of_climb(q: Posed) -> object:
    path = only(triples(q))
    return round(angle(path, (*path[:2], 0)), 1)


@check("distance-to-line")
def distance_to_line(q: Posed) -> object:
    point, start, direction = triples(q)
    base = math.dist(start, point)
    return base * math.sin(math.radians(angle(moved(point, start, -1), direction)))
