"""Reads whole numbers and choices, and measures curved things by fine slices."""

import math
from collections.abc import Callable
from typing import Any

from notation import read
from posed import MATHS, Posed, numbers_in, plain_digits


def ints(q: Posed) -> list[int]:
    if not all(it.is_integer for it in q.numbers):
        raise ValueError("a number of the prompt is not whole")
    return [int(it) for it in q.numbers]


def floats(q: Posed) -> list[float]:
    return [float(it) for it in q.numbers]


def worth(choice: str) -> float:
    """The value of a choice that is one formula, or words around one number."""
    if formulas := MATHS.findall(plain_digits(choice)):
        return float(read(formulas[0]))
    return float(numbers_in(choice)[0])


def choices_worth(q: Posed, value: Any) -> list[str]:
    return [it for it in q.choices if math.isclose(worth(it), float(value), rel_tol=1e-9)]


def choices_saying(q: Posed, words: str) -> list[str]:
    return [it for it in q.choices if words in it]


def bisected(gap: Callable[[float], float], low: float, high: float) -> float:
    """Where a function changes its sign."""
    if (gap(low) < 0) == (gap(high) < 0):
        raise ValueError("the sign does not change")
    for _ in range(70):
        middle = (low + high) / 2
        low, high = (middle, high) if (gap(middle) < 0) == (gap(low) < 0) else (low, middle)
    return low


def summed(section: Callable[[float], float], low: float, high: float) -> float:
    """Simpson's rule, which is exact for the sections of all the solids of school."""
    return (high - low) * (section(low) + 4 * section((low + high) / 2) + section(high)) / 6


def turned(radius: Callable[[float], float], low: float, high: float) -> float:
    """The volume of a solid of revolution."""
    return summed(lambda height: math.pi * radius(height) ** 2, low, high)


def ring(outer: float, inner: float = 0) -> float:
    """An area as the sum of circumferences."""
    return summed(lambda radius: math.tau * radius, inner, outer)


def pi_as_three(measure: float) -> float:
    return measure / math.pi * 3
