"""Triangles and angles, by measuring the drawing."""

import math

import figures
from choices import choices_worth
from drawn import area, marked, polygons, true_to_labels
from givens import floats, ints
from posed import Posed
from registry import bank

check = bank("triangles")


@check("exterior-angle")
def exterior_angle(q: Posed) -> object:
    return marked(q)


@check("bend-between-parallels")
def bend_between_parallels(q: Posed) -> object:
    return marked(q)


@check("enlarged-triangle")
def enlarged_triangle(q: Posed) -> object:
    return marked(q)


@check("enlarged-photo")
def enlarged_photo(q: Posed) -> object:
    width, height, wider = floats(q)
    return wider * math.tan(math.atan2(height, width))


@check("story-river-width")
def story_river_width(q: Posed) -> object:
    return choices_worth(q, marked(q))


@check("squares-on-sides")
def squares_on_sides(q: Posed) -> object:
    labels = [it.label for it in figures.items(q.figure, "Text")]
    return true_to_labels(list(zip(labels, map(area, polygons(q)[1:]))))["$x$"]


@check("isosceles-height")
def isosceles_height(q: Posed) -> object:
    return marked(q)


@check("story-zip-line")
def story_zip_line(q: Posed) -> object:
    spare = ints(q)[1]
    return choices_worth(q, spare + marked(q, "Cable") + spare)


@check("inscribed-from-central")
def inscribed_from_central(q: Posed) -> object:
    return marked(q)


@check("angle-in-semicircle")
def angle_in_semicircle(q: Posed) -> object:
    return marked(q)


@check("cyclic-quadrilateral")
def cyclic_quadrilateral(q: Posed) -> object:
    return marked(q)


@check("two-tangents")
def two_tangents(q: Posed) -> object:
    return marked(q)


@check("from-the-base-angle")
def from_the_base_angle(q: Posed) -> object:
    return marked(q)


@check("points-round-a-circle")
def points_round_a_circle(q: Posed) -> object:
    return marked(q)
