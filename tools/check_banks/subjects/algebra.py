"""Terms, equations, systems, polynomials, complex numbers and matrices."""

import cmath
import math
from itertools import combinations, permutations, product

import sympy as sp

from notation import read
from posed import Posed
from registry import bank
from solving import (
    first,
    how_many,
    k,
    only,
    root,
    roots,
    solution,
    through,
    turning_point,
    where,
    x,
    y,
    z,
)

factoring = bank("factoring")
linear_equations = bank("linear-equations")
systems = bank("systems")
quadratic_equations = bank("quadratic-equations")
polynomials = bank("polynomials")
complex_numbers = bank("complex-numbers")
matrices = bank("matrices")


@factoring(
    "square-of-binomial",
    "difference-of-products",
    "common-factor",
    "difference-of-squares",
    "trinomial",
    "grouping",
    "cancel-fraction",
)
def same_term(q: Posed) -> object:
    return q.maths()


@factoring("cancel-to-binomial")
def cancel_to_binomial(q: Posed) -> object:
    return q.maths(1)


@factoring("paved-square")
def paved_square(q: Posed) -> object:
    plaza, lawn = map(int, q.numbers)
    return how_many(cell for cell in product(range(plaza), repeat=2) if max(cell) >= lawn)


@linear_equations("two-steps", "both-sides", "with-fractions")
def linear_equation(q: Posed) -> object:
    return root(q.maths())


@linear_equations("rearrange")
def rearrange(q: Posed) -> object:
    return q.maths().lhs - q.maths().rhs


@linear_equations("simple-inequality", "reversing-inequality", "double-inequality")
def linear_inequality(q: Posed) -> object:
    return where(q.maths())


@linear_equations("taxi-fare")
def taxi_fare(q: Posed) -> object:
    base, rate, fare = q.numbers
    return first(lambda distance: base + rate * distance == fare)


@linear_equations("ages")
def ages(q: Posed) -> object:
    (mother, daughter), times = q.numbers, 2 if q.says("twice") else 3
    return first(lambda years: mother + years == times * (daughter + years))


@linear_equations("elevator-load")
def elevator_load(q: Posed) -> object:
    limit, worker, box = q.numbers
    return first(lambda boxes: worker + boxes * box > limit) - 1


@systems("sum-and-difference", "substitution", "elimination", "triangular", "pairwise-sums")
def system(q: Posed) -> object:
    equations = [only(row) for row in q.maths()]
    return solution(equations, (x, y, z)[: len(equations)])


@systems("no-solution")
def no_solution(q: Posed) -> object:
    equations = [only(row) for row in q.maths(1)]
    value = root(sp.linear_eq_to_matrix(equations, x, y)[0].det(), k)
    return None if sp.linsolve([it.subs(k, value) for it in equations], x, y) else value


@systems("classify")
def classify(q: Posed) -> object:
    found = sp.linsolve([only(row) for row in q.maths()], x, y)
    start = "no" if not found else "infinitely" if found.free_symbols else "exactly"
    return [choice for choice in q.choices if choice.startswith(start)]


@systems("parking-lot")
def parking_lot(q: Posed) -> object:
    vehicles, car, motorcycle, wheels = q.numbers
    return only(n for n in range(vehicles) if car * n + motorcycle * (vehicles - n) == wheels)


@systems("snack-bar")
def snack_bar(q: Posed) -> object:
    return solution([a * x + b * y - total for a, b, total in q.table()[1:]])[0]


@systems("mixture")
def mixture(q: Posed) -> object:
    weak, strong, liters, wanted = q.numbers
    return root((strong * x + weak * (liters - x)) / liters - wanted)


@quadratic_equations(
    "roots-example",
    "whole-roots",
    "no-constant-term",
    "no-linear-term",
    "formula",
    "irrational-roots",
)
def quadratic(q: Posed) -> object:
    return roots(q.maths())


@quadratic_equations("discriminant")
def discriminant(q: Posed) -> object:
    return sp.discriminant(q.maths(1).lhs, x)


@quadratic_equations("double-root")
def double_root(q: Posed) -> object:
    return root(turning_point(q.maths(1).lhs)[1], k)


