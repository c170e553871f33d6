"""The bank powers."""

from decimal import ROUND_HALF_UP, Context

import sympy as sp

from choices import choices_of
from posed import Posed
from registry import bank
from solving import first, only

check = bank("powers")


@check("evaluate-a-power", "multiply-roots", "add-in-scientific")
def calculation(q: Posed) -> object:
    return q.maths()


@check("common-base")
def common_base(q: Posed) -> object:
    value, base = q.maths(), q.numerals(1)[0]
    return first(lambda power: base**power == value)


@check("side-of-a-square")
def side_of_a_square(q: Posed) -> object:
    return first(lambda side: side * side == q.numbers[0])


@check("root-between-integers")
def root_between_integers(q: Posed) -> object:
    return first(lambda whole: (whole + 1) ** 2 > q.numerals(0)[0])


@check("square-a-root-sum")
def square_a_root_sum(q: Posed) -> object:
    return sp.expand(q.maths())


@check("write-in-scientific")
def write_in_scientific(q: Posed) -> object:
    return only(q.numbers)


@check("story-blood-cells")
def story_blood_cells(q: Posed) -> object:
    _, liters, per_liter = q.numbers
    row = only(at for at, it in enumerate(("red cells", "white", "platelets"), 1) if q.says(it))
    return choices_of(q, liters * per_liter * q.table()[row][0])


@check("significant-digits")
def significant_digits(q: Posed) -> object:
    value, digits = q.numbers
    return sp.Rational(str(Context(int(digits), ROUND_HALF_UP).divide(value.p, value.q)))


@check("relative-error")
def relative_error(q: Posed) -> object:
    reading, low, high = q.numbers
    return max(abs(100 * mass / reading - 100) for mass in range(low, high + 1))
