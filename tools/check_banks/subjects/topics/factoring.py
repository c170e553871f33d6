"""Special products, factors and algebraic fractions."""

from choices import choices_equal, choices_where
from equations import gap, whole_roots
from posed import Posed
from registry import bank
from solving import only, root, x, y

checks = bank("factoring")


@checks(
    "sum-times-difference",
    "mental-product",
    "take-out-number",
    "perfect-square",
    "cancel-monomials",
    "cancel-common-factor",
)
def same_term(q: Posed) -> object:
    return q.maths()


@checks("squares-from-sum")
def squares_from_sum(q: Posed) -> object:
    total, product = q.maths(0), q.maths(1)
    other = root(gap(total), y)
    found = whole_roots(gap(product).subs(y, other))
    return only({it**2 + other.subs(x, it) ** 2 for it in found})


@checks("add-fractions")
def add_fractions(q: Posed) -> object:
    return choices_where(q, lambda it: all(it.subs(x, n) == q.maths().subs(x, n) for n in (11, 13)))


@checks("value-by-cancelling")
def value_by_cancelling(q: Posed) -> object:
    return q.maths(0).subs(x, q.value(1))


@checks("story-widened-garden")
def widened_garden(q: Posed) -> object:
    _, wider, longer = q.numbers
    return choices_equal(q, wider * x + longer * x + wider * longer)
