"""Functions of every family, and calculus."""

import math
from typing import Any

import sympy as sp
from sympy.calculus.util import continuous_domain

from notation import read, read_interval
from posed import Posed
from registry import bank
from solving import (
    first,
    integral,
    only,
    raised,
    repeated,
    root,
    roots,
    t,
    through,
    tried,
    turning_point,
    where,
    x,
    y,
)

functions = bank("functions")
linear_functions = bank("linear-functions")
quadratic_functions = bank("quadratic-functions")
exponentials = bank("exponentials")
logarithms = bank("logarithms")
calculus = bank("calculus")

TWELFTHS = [sp.Rational(n, 12) for n in range(-360, 361)]


def exponential_through(points: list[Any]) -> sp.Expr:
    fits = (a * sp.Integer(b) ** x for a in range(1, 20) for b in range(2, 10))
    return only(f for f in fits if all(f.subs(x, across) == up for across, up in points))


def given_logarithm(q: Posed, place: int) -> sp.Rational:
    """The value that the prompt tells the student to use, which must be right to two places."""
    stated = q.maths(place)
    if abs(stated.lhs - stated.rhs) > 0.005:
        raise ValueError(f"{q.latex(place)} is false")
    return stated.rhs


@functions("evaluate")
def evaluate(q: Posed) -> object:
    return q.value().subs(x, only(q.numerals(1)))


@functions("domain-of-root")
def domain_of_root(q: Posed) -> object:
    return continuous_domain(q.value(), x, sp.S.Reals)


@functions("range-on-interval")
def range_on_interval(q: Posed) -> object:
    return sp.imageset(x, q.value(), read_interval(q.latex(1)))


@functions("composite-from-table")
def composite_from_table(q: Posed) -> object:
    places, outer, inner = q.table()
    return outer[places.index(inner[places.index(only(q.numerals(0)))])]


@functions("composite-formula")
def composite_formula(q: Posed) -> object:
    return q.value(0).subs(x, q.value(1))


@functions("inverse")
def inverse(q: Posed) -> object:
    return root(q.value().subs(x, y) - x, y)


@functions("piecewise-values")
def piecewise_values(q: Posed) -> object:
    function = sp.Piecewise(*map(tuple, q.value(1)))
    return sum(function.subs(x, place) for place in q.numerals(0))


@functions("water-bill")
def water_bill(q: Posed) -> object:
    low, allowance, high, used = q.numbers
    return sum(low if unit < allowance else high for unit in range(used))


@functions("absolute-equation")
def absolute_equation(q: Posed) -> object:
    return tried(q.maths(), TWELFTHS)


@linear_functions("slope-from-points")
def slope_from_points(q: Posed) -> object:
    return sp.Line(q.point(0), q.point(1)).slope


@linear_functions("zero")
def zero(q: Posed) -> object:
    return root(q.value())


@linear_functions("where-positive")
def where_positive(q: Posed) -> object:
    return where(q.value(1) > 0)


@linear_functions("formula-from-graph")
def formula_from_graph(q: Posed) -> object:
    return through(q.marked())


@linear_functions("formula-from-table")
def formula_from_table(q: Posed) -> object:
    return through(zip(*q.table()))


@linear_functions("third-value")
def third_value(q: Posed) -> object:
    return through([q.numerals(0), q.numerals(1)]).subs(x, only(q.numerals(2)))


@linear_functions("cost-formula")
def cost_formula(q: Posed) -> object:
    visit, hour = q.numbers
    return through([(0, visit), (1, visit + hour)])


@linear_functions("draining-tank")
def draining_tank(q: Posed) -> object:
    full, minutes, left = q.numbers
    return root(through([(0, full), (minutes, left)]))


@linear_functions("two-plans")
def two_plans(q: Posed) -> object:
    one, other = (fee + rate * x for fee, rate in q.table()[1:])
    return root(one - other)


@quadratic_functions("read-vertex", "find-vertex")
def vertex(q: Posed) -> object:
    return turning_point(q.value())


@quadratic_functions("axis-from-zeros")
def axis_from_zeros(q: Posed) -> object:
    return turning_point(q.value(1))[0]


@quadratic_functions("formula-from-graph")
def parabola_from_graph(q: Posed) -> object:
    top, (across, up) = q.marked()
    return through([top, (across, up), (2 * top[0] - across, up)])


@quadratic_functions("ball-height")
def ball_height(q: Posed) -> object:
    return turning_point(q.value(1), t)[1]


@quadratic_functions("best-price")
def best_price(q: Posed) -> object:
    sold = q.maths(1)
    return max(range(100), key=lambda price: price * sold.subs(x, price))


