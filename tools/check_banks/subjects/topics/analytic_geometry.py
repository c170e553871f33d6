"""Analytic geometry, by trying points and measuring."""

import cmath
import math
from itertools import product
from typing import Any

import sympy as sp

from choices import choices_worth
from drawn import area, circles, dots, lines, polygons
from givens import ints
from posed import Posed
from registry import bank
from solving import (
    only,
    x,
    y,
)

check = bank("analytic-geometry")

GRID = range(-30, 31)


def pair(q: Posed, place: int) -> complex:
    return complex(*map(float, q.numerals(place)))


def parts(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def zero_side(q: Posed, place: int) -> Any:
    """A function of x and y that is zero where the equation holds."""
    equation = q.maths(place)
    terms = sp.Poly(equation.lhs - equation.rhs, x, y).terms()
    plain = [(i, j, float(factor)) for (i, j), factor in terms]
    return lambda across, up: sum(factor * across**i * up**j for i, j, factor in plain)


@check("read-point")
def read_point(q: Posed) -> object:
    return parts(dots(q)["$P$"])


@check("fourth-vertex")
def fourth_vertex(q: Posed) -> object:
    a, b, c = (dots(q)[f"${it}$"] for it in "ABC")
    center = (a + c) / 2
    return parts(center + (center - b))


@check("equidistant-on-axis")
def equidistant_on_axis(q: Posed) -> object:
    a, b = pair(q, 1), pair(q, 2)
    return only(n for n in GRID if math.isclose(abs(n - a), abs(n - b)))


@check("story-nature-reserve")
def story_nature_reserve(q: Posed) -> object:
    return choices_worth(q, area([corner * ints(q)[1] for corner in only(polygons(q))]))


@check("slope-of-two-points")
def slope_of_two_points(q: Posed) -> object:
    return math.tan(cmath.phase(pair(q, 1) - pair(q, 0)))


@check("crosses-the-axis")
def crosses_the_axis(q: Posed) -> object:
    line = zero_side(q, 1)
    return only(n for n in GRID if line(n, 0) == 0)


@check("where-lines-meet")
def where_lines_meet(q: Posed) -> object:
    one, other = zero_side(q, 0), zero_side(q, 1)
    return only(it for it in product(range(-7, 8), repeat=2) if one(*it) == 0 == other(*it))


@check("center-of-circle")
def center_of_circle(q: Posed) -> object:
    circle = zero_side(q, 0)
    return min(product(range(-9, 10), repeat=2), key=lambda it: circle(*it))


@check("circle-from-drawing")
def circle_from_drawing(q: Posed) -> object:
    center, radius = only(circles(q))
    across, up = map(round, parts(center))
    return (x - across) ** 2 + (y - up) ** 2 - round(radius) ** 2


@check("story-road-in-range")
def story_road_in_range(q: Posed) -> object:
    region, road = zero_side(q, 0), float(q.value(1))
    covered = [n for n in GRID if region(n, road) <= 0]
    return choices_worth(q, max(covered) - min(covered))


@check("read-vector")
def read_vector(q: Posed) -> object:
    tail, head = only(lines(q, "Arrow"))
    return parts(head - tail)


@check("resultant-force")
def resultant_force(q: Posed) -> object:
    return abs(pair(q, 0) + pair(q, 1))


@check("along-a-segment")
def along_a_segment(q: Posed) -> object:
    part = float(q.maths(2))
    return parts((1 - part) * pair(q, 0) + part * pair(q, 1))


@check("linear-combination")
def linear_combination(q: Posed) -> object:
    u, v, w = (pair(q, place) for place in range(3))
    return only((r, s) for r, s in product(range(-9, 10), repeat=2) if r * u + s * v == w)
