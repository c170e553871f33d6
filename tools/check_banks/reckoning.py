"""Ways to an answer for questions on money, measures and chance, step by step."""

from collections.abc import Iterable
from fractions import Fraction
from statistics import NormalDist
from typing import Any

import sympy as sp

from solving import only, raised, repeated


def rounded(value: Any, places: int = 0) -> sp.Rational:
    return sp.floor(sp.Rational(value) * 10**places + sp.S.Half) / 10**places


def best(scores: Iterable[Any]) -> int:
    """The place, from 1, of the lowest score. Fails on a tie."""
    listed = list(scores)
    return int(only(place for place, it in enumerate(listed, 1) if it == min(listed)))


def packs(needed: Any, size: Any) -> int:
    """How many are taken, one by one, until there is enough."""
    missing, each, taken = Fraction(str(needed)), Fraction(str(size)), 0
    while missing > 0:
        missing, taken = missing - each, taken + 1
    return taken


def grown(amount: Any, percent: Any, periods: Any) -> Any:
    return repeated(lambda it: raised(it, percent), amount, periods)


def tiered(amount: Any, bands: list[tuple[Any, Any]]) -> Any:
    """Each band is its lower end and its rate. Every rise of the rate hits all that lies above."""
    rates = [0] + [rate for _, rate in bands]
    return sum(max(amount - low, 0) * (rate - old) for (low, rate), old in zip(bands, rates))


def binomial_chances(trials: Any, chance: Any) -> list[Fraction]:
    """The probability of each number of hits, built up trial by trial."""
    hit, total = sp.Rational(chance).as_numer_denom()
    hit, miss, ways = int(hit), int(total - hit), [1]
    for _ in range(int(trials)):
        ways = [a * miss + b * hit for a, b in zip([*ways, 0], [0, *ways])]
    cases = sum(ways)
    return [Fraction(it, cases) for it in ways]


def normal_share(mean: Any, deviation: Any, low: Any, high: Any) -> float:
    curve = NormalDist(float(mean), float(deviation))
    return curve.cdf(float(high)) - curve.cdf(float(low))