@quadratic_equations("other-root")
def other_root(q: Posed) -> object:
    return root(q.maths().lhs.subs(x, only(q.numbers)), k)


@quadratic_equations("sum-of-squares")
def sum_of_squares(q: Posed) -> object:
    return sp.expand(sum(it**2 for it in roots(q.maths())))


@quadratic_equations("rectangular-garden")
def rectangular_garden(q: Posed) -> object:
    longer, area = q.numbers
    return first(lambda width: width * (width + longer) == area)


@quadratic_equations("league-games")
def league_games(q: Posed) -> object:
    pairings = permutations if q.says("twice") else combinations
    games = int(only(q.numbers))
    return only(n for n in range(30) if how_many(pairings(range(n), 2)) == games)


@polynomials("multiply", "divide")
def polynomial_term(q: Posed) -> object:
    return q.maths()


@polynomials("open-box")
def open_box(q: Posed) -> object:
    length, width = q.numbers
    return sp.prod([x, length - x - x, width - x - x])


@polynomials("remainder")
def remainder(q: Posed) -> object:
    return sp.rem(q.value(0), q.maths(1), x)


@polynomials("make-divisible")
def make_divisible(q: Posed) -> object:
    return root(sp.rem(q.value(1), q.maths(2), x), k)


@polynomials("remainder-by-product")
def remainder_by_product(q: Posed) -> object:
    one, other = (root(q.maths(1)), q.maths(0)), (root(q.maths(3)), q.maths(2))
    return sp.rem(through([one, other, (10, 7), (11, 1)]), q.maths(4), x)


@polynomials("zeros-by-factoring")
def zeros_by_factoring(q: Posed) -> object:
    return roots(q.value())


@polynomials("cubic-with-known-root")
def cubic_with_known_root(q: Posed) -> object:
    others = roots(q.maths())
    others.remove(only(q.numbers))
    return others


@polynomials("sum-or-product")
def sum_or_product(q: Posed) -> object:
    found = sp.real_roots(q.maths().lhs)
    return sum(found) if q.says("sum") else sp.prod(found)


@complex_numbers("subtract", "multiply", "divide", "powers-of-i")
def complex_term(q: Posed) -> object:
    return q.maths()


@complex_numbers("modulus")
def modulus(q: Posed) -> object:
    return abs(complex(q.value()))


@complex_numbers("conjugate-from-plane")
def conjugate_from_plane(q: Posed) -> object:
    number = complex(*only(q.figure["Graph"]["points"])[:2])
    return number + 2 * number.conjugate()


@complex_numbers("argument")
def argument(q: Posed) -> object:
    return math.degrees(cmath.phase(complex(q.value(1)))) % 360


@complex_numbers("complex-roots")
def complex_roots(q: Posed) -> object:
    return roots(q.maths(1))


@complex_numbers("make-real")
def make_real(q: Posed) -> object:
    return only(n for n in range(-30, 31) if complex(q.maths(1).subs(k, n)).imag == 0)


@matrices("from-rule")
def from_rule(q: Posed) -> object:
    entry = read(q.latex(3).partition("=")[2].replace("i", "r"))
    return sp.Matrix(2, 2, lambda row, column: entry.subs({"r": row + 1, "j": column + 1}))


@matrices("combination", "product")
def matrix_term(q: Posed) -> object:
    return q.maths()


@matrices("bakery-order")
def bakery_order(q: Posed) -> object:
    return sp.Matrix(q.table()[1:]) * sp.Matrix(q.numbers)


@matrices("inverse")
def inverse(q: Posed) -> object:
    return q.value().gauss_jordan_solve(sp.eye(2))[0]


@matrices("determinant-of-two", "determinant-of-three")
def determinant(q: Posed) -> object:
    return q.maths().det(method="lu")


@matrices("singular")
def singular(q: Posed) -> object:
    return only(n for n in range(-40, 41) if q.maths(1).subs(k, n).det() == 0)


@matrices("scaled-determinant")
def scaled_determinant(q: Posed) -> object:
    size, factor = q.numerals(1)[0], only(q.numerals(3))
    return (factor * sp.diag(q.value(2), *[1] * (size - 1))).det()
