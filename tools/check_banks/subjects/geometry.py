"""Figures and solids, laid out in coordinates or cut into slices."""

import cmath
import math
from itertools import accumulate, combinations, permutations
from typing import Any

import sympy as sp

from notation import DEGREE, read
from posed import Posed, numbers_in
from registry import bank
from shapes import enclosed, measured
from solving import (
    first,
    how_many,
    integral,
    k,
    only,
    positive_root,
    raised,
    root,
    solution,
    through,
    turning_point,
    x,
    y,
)

triangles = bank("triangles")
areas = bank("areas")
solids = bank("solids")
analytic_geometry = bank("analytic-geometry")


def disc(radius: Any, hole: Any = 0) -> sp.Expr:
    """Ring by ring."""
    return integral(2 * sp.pi * x, hole, radius)


@triangles("third-angle", "hypotenuse")
def labelled_triangle(q: Posed) -> object:
    return measured(q)


@triangles("isosceles-roof")
def isosceles_roof(q: Posed) -> object:
    half = math.radians(only(q.numbers)) / 2
    return math.degrees(math.atan2(math.cos(half), math.sin(half)))


@triangles("sides-from-angle")
def sides_from_angle(q: Posed) -> object:
    angle = only(q.numbers)
    return first(lambda sides: (sides - 2) * 180 == sides * angle, start=3)


@triangles("name-the-polygon")
def name_the_polygon(q: Posed) -> object:
    names = {5: "penta", 6: "hexa", 7: "hepta", 8: "octa", 9: "nona", 10: "deca", 12: "dodeca"}
    diagonals = {n: how_many(combinations(range(n), 2)) - n for n in names}
    angles = {n: 180 * n - 360 for n in names}
    clues = diagonals if q.says("diagonals") else angles
    return only(f"{names[n]}gon" for n in names if clues[n] == only(q.numbers))


@triangles("shadow")
def shadow(q: Posed) -> object:
    pole, short, long = q.numbers
    return through([(0, 0), (short, pole)]).subs(x, long)


@triangles("parallel-segment")
def parallel_segment(q: Posed) -> object:
    near, far, cut = (q.value(place) for place in (7, 8, 9))
    side = sp.Line((0, 0), (near, cut))
    return only(side.intersection(sp.Line((near + far, 0), (near + far, 1)))).y


@triangles("intercepts")
def intercepts(q: Posed) -> object:
    one, other, total = q.numbers
    return min(solution([x + y - total, x * other - y * one]))


@triangles("cable")
def cable(q: Posed) -> object:
    length, distance = q.numbers
    return max(
        it.y for it in sp.Circle((distance, 0), length).intersection(sp.Line((0, 0), (0, 1)))
    )


@triangles("altitude")
def altitude(q: Posed) -> object:
    left, right = q.numbers
    height = positive_root(sp.Matrix([-left, -x]).dot(sp.Matrix([right, -x])))
    return enclosed([(-left, 0), (right, 0), (0, height)])


@areas("right-triangle")
def right_triangle(q: Posed) -> object:
    a, b, c = (only(numbers_in(it)) for it in q.figure["Triangle"]["side_labels"])
    return abs(sp.Triangle(sss=(a, b, c)).area)


@areas("trapezoid")
def trapezoid(q: Posed) -> object:
    long, short, height = q.numbers
    return enclosed([(0, 0), (long, 0), (short + 1, height), (1, height)])


@areas("rhombus")
def rhombus(q: Posed) -> object:
    side, diagonal = q.numbers
    up = positive_root((diagonal / 2) ** 2 + x**2 - side**2)
    return enclosed([(0, 0), (diagonal / 2, -up), (diagonal, 0), (diagonal / 2, up)])


@areas("regular-polygon")
def regular_polygon(q: Posed) -> object:
    sides = 6 if q.says("hexagon") else 3
    steps = [cmath.rect(only(q.numbers) / sides, math.tau * n / sides) for n in range(sides)]
    return enclosed([(corner.real, corner.imag) for corner in accumulate(steps)])


@areas("circle")
def circle(q: Posed) -> object:
    return disc(only(q.numbers) / (2 if q.says("diameter") else 1))


@areas("sector")
def sector(q: Posed) -> object:
    radius, angle = q.numbers
    return integral(angle * DEGREE * x, 0, radius)


@areas("path-around-pond")
def path_around_pond(q: Posed) -> object:
    diameter, width = q.numbers
    return disc(diameter / 2 + width, hole=diameter / 2)


