"""Probability, by listing equally likely cases."""

import math
from itertools import product
from typing import Any

import sympy as sp

import figures
from choices import choices_worth
from diagrams import path_chances, venn_members
from drawn import area, polygons
from givens import floats, ints
from measuring import ring
from posed import Posed
from registry import bank
from solving import (
    first,
    only,
    share,
)

check = bank("probability")


def urn(counts: Any) -> list[int]:
    """A ball for each count, bearing the place of its count."""
    return [kind for kind, count in enumerate(counts) for _ in range(int(count))]


def percent_of_pairs(first: Any, second: Any, event: Any) -> sp.Rational:
    """Two independent events whose chances, in percent, are multiples of five."""
    draws = product(range(0, 100, 5), repeat=2)
    one, other = int(first), int(second)
    return 100 * share(draws, lambda it: event(it[0] < one, it[1] < other))


@check("name-from-a-hat")
def name_from_a_hat(q: Posed) -> object:
    students, some = ints(q)
    return share(range(students), lambda student: student < some)


@check("balls-to-add")
def balls_to_add(q: Posed) -> object:
    red, white, wanted = q.numbers
    return first(lambda more: (red + more) * wanted.q == (red + white + more) * wanted.p)


@check("story-staff-draw")
def story_staff_draw(q: Posed) -> object:
    ages = [int(youngest) for youngest, _, people in q.table()[1:] for _ in range(people)]
    least = ints(q)[-1]
    return choices_worth(q, share(ages, lambda age: age >= least))


@check("two-spins")
def two_spins(q: Posed) -> object:
    one, other = q.numbers
    return share(
        product(range(one.q), range(other.q)), lambda it: it[0] < one.p and it[1] < other.p
    )


@check("tree-path")
def tree_path(q: Posed) -> object:
    paths = path_chances(q)
    return paths["A", "D"] if sum(paths.values()) == 1 else None


@check("story-late-for-school")
def story_late_for_school(q: Posed) -> object:
    late = sum(chance for path, chance in path_chances(q).items() if path[-1] == "Late")
    return choices_worth(q, 100 * late)


@check("among-those")
def among_those(q: Posed) -> object:
    _, group, some = ints(q)
    return share(range(group), lambda student: student < some)


@check("venn-given")
def venn_given(q: Posed) -> object:
    return share([it for it in venn_members(q) if "A" in it], lambda member: "B" in member)


@check("dice-given-sum")
def dice_given_sum(q: Posed) -> object:
    _, faces, total, face = ints(q)
    rolls = [it for it in product(range(1, faces + 1), repeat=2) if sum(it) == total]
    return share(rolls, lambda roll: face in roll)


@check("story-screening")
def story_screening(q: Posed) -> object:
    counts = {(a, b): figures.stated(n) for (a, _), (b, n) in figures.tree_paths(q.figure)}
    sick, healthy = counts["Diseased", "Positive"], counts["Healthy", "Positive"]
    return choices_worth(q, share(urn([sick, healthy]), lambda kind: kind == 0))


@check("expected-count")
def expected_count(q: Posed) -> object:
    percent, cases = ints(q)
    return cases * share(range(100), lambda case: case < percent)


@check("missing-probability")
def missing_probability(q: Posed) -> object:
    _, chances = q.table()
    known = urn(100 * it for it in chances)
    return sp.Rational(sum(known + [len(chances)] * (100 - len(known))), 100)


@check("raffle-profit")
def raffle_profit(q: Posed) -> object:
    tickets, price, top, others, small = ints(q)
    prizes = [top] + [small] * others + [0] * (tickets - others - 1)
    return sp.Rational(sum(price - prize for prize in prizes), tickets)


@check("fair-top-prize")
def fair_top_prize(q: Posed) -> object:
    sectors, stake, some, small = ints(q)
    return first(lambda top: sum([small] * some + [top]) == sectors * stake)


@check("story-food-stall")
def story_food_stall(q: Posed) -> object:
    _, (dry, profit), (wet, loss) = q.table()
    return choices_worth(q, sum([int(profit)] * dry + [-int(loss)] * wet) / 100)


@check("either-one")
def either_one(q: Posed) -> object:
    one, other = ints(q)
    return len({*range(one), *range(100 - other, 100)})


@check("venn-union")
def venn_union(q: Posed) -> object:
    return share(venn_members(q), bool)


@check("addition-rule")
def addition_rule(q: Posed) -> object:
    one, other, both = ints(q)
    return len(set(range(100)) - set(range(one)) - set(range(one - both, one - both + other)))


@check("multiple-of-either")
def multiple_of_either(q: Posed) -> object:
    low, high, one, other = ints(q)
    return share(range(low, high + 1), lambda n: n % one == 0 or n % other == 0)


@check("independent-table")
def independent_table(q: Posed) -> object:
    (a, b), (c,) = ([int(it) for it in row] for row in q.table()[1:])
    return first(lambda d: a * (a + b + c + d) == (a + b) * (a + c))


@check("independent-union")
def independent_union(q: Posed) -> object:
    one, either = 100 * q.value(2), 100 * q.value(3)
    fits = (b for b in range(0, 101, 5) if (100 - one) * (100 - b) == 100 * (100 - either))
    other = only(fits)
    return sp.Rational(other, 100) if percent_of_pairs(one, other, max) == either else None


@check("break-in-a-cable")
def break_in_a_cable(q: Posed) -> object:
    low, high = only(ends for kind, ends, _ in figures.number_line(q.figure) if kind == "Span")
    return share(range(only(ints(q))), lambda meter: low < meter + 0.5 < high)


@check("raindrop")
def raindrop(q: Posed) -> object:
    part, whole = sorted(map(area, polygons(q)))
    return part / whole


@check("target-ring")
def target_ring(q: Posed) -> object:
    inner, middle, outer = floats(q)
    return ring(middle, inner) / ring(outer)


@check("risk-reduction")
def risk_reduction(q: Posed) -> object:
    ill, people, still_ill, vaccinated = q.numbers
    return first(lambda cut: ill * vaccinated * (100 - cut) == 100 * still_ill * people)


@check("meeting-in-time")
def meeting_in_time(q: Posed) -> object:
    band, square = sorted(map(area, polygons(q)))
    return band / square if math.isclose(square, ints(q)[0] ** 2) else None


@check("story-safest-route")
def story_safest_route(q: Posed) -> object:
    safe = {name: 1 - bad / sent for name, (sent, bad) in zip("PQRST", q.table()[1:])}
    return [name for name in safe if safe[name] == max(safe.values())]
