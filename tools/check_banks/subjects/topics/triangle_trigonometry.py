"""Trigonometry in triangles, by measuring the drawing."""

import cmath
import math

import figures
from choices import choices_worth
from drawn import marked, opening, outline
from equations import bisected
from givens import floats
from posed import Posed
from registry import bank
from shapes import measured
from solving import (
    only,
)

check = bank("triangle-trigonometry")


@check("side-from-sine")
def side_from_sine(q: Posed) -> object:
    sine = math.sin(math.radians(measured(q, r"$\alpha$")))
    return measured(q) if math.isclose(sine, q.value()) else None


@check("angle-from-legs")
def angle_from_legs(q: Posed) -> object:
    return round(measured(q), 1)


@check("hypotenuse-by-calculator")
def hypotenuse_by_calculator(q: Posed) -> object:
    return round(measured(q), 1)


@check("opening-of-a-ladder")
def opening_of_a_ladder(q: Posed) -> object:
    return round(marked(q), 1)


@check("height-of-a-tree")
def height_of_a_tree(q: Posed) -> object:
    shadow = floats(q)[0]
    return shadow * round(marked(q) / shadow, 2)


@check("angle-of-a-ramp")
def angle_of_a_ramp(q: Posed) -> object:
    length, rise = floats(q)
    return round(
        bisected(lambda x: cmath.rect(100 * length, math.radians(x)).imag - rise, 0, 90), 1
    )


@check("story-kite")
def story_kite(q: Posed) -> object:
    _, line, hand = floats(q)
    angle = math.radians(opening(only(figures.items(q.figure, "Angle"))))
    return choices_worth(q, hand + line * round(cmath.rect(1, angle).imag, 2))


@check("given-sines")
def given_sines(q: Posed) -> object:
    sines = [math.sin(math.radians(measured(q, it))) for it in (r"$\alpha$", r"$\beta$")]
    return measured(q) if all(map(math.isclose, sines, (q.value(0), q.value(1)))) else None


@check("angle-from-three-sides")
def angle_from_three_sides(q: Posed) -> object:
    return round(measured(q), 1)


@check("story-tunnel")
def story_tunnel(q: Posed) -> object:
    return choices_worth(
        q, outline([complex(a, b) for a, b in figures.named(q.figure).values()]) - 2 * marked(q)
    )
