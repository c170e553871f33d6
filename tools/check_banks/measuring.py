"""Measures curved things by slices."""

import math
from collections.abc import Callable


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
