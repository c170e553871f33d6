"""Spatial reasoning, by rolling cubes, counting cells and moving points."""

import cmath
import math
import re
from collections import Counter
from fractions import Fraction
from itertools import accumulate, pairwise, permutations, product

import figures
from choices import choices_saying, choices_worth
from drawn import (
    area,
    dots,
    flat,
    marked,
    marks,
    outline,
    polygons,
    sizes,
    true_to_labels,
)
from givens import ints
from measuring import pi_as_three, ring
from posed import Posed, numbers_in
from registry import bank
from solving import (
    how_many,
    only,
    root,
    through,
    x,
)

check = bank("spatial-reasoning")

Cell = tuple[int, int]


def folded(net: figures.Figure) -> dict[Cell, int]:
    """The face of a die that lands on each square as it rolls; opposite faces differ in sign."""
    cells = figures.squares(net)
    dice = {min(cells): (1, 2, 3)}
    for _ in cells:
        for (row, column), (down, east, south) in list(dice.items()):
            rolls = {
                (row, column + 1): (east, -down, south),
                (row, column - 1): (-east, down, south),
                (row + 1, column): (south, east, -down),
                (row - 1, column): (-south, east, down),
            }
            dice = {cell: die for cell, die in rolls.items() if cell in cells} | dice
    return {cell: die[0] for cell, die in dice.items()}


def opposites(q: Posed) -> dict[str, str]:
    labels = {face: figures.squares(q.figure)[cell] for cell, face in folded(q.figure).items()}
    return {label: labels[-face] for face, label in labels.items()}


def blocks(figure: figures.Figure) -> set[tuple[int, int, int]]:
    """To the right, to the back, and up."""
    rows = enumerate(figures.cubes(figure)[::-1])
    return {(x, y, z) for y, row in rows for x, pile in enumerate(row) for z in range(pile)}


def shape_of(figure: figures.Figure) -> list[complex]:
    return flat(only(figures.items(figure, "Polygon")))


def cells_of(corners: list[complex]) -> set[Cell]:
    """The unit squares within an outline, counted from its lower left."""
    low = complex(min(it.real for it in corners), min(it.imag for it in corners))
    sides = list(pairwise(it - low for it in [*corners, corners[0]]))

    def inside(middle: complex) -> bool:
        return abs(sum(cmath.phase((b - middle) / (a - middle)) for a, b in sides)) > 1

    return {(x, y) for x, y in product(range(6), repeat=2) if inside(complex(x + 0.5, y + 0.5))}


def panels_showing(q: Posed, cells: set[Cell]) -> list[str]:
    return figures.panels_that(q.figure, lambda panel: cells_of(shape_of(panel)) == cells)


def swept(q: Posed) -> float:
    """By Pappus, for the polygon turning about the upright axis through the origin."""
    true_to_labels(list(marks(q)))
    corners = only(polygons(q))
    sides = pairwise([*corners, corners[0]])
    return math.tau * abs(sum((a + b).real * (a.conjugate() * b).imag for a, b in sides)) / 6


def strokes(points: list[figures.Point]) -> set[frozenset[figures.Point]]:
    """A path seen from above."""
    return {frozenset((a[:2], b[:2])) for a, b in pairwise(points) if a[:2] != b[:2]}


@check("solid-from-net")
def solid_from_net(q: Posed) -> object:
    part = only(figures.parts(q.figure))
    base = {3: "Triangular", 4: "Square", 5: "Pentagonal"}[int(part.sizes["n"])]
    return [f"{base} {part.kind.lower()}"]


@check("opposite-face")
def opposite_face(q: Posed) -> object:
    return int(opposites(q)[str(only(ints(q)))])


@check("which-net")
def which_net(q: Posed) -> object:
    return figures.panels_that(q.figure, lambda net: len(set(folded(net).values())) == 6)


@check("equal-sums")
def equal_sums(q: Posed) -> object:
    return only(ints(q)) - int(opposites(q)["$x$"])


@check("open-box-from-net")
def open_box_from_net(q: Posed) -> object:
    true_to_labels(list(marks(q)))
    sheet, bottom = polygons(q)
    return area(bottom) * (area(sheet) - area(bottom)) / outline(bottom)


@check("ant-on-a-box")
def ant_on_a_box(q: Posed) -> object:
    return min(abs(complex(a, b + c)) for a, b, c in permutations(sizes(q).values()))


@check("story-sheet-for-a-tube")
def story_sheet_for_a_tube(q: Posed) -> object:
    size = sizes(q)
    sheet = [round(pi_as_three(math.tau * size["r"])), round(size["h"] + 2 * (2 * size["r"]))]
    return [it for it in q.choices if numbers_in(it) == sheet]


@check("count-the-cubes")
def count_the_cubes(q: Posed) -> object:
    return len(blocks(q.figure))


@check("top-view")
def top_view(q: Posed) -> object:
    plan = {(x, y) for x, y, _ in blocks(figures.beside(q.figure)[0])}
    right, back = map(max, zip(*plan))
    return panels_showing(
        q, {(right - x, back - y) for x, y in plan} if q.says("at the top") else plan
    )


