"""What a student reads off a chart or a graph, as SymPy numbers and functions."""

import re
from dataclasses import replace

import sympy as sp

import figures
from analysis import Function, Point, function, joined, rational
from notation import read
from posed import Posed, numbers_in


def first_figure(q: Posed) -> Posed:
    return replace(q, figure=figures.beside(q.figure)[0])


def function_of(formula: str) -> Function:
    """Of a curve's formula, which is in key notation."""
    term = re.sub(r"abs\(([^()]*)\)", r"(\\vert \1\\vert )", formula)
    return function(read(re.sub("cos|log", r"\\\g<0>", term)))


def curves(figure: figures.Figure) -> list[Function]:
    """Of a graph or a chart, in the order of drawing."""
    if "Chart" in figure:
        return [function_of(it.formula) for it in figures.series(figure) if it.formula]
    drawn = [it.formulas[0] for it in figures.items(figure, "Curve", "Piece")]
    return [function_of(it) for it in figure["Graph"].get("curves", []) + drawn]


def curve(q: Posed, place: int = 0) -> Function:
    return curves(q.figure)[place]


def dots(q: Posed) -> list[tuple[int, int]]:
    return [(round(across), round(up)) for across, up, _ in q.figure["Graph"]["points"]]


def marks(q: Posed, kind: str) -> list[Point]:
    """The points of all the items of one kind in a graph."""
    points = (point for it in figures.items(q.figure, kind) for point in it.points)
    return [(rational(across), rational(up)) for across, up in points]


def corners(q: Posed, place: int = 0) -> list[Point]:
    points = figures.series(q.figure)[place].points
    return [(rational(across), rational(up)) for across, up in points]


def path(q: Posed, place: int = 0) -> Function:
    return joined(corners(q, place))


def stretch(q: Posed, holds: Function) -> sp.Rational:
    """How much of a chart's horizontal axis meets a condition, counted in steps of its grid."""
    start, end, step = map(rational, q.figure["Chart"]["x"])
    middles = (start + step * (n + sp.S.Half) for n in range((end - start) / step))
    return step * sum(1 for it in middles if holds(it))


def values(q: Posed, place: int = 0) -> list[sp.Rational]:
    return [rational(it) for it in figures.series(q.figure)[place].values.values()]


def categories(q: Posed) -> list[str]:
    return list(q.figure["Chart"]["categories"])


def classes(q: Posed) -> list[tuple[sp.Rational, ...]]:
    return [tuple(map(rational, it)) for it in figures.histogram(q.figure)]


def boxes(q: Posed) -> list[list[sp.Rational]]:
    return [list(map(rational, it)) for it in figures.boxes(q.figure).values()]


def sectors(q: Posed) -> dict[str, sp.Rational]:
    """The share of each sector as drawn, which a percentage on it must state."""
    shares = {}
    for name, (share, label) in figures.pie(q.figure).items():
        shares[name] = rational(share)
        if any(it != 100 * shares[name] for it in numbers_in(label)):
            raise ValueError(f"{label} is drawn as {share}")
    return shares


def slice_labels(q: Posed) -> list[sp.Expr]:
    return [it for _, label in figures.pie(q.figure).values() for it in numbers_in(label)]
