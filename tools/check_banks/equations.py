"""Ways to the answers of algebra questions, mostly by trying values."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import sympy as sp

import figures
from keys import same
from notation import read
from posed import MATHS, Posed, numbers_in
from solving import only, x

WHOLE = range(-40, 41)


def choices_where(q: Posed, fits: Callable[[Any], Any]) -> list[str]:
    """Tests the first formula of each choice."""
    return [it for it in q.choices if fits(read(MATHS.findall(it)[0]))]


def choices_equal(q: Posed, term: Any) -> list[str]:
    return choices_where(q, lambda it: same(it, term))


def choices_of(q: Posed, number: Any) -> list[str]:
    return [it for it in q.choices if numbers_in(it)[:1] == [number]]


def cells(q: Posed) -> list[list[Any]]:
    """The numbers of each row of a table, below its heading."""
    return q.table()[1:]


def listed(q: Posed, place: int = 0) -> list[Any]:
    """The equations of a system."""
    return [only(row) for row in q.maths(place)]


def gap(equation: Any) -> Any:
    return equation.lhs - equation.rhs


def curves(figure: figures.Figure) -> list[Callable[[float], float]]:
    """Each curve of a graph. It is nan where it has no value."""
    return [function_of(it) for it in figure["Graph"]["curves"]]


def function_of(formula: str) -> Callable[[float], float]:
    term = sp.lambdify(x, read(formula.replace("log_", r"\log_")), "math")

    def height(at: float) -> float:
        try:
            return float(term(at))
        except ValueError:
            return math.nan

    return height


def meetings(one: Callable[[float], float], other: Callable[[float], float]) -> list[int]:
    return [n for n in range(-5, 6) if abs(one(n) - other(n)) < 1e-9]


def dots(q: Posed) -> list[tuple[int, int]]:
    return [(round(across), round(up)) for across, up, _ in q.figure["Graph"]["points"]]


def whole_roots(term: Any, unknown: sp.Symbol = x, among: Iterable[int] = WHOLE) -> list[int]:
    """Of a polynomial, by Horner's rule."""
    coefficients = sp.Poly(term, unknown).all_coeffs()

    def value(at: int) -> Any:
        total = 0
        for coefficient in coefficients:
            total = total * at + coefficient
        return total

    return [n for n in among if value(n) == 0]
