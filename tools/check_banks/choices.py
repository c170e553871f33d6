"""Picks the choices that fit what a check has found."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import figures
from keys import same
from notation import read
from posed import MATHS, Posed, numbers_in, plain_digits


def choices_that(q: Posed, fit: Callable[[str], Any]) -> list[str]:
    return [it for it in q.choices if fit(it)]


def choices_saying(q: Posed, words: str) -> list[str]:
    return choices_that(q, lambda it: words in it)


def choices_of(q: Posed, number: Any) -> list[str]:
    """Those whose first number is this one."""
    return choices_that(q, lambda it: any(same(first, number) for first in numbers_in(it)[:1]))


def choices_where(q: Posed, fits: Callable[[Any], Any]) -> list[str]:
    """Tests the first formula of each choice."""
    return choices_that(q, lambda it: fits(read(MATHS.findall(it)[0])))


def choices_equal(q: Posed, term: Any) -> list[str]:
    return choices_where(q, lambda it: same(it, term))


def worth(choice: str) -> float:
    """The value of a choice that is one formula, or words around one number."""
    if formulas := MATHS.findall(plain_digits(choice)):
        return float(read(formulas[0]))
    return float(numbers_in(choice)[0])


def choices_worth(q: Posed, value: Any) -> list[str]:
    """For choices that may hold a root or pi."""
    return choices_that(q, lambda it: math.isclose(worth(it), float(value), rel_tol=1e-9))


def panels(q: Posed, fit: Callable[[Posed], Any]) -> list[str]:
    return figures.panels_that(q.figure, lambda it: bool(fit(replace(q, figure=it))))
