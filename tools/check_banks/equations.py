"""Solves equations by trying values."""

from collections.abc import Callable, Iterable
from typing import Any

import sympy as sp

from solving import only, x

WHOLE = range(-40, 41)


def gap(equation: Any) -> Any:
    return equation.lhs - equation.rhs


def whole_roots(term: Any, unknown: sp.Symbol = x, among: Iterable[int] = WHOLE) -> list[int]:
    """Of a polynomial, by Horner's rule."""
    coefficients = sp.Poly(term, unknown).all_coeffs()

    def value(at: int) -> Any:
        total = 0
        for coefficient in coefficients:
            total = total * at + coefficient
        return total

    return [n for n in among if value(n) == 0]


def meetings(one: Callable[[float], float], other: Callable[[float], float]) -> list[int]:
    return [n for n in range(-5, 6) if abs(one(n) - other(n)) < 1e-9]


def linear(gap: Callable[[Any], Any]) -> Any:
    """Where a straight function is zero, by false position. Fails if it is not straight."""
    one, two = gap(sp.Integer(1)), gap(sp.Integer(2))
    place = 1 - one / (two - one)
    return only([place] if gap(place) == 0 else [])


def bisected(gap: Callable[[float], float], low: float, high: float) -> float:
    """Where a function changes its sign."""
    if (gap(low) < 0) == (gap(high) < 0):
        raise ValueError("the sign does not change")
    for _ in range(70):
        middle = (low + high) / 2
        low, high = (middle, high) if (gap(middle) < 0) == (gap(low) < 0) else (low, middle)
    return low
