"""The bank distributions."""

import math
from fractions import Fraction
from itertools import product
from statistics import NormalDist

import figures
from choices import choices_of
from equations import linear
from posed import Posed, numbers_in
from reckoning import best, binomial_chances, normal_share, rounded
from registry import bank
from solving import first

check = bank("distributions")


@check("missing-probability")
def missing_probability(q: Posed) -> object:
    return linear(lambda missing: missing + sum(q.table()[1]) - 1)


@check("mean-prize")
def mean_prize(q: Posed) -> object:
    tickets, winners, prize = q.numbers
    return sum(prize for it in range(tickets) if it < int(winners)) / tickets


@check("expectation-from-the-chart")
def expectation_from_the_chart(q: Posed) -> object:
    return sum(int(value) * chance for value, chance in figures.series(q.figure)[0].values.items())


@check("fair-stake")
def fair_stake(q: Posed) -> object:
    return sum(sum(numbers_in(prize)) * part for prize, (part, _) in figures.pie(q.figure).items())


@check("variance-from-a-table")
def variance_from_a_table(q: Posed) -> object:
    pairs = product(zip(*q.table()), repeat=2)
    return sum(p * r * (one - other) ** 2 for (one, p), (other, r) in pairs) / 2


@check("story-phone-insurance")
def story_phone_insurance(q: Posed) -> object:
    _, running, profit = q.numbers
    claims = sum(cases * paid for cases, paid in q.table()[1:])
    return choices_of(q, linear(lambda premium: 100 * (premium - running - profit) - claims))


@check("expected-hits")
def expected_hits(q: Posed) -> object:
    seeds, chance = q.numbers
    return sum(chance for _ in range(seeds))


@check("more-than-from-at-most")
def more_than_from_at_most(q: Posed) -> object:
    chances = binomial_chances(q.value(1), q.value(2))
    return 1 - rounded(sum(chances[: q.numerals(4)[0] + 1]), 3)


@check("standard-deviation")
def standard_deviation(q: Posed) -> object:
    trials, hit = q.value(1), q.value(2)
    one = hit * (1 - hit) ** 2 + (1 - hit) * hit**2
    return rounded(math.sqrt(trials * one), 1)


@check("at-most-so-many")
def at_most_so_many(q: Posed) -> object:
    chance, most, days = q.numbers
    return rounded(sum(binomial_chances(days, chance)[: most + 1]), 3)


@check("between-from-a-table")
def between_from_a_table(q: Posed) -> object:
    chances, (low, high) = binomial_chances(q.value(1), q.value(2)), q.numerals(3)
    return rounded(sum(chances[: high + 1]), 3) - rounded(sum(chances[:low]), 3)


@check("trials-for-one-hit")
def trials_for_one_hit(q: Posed) -> object:
    rare, sure = (Fraction(int(it), 100) for it in q.numbers)
    return first(lambda opened: 1 - (1 - rare) ** opened >= sure)


@check("z-score")
def z_score(q: Posed) -> object:
    mean, deviation, height = q.numbers
    return linear(lambda z: mean + z * deviation - height)


@check("mirror-the-tail")
def mirror_the_tail(q: Posed) -> object:
    (low, tail), (high,) = q.numerals(1), q.numerals(2)
    deviation = (low - q.numbers[0]) / NormalDist().inv_cdf(float(tail))
    return rounded(normal_share(q.numbers[0], deviation, -math.inf, high), 2)


@check("count-by-the-rule")
def count_by_the_rule(q: Posed) -> object:
    count, mean, deviation, one, two, low, high = q.numbers
    below = {-2: -two / 2, -1: -one / 2, 0: 0, 1: one / 2, 2: two / 2}
    return count * (below[(high - mean) / deviation] - below[(low - mean) / deviation]) / 100


@check("tail-from-a-table")
def tail_from_a_table(q: Posed) -> object:
    mean, deviation, limit = q.numbers
    return rounded(normal_share(mean, deviation, limit, math.inf), 3)


@check("set-the-machine")
def set_the_machine(q: Posed) -> object:
    deviation, _, limit = q.numbers
    return rounded(linear(lambda mean: (limit - mean) / deviation + q.numerals(0)[0]), 1)


@check("story-best-relative-score")
def story_best_relative_score(q: Posed) -> object:
    return [
        q.choices[
            best(
                normal_share(mean, deviation, score, math.inf)
                for _, score, mean, deviation in q.table()[1:]
            )
            - 1
        ]
    ]


@check("choose-the-alternative")
def choose_the_alternative(q: Posed) -> object:
    sign = ">" if q.says("higher") else "<" if q.says("lower") else "neq"
    return [it for it in q.choices if sign in it]


@check("read-a-p-value")
def read_a_p_value(q: Posed) -> object:
    level, value = q.numbers
    return [
        it for it in q.choices if ("is rejected" if 100 * value <= level else "not rejected") in it
    ]


@check("critical-value")
def critical_value(q: Posed) -> object:
    chances = binomial_chances(q.value(2), q.numerals(1)[0])
    return first(lambda most: 100 * sum(chances[: most + 2]) > q.numbers[0])


@check("guessing-by-chance")
def guessing_by_chance(q: Posed) -> object:
    rounds, options, least = q.numbers
    return rounded(sum(binomial_chances(rounds, 1 / options)[least:]), 3)


@check("two-sided-by-sigma")
def two_sided_by_sigma(q: Posed) -> object:
    hit, trials = float(q.value(1)), int(q.value(2))
    mean, factor = trials * hit, float(q.numerals(3)[0])
    return max(n for n in range(trials) if (n - mean) ** 2 <= factor**2 * mean * (1 - hit))


@check("missed-defect-rate")
def missed_defect_rate(q: Posed) -> object:
    _, size, rejecting, true = q.numbers
    return rounded(sum(binomial_chances(size, true / 100)[:rejecting]), 3)
