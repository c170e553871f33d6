"""What a student reads off a Venn diagram, a tree or a number line."""

import math
import re
from fractions import Fraction
from typing import Any

import sympy as sp

import figures
from posed import Posed, numbers_in

REGIONS = ("A", "B", "C", "AB", "AC", "BC", "ABC")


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


def venn_members(q: Posed) -> list[str]:
    """For each member, the sets that it is in."""
    regions, _ = figures.venn(q.figure)
    return [name for name, label in regions.items() for _ in range(int(figures.stated(label)))]


def path_chances(q: Posed) -> dict[tuple[str, ...], Fraction]:
    def chance(label: str) -> Fraction:
        return figures.stated(label) / (100 if "%" in label else 1)

    return {
        tuple(end for end, _ in path): math.prod((chance(it) for _, it in path), start=Fraction(1))
        for path in figures.tree_paths(q.figure)
    }


def dots(q: Posed, kind: str = "Dot") -> list[sp.Rational]:
    return [sp.Rational(at[0]) for mark, at, _ in figures.number_line(q.figure) if mark == kind]


def marked_set(q: Posed) -> Any:
    """The one span of a number line. An end without a dot or a ring is an arrow."""
    ((low, high),) = [at for mark, at, _ in figures.number_line(q.figure) if mark == "Span"]
    full, hollow = dots(q), dots(q, "Ring")
    low, high = sp.Rational(low), sp.Rational(high)
    ends = (low if low in full + hollow else -sp.oo, high if high in full + hollow else sp.oo)
    return sp.Interval(*ends, low not in full, high not in full)
