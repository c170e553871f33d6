"""The second route for the bank circular-trigonometry."""

import math
import re

import sympy as sp

from analysis import alike, function
from choices import choices_of, choices_that, panels
from givens import formula
from plots import curve
from posed import Posed, numbers_in
from registry import bank
from solving import first, only, root, t, x, y

check = bank("circular-trigonometry")


@check("to-degrees")
def to_degrees(q: Posed) -> object:
    return math.degrees(q.maths())


@check("angle-from-arc")
def angle_from_arc(q: Posed) -> object:
    radius, arc = (only(numbers_in(it)) for it in re.findall(r"[\d.]+ cm", str(q.figure)))
    return root(2 * sp.pi * radius * x / (2 * sp.pi) - arc)


@check("same-end-point")
def same_end_point(q: Posed) -> object:
    return math.atan2(math.sin(q.maths(2)), math.cos(q.maths(2))) % math.tau


@check("story-sprinkler")
def story_sprinkler(q: Posed) -> object:
    radius = q.numbers[0]
    return choices_of(q, radius + radius + 2 * 3 * radius * q.maths() / (2 * sp.pi))


@check("which-quadrant")
def which_quadrant(q: Posed) -> object:
    angle = q.value()
    signs = [">" if ratio(angle) > 0 else "<" for ratio in (math.sin, math.cos)]
    return choices_that(q, lambda it: re.findall("[<>]", it) == signs)


@check("read-the-point")
def read_the_point(q: Posed) -> object:
    across, up = q.numerals(1)
    angle = math.atan2(up, across)
    return math.hypot(across, up) * (math.sin(angle) if q.says("sin") else math.cos(angle))


@check("mirrored-angle")
def mirrored_angle(q: Posed) -> object:
    given = int(q.numbers[-1])
    ratio = math.cos if q.says("cosine") else math.sin if q.says("sine") else math.tan
    same = (
        n for n in range(360) if abs(ratio(math.radians(n)) - ratio(math.radians(given))) < 1e-9
    )
    return only(n for n in same if n != given)


@check("point-on-circle")
def point_on_circle(q: Posed) -> object:
    end = complex(q.numerals(0)[0] * sp.exp(sp.I * q.maths(1)))
    return end.real, end.imag


@check("tangent-from-both")
def tangent_from_both(q: Posed) -> object:
    return math.tan(math.atan2(q.value(0), q.value(1)))


@check("square-from-identity")
def square_from_identity(q: Posed) -> object:
    return math.cos(math.asin(math.sqrt(q.value()))) ** 2


@check("fold-the-formula")
def fold_the_formula(q: Posed) -> object:
    return choices_that(q, lambda it: abs(float(formula(it) - q.maths())) < 1e-9)


@check("sine-of-a-sum")
def sine_of_a_sum(q: Posed) -> object:
    return q.maths(4).subs({x: math.asin(q.value(2)), y: math.asin(q.value(3))})


@check("greatest-value")
def greatest_value(q: Posed) -> object:
    wave = function(q.value())
    return (max if q.says("greatest") else min)(wave(n * math.pi / 48) for n in range(96))


@check("period-from-graph")
def period_from_graph(q: Posed) -> object:
    wave = curve(q)
    return first(lambda n: alike(wave, lambda it: wave(it + n)), start=1)


@check("choose-the-wave")
def choose_the_wave(q: Posed) -> object:
    return panels(q, lambda it: alike(curve(it), function(q.value())))


@check("story-tide")
def story_tide(q: Posed) -> object:
    return choices_that(q, lambda it: alike(function(formula(it).subs(t, x)), curve(q)))
