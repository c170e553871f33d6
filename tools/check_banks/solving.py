"""General ways to an answer, which know no school formula."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

import sympy as sp

x, y, z, k, t = sp.symbols("x y z k t")


def only(candidates: Iterable[Any]) -> Any:
    """Fails unless the problem has exactly one answer."""
    (single,) = candidates
    return single


def roots(equation: Any, unknown: sp.Symbol = x) -> list[sp.Expr]:
    """The complex roots of an equation between polynomials or their quotients."""
    zero = equation.lhs - equation.rhs if isinstance(equation, sp.Eq) else equation
    return list(sp.roots(sp.numer(sp.together(zero)), unknown))


def root(equation: Any, unknown: sp.Symbol = x) -> sp.Expr:
    return only(roots(equation, unknown))


def positive_root(equation: Any) -> sp.Expr:
    return only(it for it in roots(equation) if it.is_positive)


def tried(equation: sp.Eq, candidates: Iterable[Any]) -> list[Any]:
    """The candidates that satisfy an equation in which every part has a real value."""
    zero = equation.lhs - equation.rhs
    parts = sp.lambdify(x, [zero], "math")

    def fits(candidate: Any) -> bool:
        try:
            return abs(parts(float(candidate))[0]) < 1e-10
        except (ValueError, OverflowError):
            return False

    return [it for it in candidates if fits(it)]


def solution(equations: list[Any], unknowns: tuple[sp.Symbol, ...] = (x, y)) -> tuple[Any, ...]:
    return tuple(only(sp.linsolve(equations, *unknowns)))


def where(condition: Any) -> sp.Set:
    parts = condition.args if isinstance(condition, sp.And) else [condition]
    return sp.Intersection(*(sp.solveset(part, x, sp.S.Reals) for part in parts))


def first(test: Callable[[int], Any], start: int = 0) -> int:
    return next(n for n in count(start) if test(n) or n > 100_000)


def repeated(step: Callable[[Any], Any], value: Any, times: Any) -> Any:
    for _ in range(int(times)):
        value = step(value)
    return value


def through(points: Iterable[Any]) -> sp.Expr:
    """The polynomial of least degree through the points."""
    return sp.expand(sp.interpolate([tuple(point) for point in points], x))


def turning_point(term: sp.Expr, unknown: sp.Symbol = x) -> tuple[sp.Expr, sp.Expr]:
    place = root(term.diff(unknown), unknown)
    return place, term.subs(unknown, place)


def integral(term: Any, low: Any, high: Any, unknown: sp.Symbol = x) -> sp.Expr:
    primitive = sp.Poly(term, unknown).integrate()
    return primitive.eval(high) - primitive.eval(low)


def how_many(items: Iterable[Any]) -> int:
    return sum(1 for _ in items)


def share(outcomes: Iterable[Any], event: Callable[[Any], Any]) -> sp.Rational:
    """The probability of an event among equally likely outcomes."""
    hits = [bool(event(outcome)) for outcome in outcomes]
    return sp.Rational(sum(hits), len(hits))


def raised(amount: Any, percent: Any) -> Any:
    return amount + amount * percent / 100
