"""Reads charts and graphs as a student would, and examines functions by trying numbers."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

import sympy as sp

import figures
from notation import read
from posed import MATHS, Posed, numbers_in, plain_digits
from solving import only, x

Function = Callable[[Any], Any]
Point = tuple[sp.Rational, sp.Rational]

# The reader takes Euler's number for a letter.
e = sp.Symbol("e")
TRIED_PLACES = (-1.3, -0.4, 0.7, 1.9)


def rational(number: Any) -> sp.Rational:
    return sp.Rational(str(number))


def function(term: Any) -> Function:
    """Of a term with one letter, in floating point."""
    term = term.subs(e, sp.E)
    compiled = sp.lambdify(only(term.free_symbols or [x]), term, "math")
    return lambda place: compiled(float(place))


def derived(term: sp.Expr) -> sp.Expr:
    return term.diff(x).subs(sp.log(e), 1)


def formula(text: str) -> Any:
    """The first formula of a text; of an equation, its right side."""
    return read(MATHS.findall(plain_digits(text))[0].rpartition("=")[2])


def curve(q: Posed, place: int = 0) -> Function:
    """A curve of a graph or a chart, counted in the order of drawing."""
    if "Chart" in q.figure:
        terms = [it.formula for it in figures.series(q.figure) if it.formula]
    else:
        drawn = figures.items(q.figure, "Curve", "Piece")
        terms = q.figure["Graph"].get("curves", []) + [it.formulas[0] for it in drawn]
    term = re.sub(r"abs\(([^()]*)\)", r"(\\vert \1\\vert )", terms[place])
    return function(read(re.sub("cos|log", r"\\\g<0>", term)))


def marks(q: Posed, kind: str) -> list[Point]:
    """The points of all the items of one kind in a graph."""
    points = (point for it in figures.items(q.figure, kind) for point in it.points)
    return [(rational(across), rational(up)) for across, up in points]


def corners(q: Posed, place: int = 0) -> list[Point]:
    points = figures.series(q.figure)[place].points
    return [(rational(across), rational(up)) for across, up in points]


def values(q: Posed, place: int = 0) -> list[sp.Rational]:
    return [rational(it) for it in figures.series(q.figure)[place].values.values()]


def categories(q: Posed) -> list[str]:
    return list(q.figure["Chart"]["categories"])


def classes(q: Posed) -> list[tuple[sp.Rational, ...]]:
    return [tuple(map(rational, it)) for it in figures.histogram(q.figure)]


def boxes(q: Posed) -> list[list[sp.Rational]]:
    return [list(map(rational, it)) for it in figures.boxes(q.figure).values()]


def sectors(q: Posed) -> dict[str, sp.Rational]:
    """The share of each sector as drawn, which a percentage on it must state."""
    shares = {}
    for name, (share, label) in figures.pie(q.figure).items():
        shares[name] = rational(share)
        if any(it != 100 * shares[name] for it in numbers_in(label)):
            raise ValueError(f"{label} is drawn as {share}")
    return shares


def slope(points: Iterable[Any]) -> sp.Expr:
    (left, one), *_, (right, other) = points
    return (other - one) / (right - left)


def fitted(points: Iterable[Any]) -> Function:
    """The line on which all the points lie."""
    listed = list(points)
    (start, height), steepness = listed[0], only({slope(it) for it in pairwise(listed)})
    return lambda place: height + steepness * (place - start)


def joined(points: list[Point]) -> Function:
    def height(place: Any) -> Any:
        place = rational(place)
        return fitted(next(it for it in pairwise(points) if it[0][0] <= place <= it[1][0]))(place)

    return height


def path(q: Posed, place: int = 0) -> Function:
    return joined(corners(q, place))


def stretch(q: Posed, holds: Function) -> sp.Rational:
    """How much of a chart's horizontal axis meets a condition, counted in steps of its grid."""
    start, end, step = map(rational, q.figure["Chart"]["x"])
    middles = (start + step * (n + sp.S.Half) for n in range((end - start) / step))
    return step * sum(1 for it in middles if holds(it))


def grid(low: Any, high: Any) -> list[float]:
    return [n / 4 for n in range(int(4 * low), int(4 * high) + 1)]


def zeros(f: Function) -> list[int]:
    return [n for n in range(-20, 21) if abs(f(n)) < 1e-9]


def rate(f: Function, place: Any) -> float:
    """The slope, from four values close by."""
    at, step = float(place), 2**-10
    near, far = (f(at + it) - f(at - it) for it in (step, 2 * step))
    return float(8 * near - far) / (12 * step)


def turns(f: Function) -> list[int]:
    return [n for n in range(-20, 21) if rate(f, n - 0.01) * rate(f, n + 0.01) < 0]


def area(f: Function, low: Any, high: Any) -> float:
    """By Simpson's rule between whole numbers, which is exact up to the third degree."""
    return float(sum(f(n) + 4 * f(n + 0.5) + f(n + 1) for n in range(int(low), int(high)))) / 6


def alike(f: Function, g: Function, places: Iterable[Any] = TRIED_PLACES) -> bool:
    try:
        return all(math.isclose(f(it), g(it), abs_tol=1e-6) for it in places)
    except ValueError:  # A logarithm has no value there.
        return False


def first_figure(q: Posed) -> Posed:
    return replace(q, figure=figures.beside(q.figure)[0])


def panels(q: Posed, fit: Callable[[Posed], Any]) -> list[str]:
    return figures.panels_that(q.figure, lambda it: bool(fit(replace(q, figure=it))))


def such(q: Posed, fit: Callable[[str], Any]) -> list[str]:
    return [it for it in q.choices if fit(it)]


def worded(q: Posed, words: str) -> list[str]:
    return such(q, lambda it: words in it)


def pick(q: Posed, value: Any) -> list[str]:
    """The choices that state this number."""
    return such(q, lambda it: abs(only(numbers_in(it)) - value) < 1e-6)
