"""The bank number-sense."""

import math

import figures
from choices import choices_of
from diagrams import dots
from equations import linear
from posed import Posed, numbers_in
from registry import bank
from solving import first, how_many, only, repeated, share

check = bank("number-sense")


@check("decimal-to-percent")
def decimal_to_percent(q: Posed) -> object:
    return linear(lambda percent: percent / 100 - q.numbers[0])


@check("percent-to-fraction")
def percent_to_fraction(q: Posed) -> object:
    return linear(lambda part: 100 * part - q.numbers[0])


@check("fraction-to-decimal")
def fraction_to_decimal(q: Posed) -> object:
    return choices_of(q, q.maths())


@check("greatest-of-four")
def greatest_of_four(q: Posed) -> object:
    return [max(q.choices, key=numbers_in)]


@check("shaded-percent")
def shaded_percent(q: Posed) -> object:
    part, whole = (figures.polygon_area(it.points) for it in figures.items(q.figure, "Polygon"))
    return 100 * part / whole


@check("one-in-so-many")
def one_in_so_many(q: Posed) -> object:
    part, whole = q.numbers
    return 100 * share(range(whole), lambda it: it < int(part))


@check("fraction-halfway")
def fraction_halfway(q: Posed) -> object:
    low, high = q.numbers
    return linear(lambda it: (it - low) - (high - it))


@check("story-drill-bits")
def story_drill_bits(q: Posed) -> object:
    return choices_of(
        q, min(size for it in q.choices if (size := numbers_in(it)[0]) >= q.table()[1][0])
    )


@check("millions-in-digits")
def millions_in_digits(q: Posed) -> object:
    return choices_of(q, q.numbers[0] * 1000 * 1000 * (1000 if q.says("billion") else 1))


@check("round-to-a-place")
def round_to_a_place(q: Posed) -> object:
    step, number = 100 if q.says("hundred") else 1000, int(q.numbers[0])
    return min(range(100_000, 0, -step), key=lambda it: abs(it - number))


@check("value-of-a-digit")
def value_of_a_digit(q: Posed) -> object:
    digit, number = q.numbers
    return number - int(str(number).replace(str(digit), "0"))


@check("estimate-a-product")
def estimate_a_product(q: Posed) -> object:
    return math.prod(round(int(it), 1 - len(str(it))) for it in q.numerals(0))


@check("billions-per-person")
def billions_per_person(q: Posed) -> object:
    people, spent = q.numbers
    return linear(lambda each: each * people * 10**6 - spent * 10**9)


@check("large-number-line")
def large_number_line(q: Posed) -> object:
    return only(dots(q)) * 1000 * 1000


@check("largest-possible-total")
def largest_possible_total(q: Posed) -> object:
    return sum(
        max(n for n in range(it, it + 200) if (n + 50) // 100 * 100 == it)
        for it in map(int, q.numbers[:2])
    )


@check("story-grain-harvest")
def story_grain_harvest(q: Posed) -> object:
    (soy,), (corn,), _ = q.table()[1:]
    return choices_of(q, linear(lambda trips: trips * q.numbers[1] / 1000 - 1000 * soy - corn))


@check("what-is-left-over")
def what_is_left_over(q: Posed) -> object:
    things, children = q.numbers
    return first(lambda left: (things - left) % children == 0)


@check("least-common-multiple")
def least_common_multiple(q: Posed) -> object:
    one, other = map(int, q.numbers)
    return first(lambda n: n % one == n % other == 0, 1)


@check("equal-kits")
def equal_kits(q: Posed) -> object:
    one, other = map(int, q.numbers)
    return max(n for n in range(1, one + 1) if one % n == other % n == 0)


@check("missing-digit")
def missing_digit(q: Posed) -> object:
    digits = q.latex(0).replace(" ", "")
    return only(n for n in range(10) if int(digits.replace(r"\square", str(n))) % 9 == 0)


@check("count-the-divisors")
def count_the_divisors(q: Posed) -> object:
    number = int(q.numbers[0])
    return how_many(n for n in range(1, number + 1) if number % n == 0)


@check("same-remainder")
def same_remainder(q: Posed) -> object:
    least, one, other, left = map(int, q.numbers)
    return first(lambda n: n % one == n % other == left, least + 1)


@check("largest-tiles")
def largest_tiles(q: Posed) -> object:
    long, wide = (int(figures.stated(it.label)) for it in figures.items(q.figure, "Dimension"))
    return min(long * wide // n**2 for n in range(1, wide + 1) if long % n == wide % n == 0)


@check("story-bus-lines")
def story_bus_lines(q: Posed) -> object:
    gaps = [int(row[0]) for row in q.table()[1:]]
    return choices_of(q, first(lambda minute: all(minute % it == 0 for it in gaps), 1))


@check("next-in-the-row")
def next_in_the_row(q: Posed) -> object:
    _, second, third, fourth = q.numbers
    return third + fourth - second


@check("hour-on-the-clock")
def hour_on_the_clock(q: Posed) -> object:
    hour, later = map(int, q.numbers[1:3])
    return repeated(lambda it: 0 if it == 23 else it + 1, hour, later)


@check("weekday-later")
def weekday_later(q: Posed) -> object:
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    today = only(at for at, it in enumerate(days) if q.says(it))
    return [(days * 31)[today + int(q.numbers[0])]]


@check("beads-on-a-string")
def beads_on_a_string(q: Posed) -> object:
    red, white, beads = map(int, q.numbers)
    return (("r" * red + "w" * white) * beads)[:beads].count("r")


@check("growing-figure")
def growing_figure(q: Posed) -> object:
    one, two, three = (len(figures.squares(it)) for it in figures.panels(q.figure).values())
    return repeated(lambda it: it + only({two - one, three - two}), one, q.numbers[0] - 1)


@check("staircase-figure")
def staircase_figure(q: Posed) -> object:
    one, two, _ = (len(figures.squares(it)) for it in figures.panels(q.figure).values())
    return sum(one + row * (two - 2 * one) for row in range(q.numbers[0]))


@check("last-digit-of-a-power")
def last_digit_of_a_power(q: Posed) -> object:
    return q.maths() % 10


@check("story-shift-rota")
def story_shift_rota(q: Posed) -> object:
    (work,), (off,), _ = q.table()[1:]
    days = int(q.numbers[0])
    return choices_of(q, (("w" * int(work) + "o" * int(off)) * days)[:days].count("o"))
