"""Whether a key is what a check has found."""

from typing import Any

import sympy as sp

from notation import read, read_interval
from posed import Posed


def same(a: Any, b: Any) -> bool:
    """Exact for fractions and polynomials; to nine digits for what a check has measured."""
    gap = sp.sympify(a - b)
    if gap.is_Rational:
        return gap == 0
    if gap.free_symbols:
        return sp.cancel(sp.expand(gap)) == 0
    return abs(complex(gap)) < 1e-9 * max(1.0, abs(complex(b)))


def all_same(some: list[Any], others: list[Any]) -> bool:
    return len(some) == len(others) and all(map(same, some, others))


def region(key: str) -> sp.Set:
    if key[0] in "[(":
        return read_interval(key)
    return sp.Union(*(read(part).as_set() for part in key.split(" or ")))


def agrees(posed: Posed, found: Any) -> bool:
    key = posed.expected
    match posed.kind:
        case "text":
            return key == found
        case "true-false":
            return key == str(bool(found)).lower()
        case "choice" | "choices":
            return sorted(posed.right) == sorted(found)
        case "number" | "expression":
            return same(read(key), found)
        case "tuple":
            return all_same(list(read(key)), list(found))
        case "matrix":
            rows = sp.Matrix(read(key))
            return rows.shape == found.shape and all_same(list(rows), list(found))
        case "set":
            items = read(f"[{key[1:-1]}]")
            return len(items) == len(found) and all(any(same(a, b) for a in items) for b in found)
        case "equation":
            # A check gives the side that is zero; any multiple of it is the same equation.
            equation = read(key)
            ratio = sp.cancel((equation.lhs - equation.rhs) / found)
            return ratio.is_number and ratio != 0
        case "inequality" | "interval":
            return region(key) == found
    raise ValueError(f"no comparison for the kind {posed.kind}")
