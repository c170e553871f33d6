"""Matrices and determinants."""

import re

import sympy as sp

import figures
from choices import choices_of
from givens import cells
from notation import read
from plots import dots
from posed import Posed
from registry import bank
from solving import only

checks = bank("matrices")


@checks("read-entry")
def read_entry(q: Posed) -> object:
    row, column = map(int, re.findall(r"\d", q.latex(0)))
    return q.maths(1)[row - 1, column - 1]


@checks("add-transpose")
def add_transpose(q: Posed) -> object:
    return q.value(-1) + q.value(-1).T


@checks("matrix-equation")
def matrix_equation(q: Posed) -> object:
    factor, known, total = re.split(r"X \+|=", q.latex(1))
    return (read(total) - read(known)) / read(factor)


@checks("story-bike-stations")
def bike_stations(q: Posed) -> object:
    station, rides = "ABC".index(q.prompt.rpartition("station ")[2][0]), cells(q)
    return choices_of(q, sum(rides[other][station] - rides[station][other] for other in range(3)))


@checks("row-times-column")
def row_times_column(q: Posed) -> object:
    return only(q.maths())


@checks("size-of-product")
def size_of_product(q: Posed) -> object:
    product = sp.ones(*q.numerals(1)) * sp.ones(*q.numerals(3))
    return [it for it in q.choices if tuple(map(int, re.findall(r"\d", it))) == product.shape]


@checks("move-a-point")
def move_a_point(q: Posed) -> object:
    return list(q.maths(0) * sp.Matrix(only(dots(q))))


@checks("story-changing-habits")
def changing_habits(q: Posed) -> object:
    return choices_of(q, (sp.Matrix(cells(q)) * sp.Matrix(q.numbers[1:]))[0])


@checks("triangular-determinant")
def triangular_determinant(q: Posed) -> object:
    return q.maths().det(method="berkowitz")


@checks("parallelogram-area")
def parallelogram_area(q: Posed) -> object:
    return sp.Rational(figures.polygon_area(only(figures.items(q.figure, "Polygon")).points))