@areas("floor-tiles")
def floor_tiles(q: Posed) -> object:
    length, width, tile = q.numbers
    return length * width / (tile / 100) ** 2


@areas("enlarged-rectangle")
def enlarged_rectangle(q: Posed) -> object:
    longer, wider = q.numbers
    return root(raised(7, longer) * raised(3, wider) - raised(21, x))


@solids("aquarium")
def aquarium(q: Posed) -> object:
    return sp.prod(side / 100 for side in q.numbers) * 1000


@solids("box-surface")
def box_surface(q: Posed) -> object:
    return sum(a * b for a, b in permutations(q.numbers, 2))


@solids("pyramid-volume")
def pyramid_volume(q: Posed) -> object:
    height, base = q.numbers
    return integral(base * (x / height) ** 2, 0, height)


@solids("cylinder-volume")
def cylinder_volume(q: Posed) -> object:
    diameter, height = q.numbers
    return integral(disc(diameter / 2), 0, height)


@solids("cone-from-slant")
def cone_from_slant(q: Posed) -> object:
    radius, slant = q.numbers
    radius /= 2 if q.says("diameter") else 1
    height = math.sqrt((slant - radius) * (slant + radius))
    return math.pi * integral((radius * x / height) ** 2, 0, height)


@solids("sphere-or-half")
def sphere_or_half(q: Posed) -> object:
    radius = only(q.numbers) / (2 if q.says("diameter") else 1)
    low = 0 if q.says("hemisphere") else -radius
    return sp.pi * integral(radius**2 - x**2, low, radius)


@solids("melted-sphere")
def melted_sphere(q: Posed) -> object:
    large, small = (integral(radius**2 - x**2, -radius, radius) for radius in q.numbers)
    return large / small


@solids("fill-cistern")
def fill_cistern(q: Posed) -> object:
    radius, depth, flow = q.numbers
    return (disc(10 * radius) * 10 * depth).subs(sp.pi, q.numerals(0)[0]) / flow


@solids("euler-edges")
def euler_edges(q: Posed) -> object:
    vertices, faces = q.numbers
    # The edges are those of a tree through the vertices, and of one through the faces.
    return (vertices - 1) + (faces - 1)


@solids("euler-from-faces")
def euler_from_faces(q: Posed) -> object:
    triangles, quadrilaterals = q.numbers
    # By Descartes, the angles at the vertices fall short of full turns by 720° in all.
    return root(360 * x - 180 * triangles - 360 * quadrilaterals - 720)


@analytic_geometry("midpoint")
def midpoint(q: Posed) -> object:
    return sp.Segment(q.point(0), q.point(1)).midpoint


@analytic_geometry("drone-distance")
def drone_distance(q: Posed) -> object:
    return math.dist(q.point(0), q.point(1))


@analytic_geometry("line-through-points")
def line_through_points(q: Posed) -> object:
    return y - through([q.point(0), q.point(1)])


@analytic_geometry("perpendicular")
def perpendicular(q: Posed) -> object:
    given = sp.Line(*((n, q.value(1).subs(x, n)) for n in (0, 1)))
    return y - through(given.perpendicular_line(q.point(0)).points)


@analytic_geometry("distance-to-line")
def distance_to_line(q: Posed) -> object:
    (across, up), line = q.point(0), root(q.maths(1), y)
    return sp.sqrt(turning_point((x - across) ** 2 + (line - up) ** 2)[1])


@analytic_geometry("antenna-range")
def antenna_range(q: Posed) -> object:
    return sp.Circle(q.point(0), only(q.numbers)).equation(x, y)


@analytic_geometry("inside-circle")
def inside_circle(q: Posed) -> object:
    circle = q.maths()
    points = {it: dict(zip((x, y), read(it.strip("$")))) for it in q.choices}
    return [it for it, point in points.items() if circle.lhs.subs(point) < circle.rhs]


@analytic_geometry("radius-from-equation")
def radius_from_equation(q: Posed) -> object:
    lowest = turning_point(turning_point(q.maths().lhs, x)[1], y)[1]
    return sp.sqrt(-lowest)


@analytic_geometry("combine-vectors")
def combine_vectors(q: Posed) -> object:
    return only(q.numerals(2)) * sp.Matrix(q.value(0)) - sp.Matrix(q.value(1))


@analytic_geometry("orthogonal-vectors")
def orthogonal_vectors(q: Posed) -> object:
    u, v = sp.Matrix(q.value(1)), sp.Matrix(q.value(2))
    return root(sp.expand(sum(it**2 for it in u + v) - sum(it**2 for it in u - v)), k)
