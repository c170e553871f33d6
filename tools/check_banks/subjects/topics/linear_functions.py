"""The second route for the bank linear-functions."""

from analysis import alike, fitted, function, slope
from choices import choices_of, choices_saying, choices_that, panels
from givens import formula
from plots import corners, curve, marks
from posed import Posed
from registry import bank
from solving import first, only, root, t, through, x

check = bank("linear-functions")


@check("name-the-slope")
def name_the_slope(q: Posed) -> object:
    return q.value().diff(x)


@check("slope-from-graph")
def slope_from_graph(q: Posed) -> object:
    return slope(marks(q, "Dot"))


@check("missing-coordinate")
def missing_coordinate(q: Posed) -> object:
    return root(fitted([q.numerals(0), q.numerals(1)])(x) - only(q.numerals(2)))


@check("slope-and-intercept")
def slope_and_intercept(q: Posed) -> object:
    height = q.value(2)
    return through([(0, height), (1, height + q.maths(0))])


@check("choose-the-line")
def choose_the_line(q: Posed) -> object:
    return panels(q, lambda it: alike(curve(it), function(q.value())))


@check("story-candle")
def story_candle(q: Posed) -> object:
    return choices_that(
        q, lambda it: [formula(it).subs(x, n) for n in q.table()[0]] == q.table()[1]
    )


@check("taxi-fare")
def taxi_fare(q: Posed) -> object:
    return q.value(1).subs(x, only(q.numbers))


@check("meaning-of-coefficient")
def meaning_of_coefficient(q: Posed) -> object:
    start, later = (q.value(1).subs(t, n) for n in (0, 1))
    meanings = {start: "at the start", start - later: "each minute"}
    return choices_saying(q, meanings[only(q.numbers)])


@check("story-break-even")
def story_break_even(q: Posed) -> object:
    (rent,), (cost,), (price,) = q.table()[1:]
    return choices_of(
        q, first(lambda n: n * int(price) - n * int(cost) - int(rent) >= int(q.numbers[-1]))
    )


@check("story-battery")
def story_battery(q: Posed) -> object:
    return choices_of(q, root(fitted(corners(q))(x) - q.numbers[-1]))
