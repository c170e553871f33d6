"""Counting, by listing the cases."""

import math
from itertools import combinations, permutations, product

from choices import choices_worth
from givens import ints
from posed import Posed
from registry import bank
from solving import (
    how_many,
    only,
)

check = bank("counting")


@check("two-choices")
def two_choices(q: Posed) -> object:
    return how_many(product(*map(range, ints(q))))


@check("painted-stripes")
def painted_stripes(q: Posed) -> object:
    stripes, colors = ints(q)
    ends = [1] * colors
    for _ in range(stripes - 1):
        ends = [sum(ends) - same for same in ends]
    return sum(ends)


@check("story-travel-options")
def story_travel_options(q: Posed) -> object:
    _, there, onward, direct = (range(sum(row)) for row in q.table())
    return choices_worth(q, how_many([*product(there, onward), *direct]))


@check("two-offices")
def two_offices(q: Posed) -> object:
    return how_many(permutations(range(only(ints(q))), 2))


@check("seats-apart")
def seats_apart(q: Posed) -> object:
    return how_many(1 for a, b in permutations(range(only(ints(q))), 2) if abs(a - b) > 1)


@check("story-festival-order")
def story_festival_order(q: Posed) -> object:
    _, (bands,), (dancers,), (comedians,) = q.table()
    acts = int(bands + dancers + comedians)
    return choices_worth(q, math.factorial(acts) // math.comb(acts, int(bands)))


@check("handshakes")
def handshakes(q: Posed) -> object:
    return how_many(combinations(range(only(ints(q))), 2))


@check("triangles-from-points")
def triangles_from_points(q: Posed) -> object:
    one, other = ints(q)
    return how_many(it for it in combinations("a" * one + "b" * other, 3) if len(set(it)) > 1)


@check("story-tournament")
def story_tournament(q: Posed) -> object:
    groups = q.table()[1]
    return choices_worth(
        q, sum(how_many(combinations(range(n), 2)) for n in [*groups, len(groups)])
    )
