"""The numbers and formulas that a question gives, in the types that checks work with."""

from typing import Any

from notation import read
from posed import MATHS, Posed, plain_digits
from solving import only


def ints(q: Posed) -> list[int]:
    if not all(it.is_integer for it in q.numbers):
        raise ValueError("a number of the prompt is not whole")
    return [int(it) for it in q.numbers]


def floats(q: Posed) -> list[float]:
    return [float(it) for it in q.numbers]


def cells(q: Posed) -> list[list[Any]]:
    """The numbers of each row of a table, below its heading."""
    return q.table()[1:]


def listed(q: Posed, place: int = 0) -> list[Any]:
    """The equations of a system."""
    return [only(row) for row in q.maths(place)]


def formula(text: str) -> Any:
    """The first formula of a text; of an equation, its right side."""
    return read(MATHS.findall(plain_digits(text))[0].rpartition("=")[2])
