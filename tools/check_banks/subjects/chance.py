"""Counting and probability by listing every case, and statistics."""

import statistics
from collections.abc import Iterable
from itertools import combinations, permutations, product
from typing import Any

from sympy.utilities.iterables import multiset_permutations

from posed import Posed
from registry import bank
from solving import how_many, only, root, share, x

counting = bank("counting")
probability = bank("probability")
describing = bank("statistics")


def listed(values: Iterable[Any], counts: Iterable[Any]) -> list[int]:
    return [int(value) for value, count in zip(values, counts) for _ in range(count)]


@counting("set-meal")
def set_meal(q: Posed) -> object:
    return how_many(product(*map(range, q.numbers)))


@counting("locker-codes")
def locker_codes(q: Posed) -> object:
    length, letters, digits = q.numbers
    return how_many(product(range(letters), *[range(digits)] * length))


@counting("even-numbers")
def even_numbers(q: Posed) -> object:
    length, low, high = map(int, q.numbers)
    numbers = (int("".join(map(str, it))) for it in permutations(range(low, high + 1), length))
    return how_many(number for number in numbers if number % 2 == q.says("odd"))


@counting("podium")
def podium(q: Posed) -> object:
    return how_many(permutations(range(only(q.numbers)), 3))


@counting("flags-in-a-row")
def flags_in_a_row(q: Posed) -> object:
    row = [color for color, count in enumerate(q.numbers) for _ in range(count)]
    return how_many(multiset_permutations(row))


@counting("books-together")
def books_together(q: Posed) -> object:
    together, novels = map(int, q.numbers)
    shelves = permutations("b" * together + "n" * novels)
    return how_many(shelf for shelf in shelves if "b" * together in "".join(shelf))


@counting("choose-a-group")
def choose_a_group(q: Posed) -> object:
    size, people = q.numbers
    return how_many(combinations(range(people), size))


@counting("mixed-committee")
def mixed_committee(q: Posed) -> object:
    some, teachers, others, students = q.numbers
    committees = combinations("t" * teachers + "s" * students, some + others)
    return how_many(it for it in committees if it.count("t") == int(some))


@counting("at-least-one")
def at_least_one(q: Posed) -> object:
    size, doctors, nurses = q.numbers
    return how_many(
        team for team in combinations("d" * doctors + "n" * nurses, size) if "d" in team
    )


@probability("one-ball")
def one_ball(q: Posed) -> object:
    red, blue, green = q.numbers
    return share("r" * red + "b" * blue + "g" * green, lambda ball: ball != "b")


@probability("raffle")
def raffle(q: Posed) -> object:
    low, high, divisor = map(int, q.numbers)
    return share(range(low, high + 1), lambda ticket: ticket % divisor == 0)


@probability("two-dice")
def two_dice(q: Posed) -> object:
    _, one, _, other, total = map(int, q.numbers)
    return share(product(range(1, one + 1), range(1, other + 1)), lambda dice: sum(dice) == total)


@probability("without-replacement")
def without_replacement(q: Posed) -> object:
    dark, white = q.numbers
    return share(permutations("d" * dark + "w" * white, 2), lambda pair: "w" not in pair)


@probability("at-least-one-alarm")
def at_least_one_alarm(q: Posed) -> object:
    one, other = map(int, q.numbers)
    return 100 * share(product(range(100), repeat=2), lambda it: it[0] < one or it[1] < other)


@probability("exact-hits")
def exact_hits(q: Posed) -> object:
    chance, hits, throws = q.numbers
    outcomes = product("h" * chance.p + "m" * (chance.q - chance.p), repeat=throws)
    return share(outcomes, lambda outcome: outcome.count("h") == hits)


@probability("two-way-table")
def two_way_table(q: Posed) -> object:
    _, (a_by_bus, _), (b_by_bus, _) = q.table()
    return share("A" * a_by_bus + "B" * b_by_bus, lambda student: student == "A")


@probability("faulty-part")
def faulty_part(q: Posed) -> object:
    from_a, rate_a, rate_b = map(int, q.numbers)
    parts = product("A" * from_a + "B" * (100 - from_a), range(100))
    faulty = [maker for maker, n in parts if n < (rate_a if maker == "A" else rate_b)]
    return share(faulty, lambda maker: maker == "A")


@probability("prize-wheel")
def prize_wheel(q: Posed) -> object:
    spins = listed(*q.table())
    return statistics.mean(spins) if len(spins) == 100 else None


@describing("mean")
def mean(q: Posed) -> object:
    return statistics.mean(map(int, q.numbers))


@describing("median")
def median(q: Posed) -> object:
    return statistics.median(map(int, q.numbers))


@describing("needed-score")
def needed_score(q: Posed) -> object:
    *scores, wanted = map(int, q.numbers)
    return only(score for score in range(101) if statistics.mean([*scores, score]) == wanted)


@describing("merged-classes")
def merged_classes(q: Posed) -> object:
    return statistics.mean(listed(q.numbers[1::2], q.numbers[::2]))


@describing("variance")
def variance(q: Posed) -> object:
    return statistics.pvariance(list(map(int, q.numbers)))


@describing("scaled-deviation")
def scaled_deviation(q: Posed) -> object:
    deviation, factor, added = map(int, q.numbers)
    return statistics.pstdev([value * factor + added for value in (50 - deviation, 50 + deviation)])


@describing("range-of-chart")
def range_of_chart(q: Posed) -> object:
    return max(a - b for a, b in permutations(q.bars().values(), 2))


@describing("mean-of-chart")
def mean_of_chart(q: Posed) -> object:
    return statistics.mean(listed((label.split()[0] for label in q.bars()), q.bars().values()))


@describing("median-and-mode")
def median_and_mode(q: Posed) -> object:
    ages = listed(*q.table())
    return statistics.median(ages), only(statistics.multimode(ages))


@describing("pie-angle")
def pie_angle(q: Posed) -> object:
    people, fans = q.numbers
    return root(x / 360 - fans / people)