@quadratic_functions("fence-by-wall")
def fence_by_wall(q: Posed) -> object:
    fence = only(q.numbers)
    return max(along * (fence - along) / 2 for along in range(fence))


@quadratic_functions("between-roots", "outside-roots")
def quadratic_inequality(q: Posed) -> object:
    return where(q.maths())


@exponentials("same-base", "change-base", "common-power")
def exponential_equation(q: Posed) -> object:
    return only(tried(q.maths(), TWELFTHS))


@exponentials("falling-inequality")
def falling_inequality(q: Posed) -> object:
    condition = q.maths()
    end = only(tried(sp.Eq(condition.lhs / condition.rhs, 1), TWELFTHS))
    below = condition.subs(x, end - 1)
    return sp.Interval.open(-sp.oo, end) if below else sp.Interval.open(end, sp.oo)


@exponentials("formula-from-table")
def exponential_from_table(q: Posed) -> object:
    return exponential_through(list(zip(*q.table())))


@exponentials("value-from-graph")
def value_from_graph(q: Posed) -> object:
    return exponential_through(q.marked()).subs(x, only(q.numerals(1)))


@exponentials("bacteria")
def bacteria(q: Posed) -> object:
    start, period, hours = q.numbers
    return repeated(lambda count: count + count, start, hours / period)


@exponentials("half-life")
def half_life(q: Posed) -> object:
    period, left, dose = q.numbers
    return period * first(lambda times: repeated(lambda it: it / 2, dose, times) == left)


@exponentials("depreciation")
def depreciation(q: Posed) -> object:
    price, percent, years = q.numbers
    return repeated(lambda value: raised(value, -percent), price, years)


@logarithms("definition", "quotient-law", "change-of-base")
def logarithm(q: Posed) -> object:
    return q.maths()


@logarithms("from-given-values")
def from_given_values(q: Posed) -> object:
    two, three = given_logarithm(q, 0), given_logarithm(q, 1)
    known = {2: two, 3: three, 5: 1 - two}
    return sum(known[prime] * times for prime, times in sp.factorrat(only(q.numerals(2))).items())


@logarithms("simple-equation")
def simple_equation(q: Posed) -> object:
    return only(tried(q.maths(), range(-50, 50)))


@logarithms("sum-of-logs")
def sum_of_logs(q: Posed) -> object:
    return tried(q.maths(), TWELFTHS)


@logarithms("ph")
def ph(q: Posed) -> object:
    given_logarithm(q, 3)
    return round(-math.log10(q.value(2)), 2)


@logarithms("decibels")
def decibels(q: Posed) -> object:
    street, room = (10 ** (level / 10) for level in q.numbers)
    given_logarithm(q, -1)
    return float(f"{float(street / room):.1g}")


@logarithms("years-to-grow")
def years_to_grow(q: Posed) -> object:
    percent, times = q.numbers
    if (q.numerals(1)[0], q.numerals(2)[0]) != (raised(1, percent), times):
        return None
    by_table = given_logarithm(q, 2) / given_logarithm(q, 1)
    return only({round(float(by_table)), round(math.log(times, raised(1, percent)))})


@calculus("differentiate")
def differentiate(q: Posed) -> object:
    return q.value().diff(x)


@calculus("velocity")
def velocity(q: Posed) -> object:
    return q.value(1).diff(t).subs(t, only(q.numbers))


@calculus("tangent")
def tangent(q: Posed) -> object:
    return y - sp.rem(q.value(0), (x - q.value(1)) ** 2, x)


@calculus("stationary-points")
def stationary_points(q: Posed) -> object:
    slope = q.value(1).diff(x)
    return [place for place in roots(slope) if slope.diff(x).subs(x, place) != 0]


@calculus("inflection-point")
def inflection_point(q: Posed) -> object:
    place = root(q.value().diff(x, 2))
    return place, q.value().subs(x, place)


@calculus("antiderivative")
def antiderivative(q: Posed) -> object:
    return integral(q.value(1).subs(x, t), 0, x, t) + q.value(2)


@calculus("definite-integral")
def definite_integral(q: Posed) -> object:
    low, high = q.numerals(0)[:2]
    return integral(read(q.latex(0).partition("(")[2].partition(")")[0]), low, high)


@calculus("inflow")
def inflow(q: Posed) -> object:
    return integral(q.value(1), 0, only(q.numbers), t)


@calculus("enclosed-area")
def enclosed_area(q: Posed) -> object:
    return abs(integral(q.value(), *roots(q.value())))
