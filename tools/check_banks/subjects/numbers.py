"""Fractions, ratio, powers and sets."""

from itertools import combinations

import sympy as sp

from notation import read, read_interval
from posed import Posed
from registry import bank
from solving import first, how_many, k, only, root, solution, x, y, z

fractions = bank("fractions")
ratio = bank("ratio")
powers = bank("powers")
sets = bank("sets")


@fractions(
    "order-of-operations",
    "add-fractions",
    "divide-fractions",
    "compound-fraction",
    "divide-decimals",
)
def calculation(q: Posed) -> object:
    return q.maths()


@fractions("temperature-change")
def temperature_change(q: Posed) -> object:
    dawn, rise, fall = q.numbers
    return root(x + fall - rise - dawn)


@fractions("repeating-decimal")
def repeating_decimal(q: Posed) -> object:
    start, period = q.numerals(0)
    return start + sp.summation(period / 10**k, (k, 2, sp.oo))


@fractions("fill-bottles")
def fill_bottles(q: Posed) -> object:
    juice, bottle = q.numbers
    return first(lambda bottles: bottles * bottle == juice)


@fractions("fraction-of-the-rest")
def fraction_of_the_rest(q: Posed) -> object:
    rent, food, left = q.numbers
    after_rent = x - rent * x
    return root(after_rent - food * after_rent - left)


@ratio("solve-proportion")
def solve_proportion(q: Posed) -> object:
    return root(q.maths())


@ratio("share-profit")
def share_profit(q: Posed) -> object:
    (profit,), (a, b) = q.numbers, q.numerals(0)
    return max(solution([x + y - profit, x * b - y * a]))


@ratio("fuel-use")
def fuel_use(q: Posed) -> object:
    distance, fuel, wanted = q.numbers
    return root(wanted / x - distance / fuel)


@ratio("pumps")
def pumps(q: Posed) -> object:
    some, hours, others = q.numbers
    return root(others * x / (some * hours) - 1)


@ratio("machines")
def machines(q: Posed) -> object:
    some, parts, hours, others, wanted = q.numbers
    return root(wanted / (others * x) - parts / (some * hours))


@ratio("map-distance")
def map_distance(q: Posed) -> object:
    return only(q.numbers) * q.numerals(0)[1] / 100 / 1000


@ratio("floor-plan-area")
def floor_plan_area(q: Posed) -> object:
    meters_per_cm = q.numerals(0)[1] / 100
    return (sp.sqrt(only(q.numbers)) * meters_per_cm) ** 2


@ratio("average-speed")
def average_speed(q: Posed) -> object:
    distance, minutes = q.numbers
    return distance / minutes * 60


@ratio("dripping-tap")
def dripping_tap(q: Posed) -> object:
    milliliters, hours = q.numbers
    return sum(milliliters / 1000 for _ in range(hours * 60))


@powers(
    "same-base",
    "negative-exponent",
    "power-of-a-monomial",
    "fractional-exponent",
    "add-radicals",
    "rationalize",
    "multiply-scientific",
)
def power_term(q: Posed) -> object:
    return q.maths()


@powers("find-the-exponent")
def find_the_exponent(q: Posed) -> object:
    return only(n for n in range(-20, 20) if q.maths().subs("n", n) == q.numbers[0])


@powers("light-travel")
def light_travel(q: Posed) -> object:
    return root(q.maths(0) * x - q.maths(1))


@sets("intersection")
def intersection(q: Posed) -> object:
    return q.value(0) & q.value(1)


@sets("difference")
def difference(q: Posed) -> object:
    return q.value(0) - q.value(1)


@sets("irrational-numbers")
def irrational_numbers(q: Posed) -> object:
    return [choice for choice in q.choices if not read(choice.strip("$")).is_rational]


@sets("count-subsets")
def count_subsets(q: Posed) -> object:
    low, high = q.numerals(0)
    members = [n for n in range(-50, 50) if low < n <= high]
    return sum(how_many(combinations(members, size)) for size in range(len(members) + 1))


@sets("size-of-union")
def size_of_union(q: Posed) -> object:
    a, b, common = q.numbers
    return len(set(range(a)) | set(range(a - common, a - common + b)))


@sets("both-sports")
def both_sports(q: Posed) -> object:
    total, soccer, volleyball, neither = q.numbers
    return solution([x + y + z + neither - total, x + y - soccer, x + z - volleyball], (x, y, z))[0]


@sets("three-apps")
def three_apps(q: Posed) -> object:
    groups = [set(heading) & set("ABC") for heading in q.figure["Table"][0]]
    regions = sp.symbols("r:7")
    users = [sum(r for r, apps in zip(regions, groups) if group <= apps) for group in groups]
    sizes = solution([a - b for a, b in zip(users, q.table()[1])], regions)
    return sum(sizes) if min(sizes) >= 0 else None


@sets("multiples")
def multiples(q: Posed) -> object:
    low, high, a, b = map(int, q.numbers)
    return how_many(n for n in range(low, high + 1) if n % a == 0 or n % b == 0)


@sets("intersect-intervals", "subtract-intervals")
def two_intervals(q: Posed) -> object:
    a, b = (read_interval(q.latex(place).partition("=")[2]) for place in (0, 1))
    return a & b if q.says(r"\cap") else a - b
