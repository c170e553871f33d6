"""Linear equations and inequalities."""

import sympy as sp

import figures
from choices import choices_of
from equations import WHOLE
from givens import cells
from notation import read
from posed import Posed
from registry import bank
from solving import first, how_many, root, where, x

checks = bank("linear-equations")


@checks("one-step")
def one_step(q: Posed) -> object:
    return root(q.maths())


@checks("triangle-angles")
def triangle_angles(q: Posed) -> object:
    labels = q.figure["Triangle"]["angle_labels"]
    return root(sum(read(it.strip("$")) for it in labels) - 180)


@checks("one-step-inequality")
def one_step_inequality(q: Posed) -> object:
    return where(q.maths())


@checks("count-whole-solutions")
def count_whole_solutions(q: Posed) -> object:
    one, other = (sp.lambdify(x, q.maths(place), "math") for place in (0, 1))
    return how_many(n for n in WHOLE if one(n) and other(n))


@checks("read-number-line")
def read_number_line(q: Posed) -> object:
    marks = {kind: places for kind, places, _ in figures.number_line(q.figure)}
    low, high = map(int, marks["Span"])
    return sp.Interval(low, high, low in marks["Ring"], high in marks["Ring"])


@checks("equal-shares")
def equal_shares(q: Posed) -> object:
    total, items = q.numbers
    return first(lambda price: price * items == total)


@checks("story-two-plans")
def two_plans(q: Posed) -> object:
    (fee, rate), (plus_fee, plus_rate) = cells(q)
    return choices_of(q, first(lambda n: plus_fee + n * plus_rate < fee + n * rate))


@checks("story-needed-grade")
def needed_grade(q: Posed) -> object:
    (one, early), (two, late), (last,) = cells(q)
    needed = q.numbers[2] * (one + two + last)
    return choices_of(q, first(lambda score: one * early + two * late + last * score >= needed))
