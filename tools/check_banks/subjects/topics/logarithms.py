"""Logarithms and their graphs."""

import math

import sympy as sp

import figures
from choices import choices_of
from equations import WHOLE
from givens import cells
from notation import read
from plots import curves, dots
from posed import NUMERAL, Posed
from registry import bank
from solving import first, only, tried, where, x

checks = bank("logarithms")


@checks("combine-laws")
def combine_laws(q: Posed) -> object:
    upper, lower = map(int, q.numerals(2))
    return math.log2((2.0 ** int(q.value(0))) ** upper / (2.0 ** int(q.value(1))) ** lower)


@checks("between-integers")
def between_integers(q: Posed) -> object:
    return choices_of(q, math.floor(q.maths()))


@checks("find-the-argument")
def find_the_argument(q: Posed) -> object:
    base, exponent = map(int, q.numerals(0))
    return first(lambda n: abs(math.log(n, base) - exponent) < 1e-9, 1)


@checks("find-the-base")
def find_the_base(q: Posed) -> object:
    return only(tried(q.maths(), range(2, 20)))


@checks("difference-of-logs")
def difference_of_logs(q: Posed) -> object:
    return only(tried(q.maths(), WHOLE))


@checks("solve-with-calculator")
def solve_with_calculator(q: Posed) -> object:
    base, power = map(int, q.numerals(0))
    return sp.Rational(first(lambda n: base ** ((n + 0.5) / 100) > power), 100)


@checks("whole-ph")
def whole_ph(q: Posed) -> object:
    return -math.log10(q.value(0))


@checks("count-doublings")
def count_doublings(q: Posed) -> object:
    start, end = q.numbers
    return first(lambda hours: start * 2**hours == end)


@checks("story-medicine-level")
def medicine_level(q: Posed) -> object:
    dose, _, percent, allowed = q.numbers
    if any(abs(math.log10(number) - value) > 0.00051 for number, value in cells(q)):
        return None
    return choices_of(q, first(lambda hours: dose * (1 - percent / 100) ** hours < allowed))


@checks("value-from-graph")
def value_from_graph(q: Posed) -> object:
    return only(curves(q.figure))(float(only(q.numerals(1))))


@checks("zero-of-logarithm")
def zero_of_logarithm(q: Posed) -> object:
    return only(tried(sp.Eq(q.value(1), 0), WHOLE))


@checks("base-from-graph")
def base_from_graph(q: Posed) -> object:
    label = only(q.figure["Graph"]["points"])[2]
    number, exponent = map(int, NUMERAL.findall(label))
    return first(lambda base: base**exponent == number, 2)


@checks("choose-the-graph")
def choose_the_graph(q: Posed) -> object:
    rises = bool(q.value().subs(x, 2) > 0)

    def fits(panel: figures.Figure) -> bool:
        curve = only(curves(panel))
        return math.isnan(curve(-1)) and (curve(2) > curve(1)) == rises

    return figures.panels_that(q.figure, fits)


@checks("shifted-graph")
def shifted_graph(q: Posed) -> object:
    asymptote = int(only(figures.items(q.figure, "Segment")).points[0][0])
    base = int(q.numerals(0)[0])
    return asymptote, only({round(b - math.log(a - asymptote, base), 9) for a, b in dots(q)})


@checks("domain")
def domain(q: Posed) -> object:
    return where(read(q.latex(1).rpartition("(")[2].rstrip(")")) > 0)


@checks("story-growing-tree")
def growing_tree(q: Posed) -> object:
    (_, start), (years, later) = figures.series(q.figure)[1].points
    factor = float(later - start) / math.log2(years + 1)
    height = float(q.numbers[-1])
    return choices_of(q, first(lambda n: start + factor * math.log2(n + 1) > height - 1e-9))
