"""Measures drawings and solids as they are drawn, after testing that their labels are true."""

import cmath
import math
from collections.abc import Iterator

import figures
from measuring import ring, summed, turned
from posed import Posed, numbers_in
from shapes import enclosed


def flat(item: figures.Item) -> list[complex]:
    return [complex(point[0], point[1]) for point in item.points]


def lines(q: Posed, kind: str) -> list[list[complex]]:
    return [flat(it) for it in figures.items(q.figure, kind)]


def polygons(q: Posed) -> list[list[complex]]:
    return lines(q, "Polygon")


def dots(q: Posed) -> dict[str, complex]:
    return {it.label: flat(it)[0] for it in figures.items(q.figure, "Dot")}


def circles(q: Posed) -> list[tuple[complex, float]]:
    return [(flat(it)[0], float(it.numbers[0])) for it in figures.items(q.figure, "Circle")]


def area(corners: list[complex]) -> float:
    return float(enclosed([(it.real, it.imag) for it in corners]))


def outline(corners: list[complex]) -> float:
    return sum(abs(a - b) for a, b in zip(corners, corners[1:] + corners[:1]))


def opening(item: figures.Item) -> float:
    one, corner, other = flat(item)
    return abs(math.degrees(cmath.phase((one - corner) / (other - corner))))


def marks(q: Posed) -> Iterator[tuple[str, float]]:
    """Each label of a length or an angle, with the size that is drawn."""
    for it in figures.items(q.figure, "Angle"):
        yield it.label, opening(it)
    for it in figures.items(q.figure, "Right"):
        yield "90", opening(it)
    for it in figures.items(q.figure, "Segment", "Length", "Dimension"):
        yield it.label, math.dist(it.points[0], it.points[-1])


def true_to_labels(sizes: list[tuple[str, float]]) -> dict[str, float]:
    for label, size in sizes:
        if any(abs(stated - size) > 1e-6 for stated in numbers_in(label)):
            raise ValueError(f"{label} is drawn as {size}")
    return dict(sizes)


def marked(q: Posed, unknown: str = "$x$") -> float:
    return true_to_labels(list(marks(q)))[unknown]


def covered(item: figures.Item) -> float:
    if item.kind == "Polygon":
        return area(flat(item))
    radius, *ends = map(float, item.numbers)
    return ring(radius) * ((ends[1] - ends[0]) / 360 if item.kind == "Sector" else 1)


def shaded(q: Posed) -> float:
    """The shaded shapes must not overlap, and their holes must lie within them."""
    true_to_labels(list(marks(q)))
    signs = {"Shaded": 1, "Hole": -1}
    return sum(
        signs.get(way, 0) * covered(it)
        for it in figures.items(q.figure)
        for way in it.within
        if way in signs
    )


def solid_parts(q: Posed) -> list[figures.Part]:
    found = figures.parts(q.figure)
    for part in found:
        size = {name: float(it) for name, it in part.sizes.items()}
        names = {"radius": "r", "height": "h", "edge": "a", "top_radius": "top", "top_edge": "top"}
        drawn = {label: size.get(name, 0) for label, name in names.items()} | size
        drawn |= {"diameter": 2 * size.get("r", 0), "length": size.get("depth", 0)}
        foot = size.get("r", size.get("a", 0) / 2) - size.get("top", 0)
        drawn["slant"] = math.hypot(foot, size.get("h", 0))
        sides = enumerate(zip(part.front, part.front[1:] + part.front[:1]))
        drawn |= {str(at): math.dist(*ends) for at, ends in sides}
        true_to_labels([(label, drawn[name]) for name, label in part.labels.items()])
    return found


def part_volume(part: figures.Part) -> float:
    size = {name: float(it) for name, it in part.sizes.items()}
    r, h, top = size.get("r", 0), size.get("h", 0), size.get("top", 0)
    match part.kind:
        case "Cuboid":
            return size["width"] * size["depth"] * size["height"]
        case "Block":
            return float(figures.polygon_area(part.front)) * size["depth"]
        case "Cylinder":
            return turned(lambda _: r, 0, h)
        case "Cone":
            return turned(lambda up: r + (top - r) * up / h, 0, h)
        case "Sphere" | "Dome" | "Bowl":
            return turned(lambda up: math.sqrt(r * r - up * up), -r * (part.kind == "Sphere"), r)
        case "Pyramid" if size["n"] == 4:
            return summed(lambda up: (size["a"] + (top - size["a"]) * up / h) ** 2, 0, h)
    raise ValueError(f"no slices for {part.kind}")


def volume(q: Posed) -> float:
    return sum(map(part_volume, solid_parts(q)))


def sizes(q: Posed) -> dict[str, float]:
    """Of a solid of one part."""
    (part,) = solid_parts(q)
    return {name: float(it) for name, it in part.sizes.items()}
