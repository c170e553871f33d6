"""Complex numbers."""

import cmath
import math
import re
from typing import Any

import sympy as sp

from choices import choices_equal
from equations import gap
from notation import read
from plots import dots
from posed import Posed
from registry import bank
from solving import only, roots, solution, x

checks = bank("complex-numbers")


def parts(term: Any) -> list[Any]:
    """The real and the imaginary part, where every letter is real."""
    real, imaginary = sp.expand(term).as_independent(sp.I, as_Add=True)
    return [real, sp.expand(imaginary / sp.I)]


@checks("times-real", "square")
def complex_term(q: Posed) -> object:
    return q.maths()


@checks("read-point")
def read_point(q: Posed) -> object:
    return complex(*only(dots(q)))


@checks("distance-between")
def distance_between(q: Posed) -> object:
    return math.dist(*dots(q))


@checks("polar-power")
def polar_power(q: Posed) -> object:
    modulus, degrees = q.numbers
    number = cmath.rect(float(modulus), math.radians(degrees))
    power = math.prod([number] * int(only(q.numerals(2))))
    found = [round(abs(power)), round(math.degrees(cmath.phase(power))) % 360]
    return [it for it in q.choices if list(map(int, re.findall(r"\d+", it))) == found]


@checks("story-turned-logo")
def turned_logo(q: Posed) -> object:
    across, up = only(dots(q))
    across, up = (-up, across) if q.maths(1) == sp.I else (up, -across)
    return choices_equal(q, across + up * sp.I)


@checks("negative-square")
def negative_square(q: Posed) -> object:
    equation = q.maths(1)
    return roots(equation, only(equation.free_symbols))


@checks("equal-parts")
def equal_parts(q: Posed) -> object:
    return solution(parts(gap(q.maths(2))))


@checks("with-conjugate")
def with_conjugate(q: Posed) -> object:
    equation = read(q.latex(1).replace(r"\overline{z}", "(x - yi)").replace("z", "(x + yi)"))
    real, imaginary = solution(parts(gap(equation)))
    return real + imaginary * sp.I


@checks("from-one-root")
def from_one_root(q: Posed) -> object:
    return solution(parts(gap(q.maths(0)).subs(x, q.maths(3))), sp.symbols("b c"))
