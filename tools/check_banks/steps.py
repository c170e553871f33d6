"""Finds false arithmetic in a worked solution."""

import re
from collections.abc import Iterator
from typing import Any

import sympy as sp

from keys import all_same, same
from notation import Unreadable, read
from posed import MATHS, plain_digits

COMMAND = re.compile(r"\\[a-z]+|pmatrix")
# How far a logarithm that a prompt gives to two places can carry a result.
TABLE_ERROR = 0.02


def constant(side: str) -> Any:
    """The value of a side that holds only numbers, or None."""
    if re.search("[a-hj-zA-Z]", COMMAND.sub("", side)):
        return None
    try:
        value = read(side)
    except (Unreadable, TypeError):
        return None
    return value if isinstance(value, sp.Expr) and not value.free_symbols else None


def holds(left: Any, right: Any) -> bool:
    if left.is_Matrix:
        return all_same(list(left), list(right))
    if left.has(sp.log) or right.has(sp.log):
        return abs(left - right).evalf() < TABLE_ERROR
    return same(left, right)


def false_steps(solution: str) -> Iterator[str]:
    """Each chain of equations in which two sides made of numbers differ."""
    for chain in MATHS.findall(plain_digits(solution)):
        values = [value for side in chain.split("=") if (value := constant(side)) is not None]
        if not all(map(holds, values, values[1:])):
            yield chain
