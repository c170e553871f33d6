"""The bank everyday-decisions."""

import math
import re

import sympy as sp

import figures
from choices import choices_of
from equations import linear
from plots import values
from posed import Posed, numbers_in
from reckoning import best, packs, tiered
from registry import bank
from solving import first, how_many, only, raised

check = bank("everyday-decisions")


@check("price-of-one")
def price_of_one(q: Posed) -> object:
    items, price = q.numbers
    return linear(lambda each: items * each - price)


@check("saving-with-a-pass")
def saving_with_a_pass(q: Posed) -> object:
    single, monthly, visits = q.numbers
    return sum(single for _ in range(visits)) - monthly


@check("one-for-free")
def one_for_free(q: Posed) -> object:
    price, taken, _, items = q.numbers
    return sum(price for it in range(1, items + 1) if it % taken)


@check("cheaper-plan-from-graph")
def cheaper_plan_from_graph(q: Posed) -> object:
    one, other = (it.at(q.numbers[0]) for it in figures.series(q.figure))
    return abs(one - other)


@check("story-best-value-pack")
def story_best_value_pack(q: Posed) -> object:
    return [q.choices[best(-grams / price for _, grams, price in q.table()[1:]) - 1]]


@check("story-five-van-firms")
def story_five_van_firms(q: Posed) -> object:
    return [q.choices[best(fee + rate * q.numbers[1] for _, fee, rate in q.table()[1:]) - 1]]


@check("story-five-online-shops")
def story_five_online_shops(q: Posed) -> object:
    return [
        q.choices[
            best(raised(price, -off) + shipping for _, price, off, shipping in q.table()[1:]) - 1
        ]
    ]


@check("story-printer-pays-off")
def story_printer_pays_off(q: Posed) -> object:
    (cheap, dear_page), (dear, cheap_page) = q.table()[1:]
    pages = q.numbers[0]
    return choices_of(
        q,
        first(
            lambda months: dear + months * pages * cheap_page <= cheap + months * pages * dear_page
        ),
    )


@check("vehicles-needed")
def vehicles_needed(q: Posed) -> object:
    return packs(*q.numbers)


@check("whole-pieces")
def whole_pieces(q: Posed) -> object:
    length, piece = q.numbers
    return first(lambda pieces: (pieces + 1) * piece > length)


@check("paint-for-a-wall")
def paint_for_a_wall(q: Posed) -> object:
    wall, gate = (figures.polygon_area(it.points) for it in figures.items(q.figure, "Polygon"))
    return packs(2 * (wall - gate), q.numbers[0])


@check("boxes-with-spare")
def boxes_with_spare(q: Posed) -> object:
    area, extra, box = q.numbers
    return packs(raised(area, extra), box)


@check("mix-of-two-packs")
def mix_of_two_packs(q: Posed) -> object:
    few, cheap, many, dear, needed = q.numbers
    return min(large * dear + packs(needed - large * many, few) * cheap for large in range(8))


@check("story-juice-for-a-party")
def story_juice_for_a_party(q: Posed) -> object:
    guests, _, cups = q.numbers
    (cup,), (bottle,), (crate,) = q.table()[1:]
    return choices_of(q, packs(packs(guests * cups * cup, 1000 * bottle), crate))


@check("story-five-box-sizes")
def story_five_box_sizes(q: Posed) -> object:
    return [
        q.choices[
            best(packs(math.prod(q.numbers), size) * price for _, size, price in q.table()[1:]) - 1
        ]
    ]


@check("story-fence-rolls")
def story_fence_rolls(q: Posed) -> object:
    _, strands, gate, roll = q.numbers
    sides = [numbers_in(it.label)[0] for it in figures.items(q.figure, "Dimension")] * 2
    return choices_of(q, packs(strands * (sum(sides) - gate), roll))


@check("left-to-spend")
def left_to_spend(q: Posed) -> object:
    money, *spent = q.numbers
    return money - sum(spent)


@check("profit-on-sales")
def profit_on_sales(q: Posed) -> object:
    items, cost, price = q.numbers
    return items * price - items * cost


@check("months-of-saving")
def months_of_saving(q: Posed) -> object:
    price, saved, earned, spent = q.numbers
    return first(lambda months: saved + months * earned - months * spent >= price)


@check("cover-the-costs")
def cover_the_costs(q: Posed) -> object:
    hall, snacks, ticket = map(int, q.numbers)
    return first(lambda sold: sold * ticket >= hall + sold * snacks)


@check("profit-over-months")
def profit_over_months(q: Posed) -> object:
    revenue, costs = values(q), values(q, 1)
    return sum(revenue) - sum(costs)


@check("story-price-of-a-cake")
def story_price_of_a_cake(q: Posed) -> object:
    baked, _, given, profit = q.numbers
    (each,), (stall,) = q.table()[1:]
    return choices_of(
        q, linear(lambda price: (baked - given) * price - baked * each - stall - profit)
    )


@check("story-class-trip")
def story_class_trip(q: Posed) -> object:
    students, _, raffle = q.numbers
    (bus,), (ticket,), (lunch,) = q.table()[1:]
    return choices_of(
        q, linear(lambda each: students * each + raffle - bus - students * (ticket + lunch))
    )


@check("story-most-profitable")
def story_most_profitable(q: Posed) -> object:
    return [
        q.choices[best(sold * cost - sold * price for _, cost, price, sold in q.table()[1:]) - 1]
    ]


@check("postage-from-a-table")
def postage_from_a_table(q: Posed) -> object:
    return next(row[-1] for row in q.table()[1:-1] if q.numbers[0] <= row[-2])


@check("excess-baggage")
def excess_baggage(q: Posed) -> object:
    free, fee, mass = q.numbers
    return tiered(mass, [(free, fee)])


@check("days-over-the-limit")
def days_over_the_limit(q: Posed) -> object:
    fine, limit = q.numbers
    return sum(fine for use in values(q) if use > limit)


@check("started-hours")
def started_hours(q: Posed) -> object:
    opening, further, minutes = q.numbers
    return opening + further * packs(minutes - 60, 60)


@check("score-needed")
def score_needed(q: Posed) -> object:
    (_, u, a), (_, v, b), (_, w) = (map(int, row) for row in q.table()[1:])
    goal = int(q.numbers[0])
    return first(lambda score: u * (a - goal) + v * (b - goal) + w * (score - goal) >= 0)


@check("story-water-use-class")
def story_water_use_class(q: Posed) -> object:
    days, _, people, volume, liters = q.numbers
    return [
        q.choices[
            1
            + how_many(row for row in q.table()[1:-1] if volume * liters > row[-1] * days * people)
            - 1
        ]
    ]


@check("story-cabin-bag")
def story_cabin_bag(q: Posed) -> object:
    longest, total, heaviest, _ = q.numbers
    rows = (map(sp.Rational, re.findall(r"[\d.]+", " ".join(row))) for row in q.figure["Table"][1:])
    return [
        q.choices[
            only(
                bag
                for bag, *sides, mass in rows
                if max(sides) <= longest and sum(sides) <= total and mass <= heaviest
            )
            - 1
        ]
    ]


@check("story-access-ramp")
def story_access_ramp(q: Posed) -> object:
    height, _, old = q.numbers
    *rows, last = q.table()[1:]
    slope = next((row for row in rows if height <= row[-2]), last)[-1]
    return choices_of(q, linear(lambda more: (old + more) * slope - height))
