"""Polynomials."""

import sympy as sp

from choices import choices_equal, choices_where
from equations import gap, meetings, whole_roots
from notation import read
from plots import curves
from posed import Posed
from registry import bank
from solving import only, through, x

checks = bank("polynomials")


@checks("multiply-monomials")
def multiply_monomials(q: Posed) -> object:
    return q.maths()


@checks("quotient-and-remainder")
def quotient_and_remainder(q: Posed) -> object:
    return sp.rem(q.maths(0), q.maths(1), x)


@checks("story-bakery-profit")
def bakery_profit(q: Posed) -> object:
    price, cost, fixed = (read(row[1].strip("$")) for row in q.figure["Table"][1:])
    return choices_equal(q, x * (price - cost) - fixed)


@checks("remainder-from-table")
def remainder_from_table(q: Posed) -> object:
    places, values = q.table()
    return sp.rem(through(zip(places, values)), q.maths(2), x)


@checks("which-factor")
def which_factor(q: Posed) -> object:
    return choices_where(q, lambda it: sp.rem(q.value(), it, x) == 0)


@checks("high-power-remainder")
def high_power_remainder(q: Posed) -> object:
    return sp.rem(q.value(0), q.maths(1), x)


@checks("zeros-from-graph")
def zeros_from_graph(q: Posed) -> object:
    return meetings(only(curves(q.figure)), lambda _: 0)


@checks("formula-from-graph")
def formula_from_graph(q: Posed) -> object:
    curve = only(curves(q.figure))
    return choices_where(q, lambda it: all(it.subs(x, n) == round(curve(n)) for n in range(4)))


@checks("biquadratic")
def biquadratic(q: Posed) -> object:
    return whole_roots(gap(q.maths()))
