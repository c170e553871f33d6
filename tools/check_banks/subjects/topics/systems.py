"""Systems of equations and inequalities."""

from typing import Any

import sympy as sp

import figures
from choices import choices_of, choices_where
from equations import gap, meetings, whole_roots
from givens import cells, listed
from plots import curves, dots, function_of
from posed import Posed
from registry import bank
from solving import first, k, only, root, solution, through, turning_point, x, y, z

checks = bank("systems")


@checks("one-value-known", "system-with-fractions", "chain-of-values", "full-elimination")
def system(q: Posed) -> object:
    equations = listed(q)
    return solution(equations, (x, y, z)[: len(equations)])


@checks("third-unknown")
def third_unknown(q: Posed) -> object:
    return solution(listed(q, 1), (x, y, z))[2]


@checks("read-crossing")
def read_crossing(q: Posed) -> object:
    one, other = curves(q.figure)
    place = only(meetings(one, other))
    return place, one(place)


@checks("story-three-boxes")
def three_boxes(q: Posed) -> object:
    bags = solution([a * x + b * y + c * z - total for a, b, c, total in cells(q)], (x, y, z))
    return choices_of(q, q.numbers[1] * bags[0] + bags[1] + bags[2])


@checks("parallel-slope")
def parallel_slope(q: Posed) -> object:
    one, other = listed(q, 1)
    return None if (one.rhs - other.rhs).subs(x, 0) == 0 else root((one.rhs - other.rhs).diff(x), k)


@checks("same-line")
def same_line(q: Posed) -> object:
    one, other = listed(q, 1)
    return root(gap(other).subs(y, root(one, y)).expand(), k)


@checks("parallel-to-drawn-line")
def parallel_to_drawn_line(q: Posed) -> object:
    line = through(dots(q))
    return root(gap(q.maths(0)).subs(y, line).diff(x), k)


@checks("match-two-coefficients")
def match_two_coefficients(q: Posed) -> object:
    one, other = listed(q, 1)
    left = sp.Poly(gap(other).subs(y, root(one, y)), x)
    m, n = sp.symbols("m n")
    second = root(left.coeff_monomial(1), n)
    return second + root(left.coeff_monomial(x).subs(n, second), m)


@checks("one-item-more")
def one_item_more(q: Posed) -> object:
    items, one, _, two = q.numbers
    return solution([x + items * y - one, 2 * x + items * y - two])[0]


@checks("larger-of-two")
def larger_of_two(q: Posed) -> object:
    total, more = q.numbers
    return only(n for n in range(total) if n - (total - n) == more)


@checks("story-school-play")
def school_play(q: Posed) -> object:
    (price,), (sold,), (takings,) = cells(q)
    halves = only(n for n in range(sold) if price * (2 * sold - n) == 2 * takings)
    return choices_of(q, halves)


@checks("read-two-crossings")
def read_two_crossings(q: Posed) -> object:
    return meetings(*curves(q.figure))


@checks("point-that-fits")
def point_that_fits(q: Posed) -> object:
    return choices_where(q, lambda point: q.maths().subs(dict(zip((x, y), point))))


@checks("line-meets-parabola")
def line_meets_parabola(q: Posed) -> object:
    return whole_roots(q.value(1) - q.value(2))


@checks("line-touches-parabola")
def line_touches_parabola(q: Posed) -> object:
    return root(turning_point(q.value(2) - q.value(1))[1], k)


@checks("story-craft-fair")
def craft_fair(q: Posed) -> object:
    hours, room, bags = q.numbers
    (bag, _), (rug, _) = cells(q)
    too_many = first(lambda rugs: bag * bags + rug * rugs > hours or bags + rugs > room)
    return choices_of(q, too_many - 1)


@checks("shaded-half-plane")
def shaded_half_plane(q: Posed) -> object:
    edge, far = map(function_of, only(figures.items(q.figure, "Area")).formulas)
    side = 1 if far(0) > edge(0) else -1

    def fits(rule: Any) -> bool:
        inside = [rule.subs({x: n, y: round(edge(n))}) for n in (-2, 2)]
        return all(inside) and not any(rule.subs({x: n, y: round(edge(n)) - side}) for n in (-2, 2))

    return choices_where(q, fits)
