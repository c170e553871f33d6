"""Areas and perimeters, by measuring the drawing."""

import cmath
import math
import re
from itertools import pairwise, product

import figures
from choices import choices_worth, panels
from drawn import area, marks, outline, polygons, shaded, true_to_labels
from equations import bisected
from givens import floats, ints
from measuring import pi_as_three, ring
from plots import curve
from posed import Posed
from registry import bank
from solving import (
    first,
    how_many,
    only,
)

check = bank("areas")


def rectangle(length: float, width: float) -> list[complex]:
    return [0j, complex(length), complex(length, width), complex(0, width)]


def round_trip(radius: float, degrees: float = 360) -> float:
    """The length of an arc, as the rate at which its sector grows with the radius."""
    return ring(radius + 0.5, radius - 0.5) * degrees / 360


def drawn_outline(q: Posed) -> float:
    true_to_labels(list(marks(q)))
    return outline(only(polygons(q)))


@check("parallelogram")
def parallelogram(q: Posed) -> object:
    return shaded(q)


@check("height-from-area")
def height_from_area(q: Posed) -> object:
    size, base = floats(q)
    return bisected(lambda up: area([0j, complex(base), complex(1, up)]) - size, 0, 99)


@check("sprinkler")
def sprinkler(q: Posed) -> object:
    return pi_as_three(shaded(q))


@check("area-from-circumference")
def area_from_circumference(q: Posed) -> object:
    rim = floats(q)[0]
    return pi_as_three(ring(bisected(lambda r: pi_as_three(round_trip(r)) - rim, 1, 99)))


@check("story-wider-signal")
def story_wider_signal(q: Posed) -> object:
    _, reach, more = floats(q)
    return choices_worth(q, pi_as_three(ring(reach + more, reach)))


@check("floor-area")
def floor_area(q: Posed) -> object:
    return how_many(product(*map(range, ints(q))))


@check("crowd-on-a-square")
def crowd_on_a_square(q: Posed) -> object:
    length, width, dense = floats(q)
    return dense * area(rectangle(length, width))


@check("story-painting-a-wall")
def story_painting_a_wall(q: Posed) -> object:
    coats, cover = ints(q)
    needed = coats * shaded(q)
    return choices_worth(q, first(lambda cans: cans * cover >= needed))


@check("story-swapped-plot")
def story_swapped_plot(q: Posed) -> object:
    return choices_worth(q, shaded(q) / ints(q)[1])


@check("fence-a-rectangle")
def fence_a_rectangle(q: Posed) -> object:
    return drawn_outline(q)


@check("rim-of-a-table")
def rim_of_a_table(q: Posed) -> object:
    return pi_as_three(round_trip(floats(q)[0] / 2))


@check("around-a-corner")
def around_a_corner(q: Posed) -> object:
    return drawn_outline(q)


@check("turns-of-a-wheel")
def turns_of_a_wheel(q: Posed) -> object:
    diameter, meters = floats(q)
    return meters / pi_as_three(round_trip(diameter / 200))


@check("edge-of-a-sector")
def edge_of_a_sector(q: Posed) -> object:
    true_to_labels(list(marks(q)))
    radius, start, end = map(float, only(figures.items(q.figure, "Sector")).numbers)
    return radius + pi_as_three(round_trip(radius, end - start)) + radius


@check("story-running-track")
def story_running_track(q: Posed) -> object:
    true_to_labels(list(marks(q)))
    track = [it for it in figures.items(q.figure) if "Bold" in it.within]
    straight = sum(math.dist(*it.points) for it in track if it.kind == "Segment")
    arcs = [list(map(float, it.numbers)) for it in track if it.kind == "Arc"]
    curved = sum(round_trip(radius, end - start) for radius, start, end in arcs)
    return choices_worth(q, ints(q)[1] * (straight + pi_as_three(curved)))


@check("count-the-squares")
def count_the_squares(q: Posed) -> object:
    return shaded(q)


@check("rectangle-with-hole")
def rectangle_with_hole(q: Posed) -> object:
    return shaded(q)


@check("gable-wall")
def gable_wall(q: Posed) -> object:
    return shaded(q)


@check("corners-left-over")
def corners_left_over(q: Posed) -> object:
    square = area(only(polygons(q)))
    return square - pi_as_three(square - shaded(q))


@check("tilted-triangle")
def tilted_triangle(q: Posed) -> object:
    return shaded(q)


@check("story-stage-floor")
def story_stage_floor(q: Posed) -> object:
    straight = area(only(polygons(q)))
    return choices_worth(q, ints(q)[1] * (straight + pi_as_three(shaded(q) - straight)))


@check("graph-of-perimeter")
def graph_of_perimeter(q: Posed) -> object:
    (corners,) = ints(q)

    def around(side: int) -> float:
        radius = side / (2 * math.sin(math.pi / corners))
        points = [cmath.rect(radius, math.tau * at / corners) for at in range(corners + 1)]
        return sum(abs(end - start) for start, end in pairwise(points))

    return panels(q, lambda it: all(math.isclose(curve(it)(n), around(n)) for n in (1, 2, 3)))


@check("graph-of-area")
def graph_of_area(q: Posed) -> object:
    (given,) = ints(q)

    def fits(panel: Posed) -> bool:
        """A triangle with n times the side is made of rows of 1, 3, 5, … small ones."""
        ((across, up, label),) = panel.figure["Graph"]["points"]
        if [float(it) for it in re.findall(r"\d+", label)] != [across, up]:
            raise ValueError(f"{label} is not where it is drawn")
        areas = {n: given * sum(range(1, 2 * n, 2)) for n in range(1, 5)}
        return areas[across] == up and all(curve(panel)(n) == it for n, it in areas.items())

    return panels(q, fits)