@check("side-view")
def side_view(q: Posed) -> object:
    there = blocks(figures.beside(q.figure)[0])
    turns = only(n for n, side in enumerate(("front", "left", "behind", "right")) if q.says(side))
    seen = {(round((complex(x, y) * 1j**turns).real), z) for x, y, z in there}
    start = min(across for across, _ in seen)
    return panels_showing(q, {(across - start, up) for across, up in seen})


@check("complete-the-block")
def complete_the_block(q: Posed) -> object:
    there = blocks(q.figure)
    return len(set(product(*(range(max(way) + 1) for way in zip(*there)))) - there)


@check("painted-block")
def painted_block(q: Posed) -> object:
    edges = [int(it) for it in sizes(q).values()]
    cubes = product(*map(range, edges))
    painted = Counter(sum(at in (0, edge - 1) for at, edge in zip(it, edges)) for it in cubes)
    return painted[2 if q.says("two painted") else 1]


@check("story-drone-from-above")
def story_drone_from_above(q: Posed) -> object:
    trace = strokes(only(figures.items(figures.beside(q.figure)[0], "Segment")).points)
    return figures.panels_that(
        q.figure, lambda it: strokes(only(figures.items(it, "Segment")).points) == trace
    )


@check("spun-shape")
def spun_shape(q: Posed) -> object:
    _, foot, head, _ = shape_of(figures.beside(q.figure)[0])

    def fits(panel: figures.Figure) -> bool:
        part = only(figures.parts(panel))
        top = part.sizes["r"] if part.kind == "Cylinder" else part.sizes.get("top", 0)
        return bool(part.sizes["r"] == foot.real and top == head.real)

    return figures.panels_that(q.figure, fits)


@check("shape-of-a-cut")
def shape_of_a_cut(q: Posed) -> object:
    size = sizes(q)
    top = size["r"] if q.says("cylinder") else size.get("top", 0)
    upright = {size["r"]: "Rectangle", 0: "Triangle"}.get(top, "Trapezoid")
    return choices_saying(q, upright if q.says("axis") else "Circle")


@check("spun-triangle")
def spun_triangle(q: Posed) -> object:
    return swept(q)


@check("diagonal-cut")
def diagonal_cut(q: Posed) -> object:
    sizes(q)
    corner, along, _, above = only(figures.items(q.figure, "Polygon")).points
    return math.dist(corner, along) * math.dist(corner, above)


@check("slice-of-a-ball")
def slice_of_a_ball(q: Posed) -> object:
    return ring(marked(q, "") / 2)


@check("level-cut-of-a-pyramid")
def level_cut_of_a_pyramid(q: Posed) -> object:
    size = sizes(q)
    side = through([(0, int(size["a"])), (int(size["h"]), 0)]).subs(x, only(ints(q)))
    return side**2


@check("story-machined-sleeve")
def story_machined_sleeve(q: Posed) -> object:
    return choices_worth(q, pi_as_three(swept(q)))


@check("mirror-a-point")
def mirror_a_point(q: Posed) -> object:
    mirror = 1j if q.latex(1) == "y" else 1
    image = (dots(q)["$P$"] / mirror).conjugate() * mirror
    return image.real, image.imag


@check("along-the-streets")
def along_the_streets(q: Posed) -> object:
    here, goal, walked = dots(q)["$A$"], dots(q)["$B$"], 0
    while here != goal:
        here = min((here + 1j**n for n in range(4)), key=lambda it: abs(it - goal))
        walked += only(ints(q))
    return walked


@check("turned-shape")
def turned_shape(q: Posed) -> object:
    turn = 1j if q.says("counterclockwise") else -1j
    return panels_showing(q, cells_of([it * turn for it in shape_of(figures.beside(q.figure)[0])]))


@check("robot-route")
def robot_route(q: Posed) -> object:
    turns = [{"left": 1j, "right": -1j}[it] for it in re.findall(r"turns (\w+)", q.prompt)]
    headings = accumulate(turns, lambda heading, turn: heading * turn, initial=1j)
    end = sum(heading * steps for heading, steps in zip(headings, ints(q)))
    return end.real, end.imag


@check("gap-between-tiles")
def gap_between_tiles(q: Posed) -> object:
    gap = sum(Fraction(360, sides) for sides in ints(q))
    return marked(q) if math.isclose(marked(q), gap) else None


@check("turn-about-a-point")
def turn_about_a_point(q: Posed) -> object:
    center, point = dots(q)["$M$"], dots(q)["$P$"]
    image = center + (point - center) * (1j if q.says("counterclockwise") else -1j)
    return image.real, image.imag


@check("story-past-the-bakery")
def story_past_the_bakery(q: Posed) -> object:
    home, bakery, school = (dots(q)[f"${it}$"] for it in "APB")
    steps = round((school - home).real + (school - home).imag)
    walks = (list(accumulate(it, initial=home)) for it in product((1 + 0j, 1j), repeat=steps))
    return choices_worth(q, how_many(it for it in walks if bakery in it and it[-1] == school))


@check("stretched-parallel")
def stretched_parallel(q: Posed) -> object:
    _, on_globe, on_map = q.numbers
    return root(on_globe * x - on_map)


@check("island-on-a-map")
def island_on_a_map(q: Posed) -> object:
    covered, latitude, cosine = q.numbers
    if abs(math.cos(math.radians(latitude)) - cosine) > 0.01:
        raise ValueError(f"{cosine} is not the cosine of {latitude}°")
    width, height = covered / cosine, 1 / cosine
    return width * height
