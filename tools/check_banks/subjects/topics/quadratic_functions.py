"""The second route for the bank quadratic-functions."""

import sympy as sp

from analysis import alike, fitted, function, zeros
from choices import choices_of, panels
from plots import curve
from posed import Posed
from registry import bank
from solving import how_many, k, root, roots, through, turning_point, x, y

check = bank("quadratic-functions")


@check("choose-the-parabola")
def choose_the_parabola(q: Posed) -> object:
    return panels(q, lambda it: alike(curve(it), function(q.value())))


@check("story-arch")
def story_arch(q: Posed) -> object:
    width, height, _, aside = q.numbers
    return choices_of(q, through([(-width / 2, 0), (0, height), (width / 2, 0)]).subs(x, aside))


@check("extreme-value")
def extreme_value(q: Posed) -> object:
    return turning_point(q.value())[1]


@check("peak-from-graph")
def peak_from_graph(q: Posed) -> object:
    return max(range(int(q.numbers[-1])), key=curve(q))


@check("story-ticket-price")
def story_ticket_price(q: Posed) -> object:
    audience = fitted(zip(*q.table(), strict=True))
    return choices_of(q, max(range(60), key=lambda price: price * audience(price)))


@check("sign-from-graph")
def sign_from_graph(q: Posed) -> object:
    low, high = zeros(curve(q))
    middle = curve(q)((low + high) / 2)
    return sp.Interval.open(low, high) if (middle > 0) == q.says("> 0") else None


@check("square-below")
def square_below(q: Posed) -> object:
    low, high = sorted(roots(q.maths().lhs - q.maths().rhs))
    return sp.Interval.open(low, high) if q.maths().subs(x, 0) else None


@check("profitable-range")
def profitable_range(q: Posed) -> object:
    profit = function(q.value(1))
    return how_many(n for n in range(100) if profit(n) > 0)


@check("always-positive")
def always_positive(q: Posed) -> object:
    lowest = turning_point(q.maths(1).lhs)[1]
    return sp.Interval.open(root(lowest, k), sp.oo)


@check("factor-from-table")
def factor_from_table(q: Posed) -> object:
    return through(q.table()[1:]).subs(x, 1)


@check("formula-from-table")
def formula_from_table(q: Posed) -> object:
    return y - through(q.table()[1:])
