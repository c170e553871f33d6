"""The second route for the bank functions."""

import re

import sympy as sp

from analysis import alike, fitted, function, slope
from choices import choices_of, choices_that, panels
from givens import formula
from notation import read
from plots import corners, curve, marks, path
from posed import Posed
from registry import bank
from solving import only, root, roots, through, x

check = bank("functions")


@check("plug-in", "absolute-value")
def plug_in(q: Posed) -> object:
    return q.value().subs(x, only(q.numerals(1)))


@check("range-from-graph")
def range_from_graph(q: Posed) -> object:
    heights = [up for _, up in marks(q, "Segment")]
    return sp.Interval(min(heights), max(heights))


@check("excluded-values")
def excluded_values(q: Posed) -> object:
    return roots(sp.denom(q.value()))


@check("inverse-from-table")
def inverse_from_table(q: Posed) -> object:
    places, results = q.table()
    return places[results.index(q.numerals(1)[-1])]


@check("composite-from-graphs")
def composite_from_graphs(q: Posed) -> object:
    return curve(q, 0)(curve(q, 1)(only(q.numerals(2))))


@check("graph-of-inverse")
def graph_of_inverse(q: Posed) -> object:
    f = function(q.value())
    return panels(q, lambda it: alike(lambda n: curve(it)(f(n)), lambda n: n, (0, 1)))


@check("story-coupon-and-discount")
def story_coupon_and_discount(q: Posed) -> object:
    outer, inner = (formula(row[1]) for row in q.figure["Table"][1:])
    return choices_of(q, outer.subs(x, inner.subs(x, q.numbers[0])))


@check("write-the-rule")
def write_the_rule(q: Posed) -> object:
    fee, included, rate = q.numbers
    return through([(included, fee), (included + 1, fee + rate)])


@check("rule-from-graph")
def rule_from_graph(q: Posed) -> object:
    return through(marks(q, "Dot"))


@check("story-data-plan")
def story_data_plan(q: Posed) -> object:
    return choices_of(q, fitted(corners(q)[1:])(q.numbers[-1]))


@check("shift-a-point")
def shift_a_point(q: Posed) -> object:
    across, up = q.numerals(0)
    return across, read(q.latex(2).partition("=")[2].replace("f(x)", f"({up})"))


@check("rate-from-table")
def rate_from_table(q: Posed) -> object:
    return slope(zip(*q.table(), strict=True))


@check("average-rate")
def average_rate(q: Posed) -> object:
    return slope((it, q.value().subs(x, it)) for it in (q.value(1), q.value(2)))


@check("shifted-graph")
def shifted_graph(q: Posed) -> object:
    inside, outside = q.latex(1).partition("f(")[2].split(")")
    moved = function(q.value().subs(x, read(inside)) + read(f"0 {outside}"))
    return panels(q, lambda it: alike(curve(it), moved))


@check("stretch-a-point")
def stretch_a_point(q: Posed) -> object:
    across, up = q.numerals(0)
    before, inside, after = re.split(r"f\(|\)", q.latex(2).partition("=")[2])
    return root(read(inside) - across), read(f"{before}({up}){after}")


@check("shifted-logarithm")
def shifted_logarithm(q: Posed) -> object:
    places = [across for across, _ in marks(q, "Dot")]
    return choices_that(q, lambda it: alike(function(formula(it)), curve(q), places))


@check("story-plant-growth")
def story_plant_growth(q: Posed) -> object:
    return choices_of(q, slope((week, path(q)(week)) for week in q.numbers[1:]))
