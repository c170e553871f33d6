"""The bank fractions."""

from itertools import product

import sympy as sp

import figures
from choices import choices_of
from diagrams import dots
from equations import linear
from posed import Posed
from registry import bank
from solving import first, how_many, only, share

check = bank("fractions")


@check(
    "subtract-a-negative",
    "signs-and-squares",
    "nested-brackets",
    "reduce-a-fraction",
    "product-before-difference",
    "add-decimals",
    "multiply-decimals",
)
def calculation(q: Posed) -> object:
    return q.maths()


@check("change-at-the-market")
def change_at_the_market(q: Posed) -> object:
    price, mass, bill = q.numbers
    return linear(lambda change: (bill - change) / mass - price)


@check("fraction-of-a-group")
def fraction_of_a_group(q: Posed) -> object:
    group, part = q.numbers
    return how_many(n for n in range(group) if n % part.q < part.p)


@check("whole-from-a-part")
def whole_from_a_part(q: Posed) -> object:
    pages, part = q.numbers
    return linear(lambda book: part * book - pages)


@check("two-taps")
def two_taps(q: Posed) -> object:
    one, other = q.numbers
    return first(lambda minutes: minutes / one + minutes / other >= 1)


@check("story-fuel-gauge")
def story_fuel_gauge(q: Posed) -> object:
    level, _, reserve = q.numbers
    (tank,), (town,), _ = q.table()[1:]
    return choices_of(q, linear(lambda km: level - km / town / tank - reserve))


@check("distance-on-the-line")
def distance_on_the_line(q: Posed) -> object:
    left, right = dots(q)
    return abs(left - right)


@check("shaded-part-of-a-part")
def shaded_part_of_a_part(q: Posed) -> object:
    (a, c), (b, d) = (map(sp.Rational, max(it.points)) for it in figures.items(q.figure, "Polygon"))
    return share(product(range(b), range(d)), lambda cell: cell[0] >= a or cell[1] >= c)


@check("decimal-on-the-line")
def decimal_on_the_line(q: Posed) -> object:
    return only(dots(q))
