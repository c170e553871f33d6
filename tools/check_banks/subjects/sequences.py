"""Arithmetic and geometric sequences, written out term by term."""

import math
from typing import Any

import sympy as sp

from posed import Posed
from registry import bank
from solving import how_many, only, positive_root, repeated, root, through, x

arithmetic_sequences = bank("arithmetic-sequences")
geometric_sequences = bank("geometric-sequences")


def arithmetic(start: Any, second: Any, length: Any) -> list[Any]:
    terms = [start, second]
    while len(terms) < length:
        terms.append(2 * terms[-1] - terms[-2])
    return terms


def geometric(start: Any, second: Any, length: Any) -> list[Any]:
    terms = [start, second]
    while len(terms) < length:
        terms.append(terms[-1] ** 2 / terms[-2])
    return terms


def limit(start: Any, second: Any) -> float:
    """So many terms, added up, that the rest no longer shows."""
    return math.fsum(float(start) * float(second / start) ** n for n in range(2000))


@arithmetic_sequences("nth-term")
def nth_term(q: Posed) -> object:
    return arithmetic(*q.numerals(0)[:2], only(q.numerals(2)))[-1]


@arithmetic_sequences("common-difference")
def common_difference(q: Posed) -> object:
    return through([q.numerals(0), q.numerals(1)]).diff(x)


@arithmetic_sequences("general-term")
def general_term(q: Posed) -> object:
    return through([q.numerals(0), q.numerals(1)]).subs(x, sp.Symbol("n"))


@arithmetic_sequences("count-multiples")
def count_multiples(q: Posed) -> object:
    step, low, high = map(int, q.numbers)
    strictly, with_ends = range(low + 1, high), range(low, high + 1)
    return only({how_many(n for n in span if n % step == 0) for span in (strictly, with_ends)})


@arithmetic_sequences("sum-of-first-terms")
def sum_of_first_terms(q: Posed) -> object:
    return sum(arithmetic(*q.numerals(0)[:2], only(q.numbers)))


@arithmetic_sequences("sum-to-last-term")
def sum_to_last_term(q: Posed) -> object:
    start, second, _, last = q.numerals(0)
    terms = arithmetic(start, second, 100)
    return sum(terms[: terms.index(last) + 1])


@arithmetic_sequences("training-plan")
def training_plan(q: Posed) -> object:
    _, start, more, day = q.numbers
    return arithmetic(start, start + more, day)[-1]


@arithmetic_sequences("theater-seats")
def theater_seats(q: Posed) -> object:
    rows, start, more = q.numbers
    return sum(arithmetic(start, start + more, rows))


@arithmetic_sequences("roadside-phones")
def roadside_phones(q: Posed) -> object:
    start, end, between = q.numbers
    return root(arithmetic(start, start + x, between + 2)[-1] - end)


@geometric_sequences("nth-term")
def nth_geometric_term(q: Posed) -> object:
    return geometric(*q.numerals(0)[:2], only(q.numerals(2)))[-1]


@geometric_sequences("common-ratio")
def common_ratio(q: Posed) -> object:
    (early, start), (late, end) = q.numerals(0), q.numerals(1)
    ratios = [n for n in range(-10, 11) if n]
    return only(n for n in ratios if geometric(start, start * n, late - early + 1)[-1] == end)


@geometric_sequences("middle-term")
def middle_term(q: Posed) -> object:
    before, after = q.numbers
    return positive_root(x / before - after / x)


@geometric_sequences("bouncing-ball")
def bouncing_ball(q: Posed) -> object:
    height, part, bounces = q.numbers
    return repeated(lambda it: it * part, height, bounces)


@geometric_sequences("finite-sum")
def finite_sum(q: Posed) -> object:
    return sum(geometric(*q.numerals(0)[:2], only(q.numbers)))


@geometric_sequences("video-views")
def video_views(q: Posed) -> object:
    (start, days), times = q.numbers, 2 if q.says("twice") else 3
    return sum(geometric(start, start * times, days))


@geometric_sequences("infinite-sum")
def infinite_sum(q: Posed) -> object:
    return limit(*q.numerals(0)[:2])


@geometric_sequences("first-term-of-series")
def first_term_of_series(q: Posed) -> object:
    start, total = q.numbers
    # Without its first term, the series is itself times the ratio.
    return root(start + x * total - total)


@geometric_sequences("pendulum")
def pendulum(q: Posed) -> object:
    start, percent = q.numbers
    return limit(start, start * percent / 100)
