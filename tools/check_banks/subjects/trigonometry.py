"""Trigonometry in triangles and on the unit circle."""

import cmath
import math
import re

import sympy as sp

from keys import all_same
from notation import DEGREE
from posed import Posed
from registry import bank
from shapes import enclosed, measured
from solving import first, only, solution, t, tried, x, y

triangle_trigonometry = bank("triangle-trigonometry")
circular_trigonometry = bank("circular-trigonometry")


@triangle_trigonometry("read-ratio")
def read_ratio(q: Posed) -> object:
    ratio = {"sin": math.sin, "cos": math.cos, "tan": math.tan}[
        re.search("sin|cos|tan", q.prompt)[0]
    ]
    return ratio(math.radians(measured(q, r"$\alpha$")))


@triangle_trigonometry("special-angle", "law-of-cosines", "law-of-sines")
def labelled_side(q: Posed) -> object:
    return measured(q)


@triangle_trigonometry("tangent-from-cosine")
def tangent_from_cosine(q: Posed) -> object:
    return math.tan(math.acos(q.value(1)))


@triangle_trigonometry("cable-car")
def cable_car(q: Posed) -> object:
    length, angle = q.numbers
    return length * round(math.sin(math.radians(angle)), 2)


@triangle_trigonometry("height-of-tower")
def height_of_tower(q: Posed) -> object:
    distance, instrument, angle = q.numbers
    table = [round(ratio(math.radians(angle)), 2) for ratio in (math.sin, math.cos, math.tan)]
    return instrument + distance * table[2] if all_same(table, q.table()[1]) else None


@triangle_trigonometry("two-sightings")
def two_sightings(q: Posed) -> object:
    far, sailed, near = q.numbers
    return solution([y - (x + sailed) * sp.tan(far * DEGREE), y - x * sp.tan(near * DEGREE)])[1]


@triangle_trigonometry("area-from-angle")
def area_from_angle(q: Posed) -> object:
    a, b, angle = q.numbers
    corner = cmath.rect(b, math.radians(angle))
    return enclosed([(0, 0), (a, 0), (corner.real, corner.imag)])


@circular_trigonometry("to-radians")
def to_radians(q: Posed) -> object:
    return math.radians(only(q.numbers))


@circular_trigonometry("clock-hand")
def clock_hand(q: Posed) -> object:
    radius, minutes = q.numbers
    return radius * math.radians(6 * minutes)


@circular_trigonometry("exact-value")
def exact_value(q: Posed) -> object:
    ratio = {"sin": math.sin, "cos": math.cos, "tan": math.tan}[
        re.search("sin|cos|tan", q.prompt)[0]
    ]
    return ratio(math.radians(only(q.numerals(0))))


@circular_trigonometry("sine-equation")
def sine_equation(q: Posed) -> object:
    low, high = q.numerals(1)
    return tried(q.maths(), [degrees * DEGREE for degrees in range(int(low), int(high))])


@circular_trigonometry("cosine-from-sine")
def cosine_from_sine(q: Posed) -> object:
    low, high = q.numerals(1)
    principal = math.degrees(math.asin(q.value()))
    angle = only(it for it in (principal % 360, 180 - principal) if low < it < high)
    return math.cos(math.radians(angle))


@circular_trigonometry("double-angle")
def double_angle(q: Posed) -> object:
    return math.cos(2 * math.asin(q.value()))


@circular_trigonometry("period")
def period(q: Posed) -> object:
    wave = sp.lambdify(x, q.value(), "math")
    return sp.pi / 12 * first(lambda n: abs(wave(n * math.pi / 12) - wave(0)) < 1e-9, start=1)


@circular_trigonometry("read-wave")
def read_wave(q: Posed) -> object:
    (top,), (bottom,) = q.marked()
    return solution([x + y - top, -x + y - bottom])


@circular_trigonometry("ferris-wheel")
def ferris_wheel(q: Posed) -> object:
    return q.value(1).subs(t, only(q.numbers))
