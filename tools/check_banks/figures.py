"""Typed readers of the figures in `bank sample --json`. Each takes `Posed.figure`, or a panel.

Numbers are fractions; an irrational one is correct to about twelve digits. `If` and `OneOf` are
already decided, and named points are already put in.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from posed import numbers_in
from shapes import enclosed

Figure = dict[str, Any]
Point = tuple[Fraction, ...]
NUMERALS = ("I", "II", "III", "IV", "V", "VI")
LABELLED = ("Segment", "Arrow", "Length", "Dimension", "Angle", "Dot", "Ring", "Text")


def exact(number: float) -> Fraction:
    return Fraction(number).limit_denominator(10**6)


def points_of(points: list[list[float]]) -> list[Point]:
    return [tuple(map(exact, point)) for point in points]


def stated(label: str) -> Fraction:
    """The one number that a label shows."""
    (number,) = numbers_in(label)
    return Fraction(int(number.p), int(number.q))


def panels(figure: Figure) -> dict[str, Figure]:
    """By numeral, also where the panels stand beside another figure."""
    (found,) = [it for it in figure.get("Beside", [figure]) if "Panels" in it]
    return dict(zip(NUMERALS, found["Panels"]))


def panels_that(figure: Figure, fit: Callable[[Figure], bool]) -> list[str]:
    """The right choices, as a check returns them."""
    return [numeral for numeral, panel in panels(figure).items() if fit(panel)]


def beside(figure: Figure) -> list[Figure]:
    return list(figure["Beside"])


@dataclass(frozen=True)
class Series:
    kind: str
    name: str
    values: dict[str, Fraction]  # Of a Line or Columns, by category.
    points: list[Point]  # Of a Path or Dots.
    formula: str  # Of a Curve, in key notation.

    def at(self, place: Any) -> Fraction:
        """The height of a Path."""
        x = Fraction(str(place))
        for (x0, y0), (x1, y1) in zip(self.points, self.points[1:]):
            if x0 <= x <= x1 and x0 < x1:
                return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        raise ValueError(f"{self.name} does not reach {x}")


def series(figure: Figure) -> list[Series]:
    chart, found = figure["Chart"], []
    for entry in chart["series"]:
        ((kind, (name, data)),) = entry.items()
        heights = map(exact, data) if kind in ("Line", "Columns") else []
        points = points_of(data) if kind in ("Path", "Dots") else []
        values = dict(zip(chart["categories"], heights))
        found.append(Series(kind, name, values, points, data if kind == "Curve" else ""))
    return found


def histogram(figure: Figure) -> list[tuple[Fraction, Fraction, Fraction]]:
    """Each class: from, to, count."""
    chart = figure["Histogram"]
    start, width = exact(chart["from"]), exact(chart["width"])
    counts = enumerate(map(exact, chart["counts"]))
    return [(start + at * width, start + (at + 1) * width, count) for at, count in counts]


def pie(figure: Figure) -> dict[str, tuple[Fraction, str]]:
    """By name: the share of the circle, and the label."""
    slices = figure["Pie"]["slices"]
    whole = sum(exact(size) for _, size, _ in slices)
    return {name: (exact(size) / whole, label) for name, size, label in slices}


def boxes(figure: Figure) -> dict[str, list[Fraction]]:
    """By name: least, first quartile, median, third quartile, greatest."""
    return {name: list(map(exact, five)) for name, five in figure["Boxes"]["boxes"]}


@dataclass(frozen=True)
class Item:
    kind: str
    points: list[Point]
    numbers: list[Fraction]  # Radius and angles, ticks, or the ends of a Piece or an Area.
    formulas: list[str]
    label: str
    within: tuple[str, ...]  # Of Dashed, Bold, Shaded, Hatched, and Hole for a second list.


def _items(entries: list[dict[str, Any]], within: tuple[str, ...]) -> Iterator[Item]:
    for entry in entries:
        ((kind, data),) = entry.items()
        if kind in ("Dashed", "Bold"):
            yield from _items(data, (*within, kind))
        elif kind in ("Shaded", "Hatched"):
            yield from _items(data[0], (*within, kind))
            yield from _items(data[1], (*within, "Hole"))
        else:
            fields = [data] if kind in ("Polygon", "Right") else data
            texts = [it for it in fields if isinstance(it, str)]
            label = texts.pop() if kind in (*LABELLED, "Curve", "Piece") else ""
            points = points_of(fields[0]) if isinstance(fields[0], list) else []
            numbers = [exact(it) for it in fields if isinstance(it, (int, float))]
            yield Item(kind, points, numbers, texts, label, within)


def items(figure: Figure, *kinds: str) -> list[Item]:
    """What a Plane, a Graph or a Solid has under `draw`; only these kinds, if any are named."""
    (body,) = figure.values()
    return [it for it in _items(body.get("draw", []), ()) if not kinds or it.kind in kinds]


def named(figure: Figure) -> dict[str, Point]:
    """The named points of a Plane or a Solid."""
    (body,) = figure.values()
    return {name: points_of(points)[0] for name, points in body["points"].items()}


def polygon_area(corners: list[Point]) -> Fraction:
    return Fraction(enclosed([(it[0], it[1]) for it in corners]))


@dataclass(frozen=True)
class Part:
    kind: str
    sizes: dict[str, Fraction]  # By field; a Cuboid has width, depth and height.
    labels: dict[str, str]  # The same, and a Block's sides as "0", "1", …; none is empty.
    front: list[Point]  # Of a Block.


def parts(figure: Figure) -> list[Part]:
    """Of a Solid, from the bottom up, or the one of a Net."""
    found = []
    for entry in [figure["Net"]] if "Net" in figure else figure["Solid"]["parts"]:
        ((kind, data),) = entry.items()
        ways = ("width", "depth", "height")
        sizes = {name: it for name, it in data.items() if isinstance(it, (int, float))}
        labels = {name: it for name, it in data.items() if isinstance(it, str)}
        sizes |= dict(zip(ways, data.get("size", [])))
        labels |= dict(zip(ways, data.get("labels", [])))
        labels |= {str(at): it for at, it in enumerate(data.get("sides", []))}
        measures = {name: exact(it) for name, it in sizes.items()}
        shown = {name: it for name, it in labels.items() if it}
        found.append(Part(kind, measures, shown, points_of(data.get("front", []))))
    return found


def cubes(figure: Figure) -> list[list[int]]:
    """The heights of the piles, the back row first."""
    return [[int(height) for height in row] for row in figure["Cubes"]]


def squares(figure: Figure) -> dict[tuple[int, int], str]:
    """By row and column, without the gaps."""
    rows = enumerate(row.split() for row in figure["Squares"])
    return {(y, x): it for y, row in rows for x, it in enumerate(row) if it != "."}


def tree_paths(figure: Figure) -> list[list[tuple[str, str]]]:
    """Each way from the root to a leaf, as the end and the label of each branch."""

    def ways(branches: list[Any]) -> list[list[tuple[str, str]]]:
        found = [[(end, label), *rest] for end, label, more in branches for rest in ways(more)]
        return found or [[]]

    return ways(figure["Tree"])


def venn(figure: Figure) -> tuple[dict[str, str], set[str]]:
    """The label of each region, and the shaded regions."""
    return dict(figure["Venn"]["regions"]), set(figure["Venn"]["shaded"])


def number_line(figure: Figure) -> list[tuple[str, list[Fraction], str]]:
    """Each mark: its kind, its places, its label."""
    marks = [next(iter(mark.items())) for mark in figure["NumberLine"]["marks"]]
    return [(kind, list(map(exact, data[:-1])), data[-1]) for kind, data in marks]


def flow(figure: Figure) -> list[tuple[str, list[str]]]:
    """Each box: Step, If or While, with its texts."""
    steps = [next(iter(step.items())) for step in figure["Flow"]]
    return [(kind, [texts] if isinstance(texts, str) else texts) for kind, texts in steps]
