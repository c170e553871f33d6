"""Makes functions of terms and points, and examines them by trying numbers."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import sympy as sp

from measuring import summed
from solving import only, x

Function = Callable[[Any], Any]
Point = tuple[sp.Rational, sp.Rational]

# The reader takes Euler's number for a letter.
e = sp.Symbol("e")
TRIED_PLACES = (-1.3, -0.4, 0.7, 1.9)


def rational(number: Any) -> sp.Rational:
    return sp.Rational(str(number))


def function(term: Any) -> Function:
    """Of a term with one letter, in floating point. It is nan where it has no value."""
    term = term.subs(e, sp.E)
    compiled = sp.lambdify(only(term.free_symbols or [x]), term, "math")

    def height(place: Any) -> Any:
        try:
            return compiled(float(place))
        except ValueError:
            return math.nan

    return height


def derived(term: sp.Expr) -> sp.Expr:
    return term.diff(x).subs(sp.log(e), 1)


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
    """In strips between whole numbers, each exact up to the third degree."""
    return float(sum(summed(f, n, n + 1) for n in range(int(low), int(high))))


def alike(f: Function, g: Function, places: Iterable[Any] = TRIED_PLACES) -> bool:
    return all(math.isclose(f(it), g(it), abs_tol=1e-6) for it in places)
