"""The bank sets."""

import sympy as sp

from choices import choices_of
from diagrams import marked_set, regions, regions_of, shaded
from posed import Posed
from registry import bank
from solving import how_many, raised

check = bank("sets")


@check("read-the-diagram")
def read_the_diagram(q: Posed) -> object:
    return {n for name, members in regions(q).items() if "B" not in name for n in members}


@check("shaded-region")
def shaded_region(q: Posed) -> object:
    return [it for it in q.choices if regions_of(it) == shaded(q)]


@check("count-one-circle")
def count_one_circle(q: Posed) -> object:
    return sum(sum(count) for name, count in regions(q).items() if "A" in name)


@check("story-language-courses")
def story_language_courses(q: Posed) -> object:
    return choices_of(q, sum(sum(count) for name, count in regions(q).items() if len(name) >= 2))


@check("read-an-interval")
def read_an_interval(q: Posed) -> object:
    return marked_set(q)


@check("integers-in-an-interval")
def integers_in_an_interval(q: Posed) -> object:
    low, high = q.numerals(1)
    return how_many(n for n in range(-30, 30) if int(low) <= n < int(high))


@check("outside-the-ray")
def outside_the_ray(q: Posed) -> object:
    return sp.S.Reals - marked_set(q)


@check("within-tolerance")
def within_tolerance(q: Posed) -> object:
    mass, percent = q.numbers
    return sp.Interval(raised(mass, -percent), raised(mass, percent))
