"""The bank percentages."""

from choices import choices_of
from equations import linear
from plots import slice_labels, values
from posed import Posed
from reckoning import best, rounded
from registry import bank
from solving import raised

check = bank("percentages")


@check("dilute-a-mixture")
def dilute_a_mixture(q: Posed) -> object:
    volume, old, new = q.numbers
    return linear(lambda water: (volume + water) * new - volume * old)


@check("story-vaccination")
def story_vaccination(q: Posed) -> object:
    return choices_of(
        q, sum(people * (q.numbers[1] - done) / 100 for people, done in q.table()[1:])
    )


@check("growth-factor")
def growth_factor(q: Posed) -> object:
    return raised(1, q.numbers[0] if q.says("rises") else -q.numbers[0])


@check("points-or-percent")
def points_or_percent(q: Posed) -> object:
    before, after = q.numbers
    return linear(lambda percent: raised(before, percent) - after)


@check("combine-factors")
def combine_factors(q: Posed) -> object:
    one, other = q.numbers
    return (500 * one) * other / 500


@check("back-to-the-start")
def back_to_the_start(q: Posed) -> object:
    return rounded(linear(lambda rise: raised(raised(50, -q.numbers[0]), rise) - 50), 1)


@check("story-online-coupon")
def story_online_coupon(q: Posed) -> object:
    (price,), (sale,), (coupon,), (shipping,) = q.table()[1:]
    return choices_of(q, raised(raised(price, -sale), -coupon) + shipping)


@check("missing-slice")
def missing_slice(q: Posed) -> object:
    return q.numbers[0] * (100 - sum(slice_labels(q))) / 100


@check("greatest-relative-growth")
def greatest_relative_growth(q: Posed) -> object:
    return [q.choices[best(before / after for before, after in zip(values(q), values(q, 1))) - 1]]
