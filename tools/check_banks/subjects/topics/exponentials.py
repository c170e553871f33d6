"""The second route for the bank exponentials."""

import sympy as sp

from analysis import alike, function
from choices import choices_of, panels
from plots import curve, marks
from posed import Posed
from registry import bank
from solving import first, only, raised, tried, x

check = bank("exponentials")


def power_fit(points: list[tuple[sp.Expr, sp.Expr]]) -> sp.Expr:
    """The exponential function through the first two points, which must meet the others."""
    (start, one), (end, other), *_ = points
    term = one * (other / one) ** ((x - start) / (end - start))
    return term if all(term.subs(x, across) == up for across, up in points) else sp.nan


@check("plain-power")
def plain_power(q: Posed) -> object:
    return only(tried(q.maths(), range(20)))


@check("hidden-quadratic")
def hidden_quadratic(q: Posed) -> object:
    return [n for n in range(-2, 9) if q.maths().lhs.subs(x, n) == 0]


@check("evaluate")
def evaluate(q: Posed) -> object:
    return q.value().subs(x, only(q.numerals(1)))


@check("choose-the-curve")
def choose_the_curve(q: Posed) -> object:
    return panels(q, lambda it: alike(curve(it), function(q.value())))


@check("curve-with-asymptote")
def curve_with_asymptote(q: Posed) -> object:
    level = marks(q, "Segment")[0][1]
    return power_fit([(across, up - level) for across, up in marks(q, "Dot")]) + level


@check("logarithm-from-graph")
def logarithm_from_graph(q: Posed) -> object:
    return curve(q)(only(q.numerals(1)))


@check("growth-factor")
def growth_factor(q: Posed) -> object:
    return raised(1, only(q.numbers) * (1 if q.says("grows") else -1))


@check("story-medicine-curve")
def story_medicine_curve(q: Posed) -> object:
    amount, limit = curve(q), float(q.numbers[-1])
    return choices_of(q, first(lambda hour: amount(hour) <= limit + 1e-9))


@check("story-water-plants")
def story_water_plants(q: Posed) -> object:
    return choices_of(q, power_fit(list(zip(*q.table(), strict=True))).subs(x, q.numbers[-1]))
