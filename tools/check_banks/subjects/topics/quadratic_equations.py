"""Quadratic, radical and rational equations."""

import math

import sympy as sp

import figures
from choices import choices_of
from equations import WHOLE, gap, whole_roots
from givens import cells
from notation import read
from plots import curves
from posed import Posed, numbers_in
from registry import bank
from solving import (
    first,
    k,
    only,
    root,
    roots,
    solution,
    tried,
    turning_point,
    where,
    x,
)

checks = bank("quadratic-equations")


@checks("product-is-zero")
def product_is_zero(q: Posed) -> object:
    return whole_roots(gap(q.maths()))


@checks("what-discriminant-tells")
def what_discriminant_tells(q: Posed) -> object:
    term = gap(q.maths(0))
    if sp.discriminant(term, x) != q.maths(1):
        return None
    return [("none", "one", "two")[sp.Poly(term, x).count_roots()]]


@checks("discriminant-from-graph")
def discriminant_from_graph(q: Posed) -> object:
    heights = [only(curves(q.figure))(n) for n in range(-9, 10)]
    upward, crosses = heights[0] > heights[9], min(heights) < 0 < max(heights)
    return [it for it in q.choices if ("$a > 0" in it, "Delta > 0" in it) == (upward, crosses)]


@checks("range-without-roots")
def range_without_roots(q: Posed) -> object:
    return where(turning_point(gap(q.maths(1)))[1].subs(k, x) > 0)


@checks("middle-coefficient")
def middle_coefficient(q: Posed) -> object:
    return roots(turning_point(gap(q.maths(1)))[1], k)


@checks("read-sum")
def read_sum(q: Posed) -> object:
    return sum(whole_roots(gap(q.maths())))


@checks("read-product")
def read_product(q: Posed) -> object:
    return math.prod(whole_roots(gap(q.maths())))


@checks("equation-from-roots")
def equation_from_roots(q: Posed) -> object:
    return solution([gap(q.maths()).subs(x, it) for it in q.numbers], sp.symbols("b c"))


@checks("sum-of-reciprocals")
def sum_of_reciprocals(q: Posed) -> object:
    return sum(1 / complex(it) for it in roots(q.maths()))


@checks("side-of-square")
def side_of_square(q: Posed) -> object:
    return first(lambda side: side * side == only(q.numbers))


@checks("think-of-a-number")
def think_of_a_number(q: Posed) -> object:
    change, result = q.numbers
    return first(lambda n: n * n + (change if q.says("adds") else -change) == result)


@checks("right-triangle-sides")
def right_triangle_sides(q: Posed) -> object:
    one, other, longest = (read(it.strip("$")) for it in q.figure["Triangle"]["side_labels"])
    return only(whole_roots(one**2 + other**2 - longest**2, among=range(1, 50)))


@checks("story-pool-deck")
def pool_deck(q: Posed) -> object:
    labels = [it.label for it in figures.items(q.figure, "Dimension")]
    length, width = (number for label in labels for number in numbers_in(label))
    tiles = q.numbers[1]
    halves = first(lambda n: n * (length + width) + n * n == tiles)
    return choices_of(q, sp.Rational(halves, 2))


@checks("root-equals-number")
def root_equals_number(q: Posed) -> object:
    return only(tried(q.maths(), range(-20, 160)))


@checks("unknown-denominator", "two-equal-fractions")
def rational_equation(q: Posed) -> object:
    return root(q.maths())


@checks("false-root")
def false_root(q: Posed) -> object:
    return tried(q.maths(), WHOLE)


@checks("excluded-value")
def excluded_value(q: Posed) -> object:
    equation = q.maths()
    excluded = whole_roots(sp.denom(equation.lhs))
    return tried(equation, [n for n in WHOLE if n not in excluded])


@checks("story-shared-van")
def shared_van(q: Posed) -> object:
    (price,), _, (absent,), (extra,) = cells(q)
    return choices_of(q, first(lambda n: price / n - price / (n + absent) == extra, 1))
