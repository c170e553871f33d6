"""Geometric sequences, written out term by term."""

from typing import Any

import figures
from choices import choices_of
from equations import WHOLE
from givens import cells
from posed import NUMERAL, Posed
from registry import bank
from solving import first, only
from subjects.sequences import geometric, limit

checks = bank("geometric-sequences")


def continued(terms: list[Any], length: Any) -> list[Any]:
    """From the first two terms alone."""
    return geometric(terms[0], terms[1], length)


@checks("next-term")
def next_term(q: Posed) -> object:
    return continued(q.numerals(0), 4)[-1]


@checks("same-number-added")
def same_number_added(q: Posed) -> object:
    a, b, c = map(int, q.numbers)
    return only(n for n in WHOLE if a + n and (b + n) ** 2 == (a + n) * (c + n))


@checks("story-pond-plant")
def pond_plant(q: Posed) -> object:
    start, second, *_ = only(figures.series(q.figure)).values.values()
    return choices_of(q, int(geometric(start, second, q.numbers[-1])[-1]))


@checks("add-the-bars")
def add_the_bars(q: Posed) -> object:
    return sum(q.bars().values())


@checks("first-term-from-sum")
def first_term_from_sum(q: Posed) -> object:
    length, ratio, total = q.numbers
    return first(lambda start: sum(geometric(start, start * ratio, length)) == total, 1)


@checks("alternating-sum")
def alternating_sum(q: Posed) -> object:
    return sum(continued(q.numerals(0), only(q.numbers)))


@checks("story-phone-chain")
def phone_chain(q: Posed) -> object:
    (_, start), (_, second), _ = cells(q)
    return choices_of(q, sum(geometric(start, second, q.numbers[-1])))


@checks("halving-forever", "repeating-decimal")
def series(q: Posed) -> object:
    return limit(*q.numerals(0)[:2])


@checks("which-converges")
def which_converges(q: Posed) -> object:
    terms = {it: list(map(float, NUMERAL.findall(it))) for it in q.choices}
    return [it for it, sizes in terms.items() if sizes[1] < sizes[0]]


@checks("nested-squares")
def nested_squares(q: Posed) -> object:
    outer, inner, *_ = (
        figures.polygon_area(it.points) for it in figures.items(q.figure, "Polygon")
    )
    area = figures.stated(only(figures.items(q.figure, "Dimension")).label) ** 2
    return limit(area, area * inner / outer)
