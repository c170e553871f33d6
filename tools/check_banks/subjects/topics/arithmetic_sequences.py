"""Arithmetic sequences, written out term by term."""

from itertools import accumulate
from typing import Any

import figures
from choices import choices_of
from givens import cells
from posed import Posed
from registry import bank
from solving import first, only
from subjects.sequences import arithmetic

checks = bank("arithmetic-sequences")


def continued(terms: list[Any], length: Any) -> list[Any]:
    """From the first two terms alone."""
    return arithmetic(terms[0], terms[1], length)


@checks("next-term")
def next_term(q: Posed) -> object:
    return continued(q.numerals(0), 4)[-1]


@checks("term-from-graph")
def term_from_graph(q: Posed) -> object:
    (_, start), (_, second), *_ = only(figures.series(q.figure)).points
    return arithmetic(int(start), int(second), only(q.numerals(0)))[-1]


@checks("sum-from-ends")
def sum_from_ends(q: Posed) -> object:
    length, start, last = map(int, q.numbers)
    step = first(lambda it: arithmetic(start, start + it, length)[-1] == last)
    return sum(arithmetic(start, start + step, length))


@checks("sum-of-counting-numbers")
def sum_of_counting_numbers(q: Posed) -> object:
    return sum(range(q.numerals(0)[-1] + 1))


@checks("term-from-sums")
def term_from_sums(q: Posed) -> object:
    start, both = (q.value(1).subs("n", it) for it in (1, 2))
    return arithmetic(start, both - start, only(q.numerals(2)))[-1]


@checks("terms-to-reach-sum")
def terms_to_reach_sum(q: Posed) -> object:
    return list(accumulate(continued(q.numerals(0), 30))).index(only(q.numbers)) + 1


@checks("next-week")
def next_week(q: Posed) -> object:
    return continued(list(q.bars().values()), 5)[-1]


@checks("story-falling-payments")
def falling_payments(q: Posed) -> object:
    (_, start), (_, second), _ = cells(q)
    return choices_of(q, sum(arithmetic(start, second, q.numbers[0])))


@checks("story-catching-up")
def catching_up(q: Posed) -> object:
    one, other = (continued(list(it.values.values()), 30) for it in figures.series(q.figure))
    return choices_of(q, only(week for week, (a, b) in enumerate(zip(one, other), 1) if a == b))
