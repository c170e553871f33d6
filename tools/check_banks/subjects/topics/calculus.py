"""The second route for the bank calculus."""

from itertools import accumulate

import sympy as sp

from analysis import alike, area, derived, function, grid, joined, rate, turns, zeros
from choices import choices_of, choices_saying, panels
from plots import curve, first_figure, marks, path
from posed import Posed
from registry import bank
from solving import integral, k, only, root, solution, t, through, turning_point, x

check = bank("calculus")


@check("power-rule", "derive-exponential", "derive-logarithm", "product-rule")
def power_rule(q: Posed) -> object:
    return derived(q.value())


@check("read-the-tangent")
def read_the_tangent(q: Posed) -> object:
    return rate(curve(q), only(q.numerals(-1)))


@check("place-of-a-slope")
def place_of_a_slope(q: Posed) -> object:
    return turning_point(q.value(1) - q.value(2))[0]


@check("zero-of-derivative")
def zero_of_derivative(q: Posed) -> object:
    return turning_point(q.value().integrate(x))[0]


@check("second-derivative-test")
def second_derivative_test(q: Posed) -> object:
    model = q.value(1) * x**2 / 2
    return choices_saying(q, "minimum" if model.subs(x, 1) > model.subs(x, 0) else "maximum")


@check("rising-interval")
def rising_interval(q: Posed) -> object:
    f = function(q.value())
    low, high = turns(f)
    return sp.Interval.open(low, high) if f(low) < f(high) else None


@check("greatest-on-interval")
def greatest_on_interval(q: Posed) -> object:
    low, high = q.numerals(1)
    return max(map(function(q.value()), grid(low, high)))


@check("antiderivative-of-power")
def antiderivative_of_power(q: Posed) -> object:
    return integral(q.value(1).subs(x, t), 0, x, t)


@check("integral-as-area")
def integral_as_area(q: Posed) -> object:
    return area(curve(q), *q.numerals(1)[:2])


@check("chain-rule")
def chain_rule(q: Posed) -> object:
    return sp.expand(q.value()).diff(x)


@check("slope-of-logarithm")
def slope_of_logarithm(q: Posed) -> object:
    return rate(function(q.value()), only(q.numerals(1)))


@check("peak-with-exponential")
def peak_with_exponential(q: Posed) -> object:
    return max(grid(-20, 20), key=function(q.value(1)))


@check("flat-places")
def flat_places(q: Posed) -> object:
    return turns(curve(q))


@check("slope-from-derivative")
def slope_from_derivative(q: Posed) -> object:
    return curve(q)(q.value(-1))


@check("choose-the-derivative")
def choose_the_derivative(q: Posed) -> object:
    f = curve(first_figure(q))
    return panels(q, lambda it: alike(curve(it), lambda n: rate(f, n)))


@check("extreme-from-derivative")
def extreme_from_derivative(q: Posed) -> object:
    change, before = curve(q), 1 if q.says("maximum") else -1
    return only(it for it in zeros(change) if change(it - 0.5) * before > 0)


@check("choose-the-function")
def choose_the_function(q: Posed) -> object:
    change = curve(first_figure(q))
    return panels(q, lambda it: alike(change, lambda n: rate(curve(it), n)))


@check("value-from-derivative")
def value_from_derivative(q: Posed) -> object:
    return q.value(1) + area(joined(marks(q, "Segment")), 0, only(q.numerals(2)))


@check("parameter-from-point")
def parameter_from_point(q: Posed) -> object:
    across, up = q.numerals(2)
    return root(q.value(1).subs(x, across) - up, k)


@check("parameter-from-slope")
def parameter_from_slope(q: Posed) -> object:
    return root(q.value(1).diff(x).subs(x, q.value(3)) - q.maths(2), k)


@check("parameter-from-inflection")
def parameter_from_inflection(q: Posed) -> object:
    return root(sp.Poly(q.value(1).subs(x, x + q.value(2)), x).coeff_monomial(x**2), k)


@check("common-point")
def common_point(q: Posed) -> object:
    one, other = (q.value().subs(k, n) for n in (1, 2))
    place = root(one - other)
    return place, one.subs(x, place)


@check("fit-a-cubic")
def fit_a_cubic(q: Posed) -> object:
    across, up = q.numerals(1)
    term = q.value()
    return solution([term.subs(x, across) - up, term.diff(x).subs(x, across)], sp.symbols("a b"))


@check("curve-of-vertices")
def curve_of_vertices(q: Posed) -> object:
    return through(turning_point(q.value().subs(k, n)) for n in (0, 1, 2))


@check("best-output")
def best_output(q: Posed) -> object:
    return max(range(100), key=function(q.value(1)))


@check("area-from-two-integrals")
def area_from_two_integrals(q: Posed) -> object:
    return area(lambda it: curve(q, 0)(it) - curve(q, 1)(it), 0, q.value(1))


@check("area-between")
def area_between(q: Posed) -> object:
    gap = function(q.value(0) - q.value(1))
    return abs(area(gap, *zeros(gap)))


@check("rectangle-under-parabola")
def rectangle_under_parabola(q: Posed) -> object:
    height = function(q.value(1))
    return max(2 * it * height(it) for it in grid(0, 10))


@check("story-cardboard-box")
def story_cardboard_box(q: Posed) -> object:
    side = int(q.numbers[0])
    return choices_of(q, max(grid(0, side / 2), key=lambda cut: cut * (side - 2 * cut) ** 2))


@check("story-reservoir")
def story_reservoir(q: Posed) -> object:
    _, _, start, end = q.numbers
    inflow, outflow = path(q, 0), path(q, 1)
    gains = (inflow(n + 0.5) - outflow(n + 0.5) for n in range(end))
    return choices_of(q, start + max(accumulate(gains)))
