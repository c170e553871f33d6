"""What a student reads off a chart, a Venn diagram or a number line, as SymPy numbers and sets."""

import re
from typing import Any

import figures
import sympy as sp
from posed import Posed, numbers_in

REGIONS = ("A", "B", "C", "AB", "AC", "BC", "ABC")


def heights(q: Posed) -> list[list[sp.Rational]]:
    return [list(map(sp.Rational, it.values.values())) for it in figures.series(q.figure)]


def paths(q: Posed) -> list[list[tuple[sp.Rational, ...]]]:
    return [[tuple(map(sp.Rational, at)) for at in it.points] for it in figures.series(q.figure)]


def polygons(q: Posed) -> list[list[tuple[int, ...]]]:
    return [[tuple(map(int, at)) for at in it.points] for it in figures.items(q.figure, "Polygon")]


def slice_labels(q: Posed) -> list[sp.Expr]:
    return [it for _, label in figures.pie(q.figure).values() for it in numbers_in(label)]


def regions(q: Posed) -> dict[str, list[sp.Expr]]:
    return {name: numbers_in(label) for name, label in figures.venn(q.figure)[0].items()}


def shaded(q: Posed) -> set[str]:
    return figures.venn(q.figure)[1]


def regions_of(term: str) -> set[str]:
    """Of a term such as `A - (B \\cup C)`, in which brackets settle the order."""
    tokens = re.findall(r"[ABC()-]|cap|cup", term)[::-1]

    def operand() -> set[str]:
        token = tokens.pop()
        return chain() if token == "(" else {it for it in REGIONS if token in it}

    def chain() -> set[str]:
        found = operand()
        while tokens and (sign := tokens.pop()) != ")":
            other = operand()
            found = {"cap": found & other, "cup": found | other, "-": found - other}[sign]
        return found

    return chain()


def dots(q: Posed, kind: str = "Dot") -> list[sp.Rational]:
    return [sp.Rational(at[0]) for mark, at, _ in figures.number_line(q.figure) if mark == kind]


def marked_set(q: Posed) -> Any:
    """The one span of a number line. An end without a dot or a ring is an arrow."""
    ((low, high),) = [at for mark, at, _ in figures.number_line(q.figure) if mark == "Span"]
    full, hollow = dots(q), dots(q, "Ring")
    low, high = sp.Rational(low), sp.Rational(high)
    ends = (low if low in full + hollow else -sp.oo, high if high in full + hollow else sp.oo)
    return sp.Interval(*ends, low not in full, high not in full)
