"""The bank units."""

import math
from itertools import product

import sympy as sp

import figures
from choices import choices_of
from equations import linear
from notation import read
from plots import corners
from posed import Posed, numbers_in
from reckoning import packs
from registry import bank
from solving import first, how_many

check = bank("units")


@check("to-the-smaller-unit")
def to_the_smaller_unit(q: Posed) -> object:
    return q.numbers[0] / (sp.Rational(1, 100) if q.says("centi") else sp.Rational(1, 1000))


@check("hours-to-minutes")
def hours_to_minutes(q: Posed) -> object:
    return linear(lambda minutes: minutes / 60 - q.numbers[0])


@check("square-units")
def square_units(q: Posed) -> object:
    return q.numbers[0] / sp.Rational(1, 100) ** 2


@check("liters-in-a-tank")
def liters_in_a_tank(q: Posed) -> object:
    edges = figures.parts(q.figure)[0].labels.values()
    return 1000 * math.prod(numbers_in(it)[0] / (100 if "cm" in it else 1) for it in edges)


@check("hectares")
def hectares(q: Posed) -> object:
    long, wide, side = q.numbers
    return (long / side) * (wide / side)


@check("feet-and-inches")
def feet_and_inches(q: Posed) -> object:
    feet, inches, per_foot, cm = q.numbers
    return feet * (per_foot * cm) + inches * cm


@check("rain-on-a-roof")
def rain_on_a_roof(q: Posed) -> object:
    mm, long, wide = q.numbers
    return (10 * long) * (10 * wide) * (mm / 100)


@check("story-dose-for-a-dog")
def story_dose_for_a_dog(q: Posed) -> object:
    (dose,), (daily,), (days,), (strength,) = q.table()[1:]
    return choices_of(q, linear(lambda ml: ml * strength / days / daily / q.numbers[1] - dose))


@check("density-of-a-block")
def density_of_a_block(q: Posed) -> object:
    mass, volume = q.numbers
    return linear(lambda density: density * volume - mass)


@check("people-per-area")
def people_per_area(q: Posed) -> object:
    area, people = q.numbers
    return packs(people, area)


@check("energy-of-an-appliance")
def energy_of_an_appliance(q: Posed) -> object:
    watts, minutes, days = q.numbers
    return sum(watts * 60 * minutes for _ in range(days)) / 3_600_000


@check("download-time")
def download_time(q: Posed) -> object:
    size, speed, bits = q.numbers
    return packs(size, speed / bits)


@check("photos-on-a-card")
def photos_on_a_card(q: Posed) -> object:
    card, used, photo, _, factor = q.numbers
    return linear(lambda photos: used + photos * photo / factor - card)


@check("derive-the-unit")
def derive_the_unit(q: Posed) -> object:
    m, s = sp.symbols("m s")
    unit = q.value().subs({"d": m, "t": s, "B": m**2 if q.says("area") else m**3})
    return [it for it in q.choices if read(it.strip("$").replace(r"\mathrm", "")) == unit]


@check("flow-from-the-graph")
def flow_from_the_graph(q: Posed) -> object:
    (_, start), (minutes, end) = corners(q)
    return linear(lambda flow: start + flow * minutes - end)


@check("story-new-lamps")
def story_new_lamps(q: Posed) -> object:
    lamps, hours, days, price = q.numbers
    old, new = (lamps * row[0] * hours * days / 1000 * price for row in q.table()[1:])
    return choices_of(q, old - new)


@check("enlarge-an-area")
def enlarge_an_area(q: Posed) -> object:
    area, factor = q.numbers
    return area * how_many(product(range(factor), repeat=2))


@check("two-factors-at-once")
def two_factors_at_once(q: Posed) -> object:
    return how_many(product(*map(range, q.numbers)))


@check("find-the-scale")
def find_the_scale(q: Posed) -> object:
    km, cm = q.numbers
    return linear(lambda n: cm * n / 100 - km * 1000)


@check("similar-containers")
def similar_containers(q: Posed) -> object:
    small, large = (numbers_in(it.label)[0] for it in figures.items(q.figure, "Dimension"))
    return q.numbers[0] / small**3 * large**3


@check("length-from-the-area")
def length_from_the_area(q: Posed) -> object:
    width, times = map(int, q.numbers)
    return first(lambda it: it * it == times * width * width)


@check("inverse-square")
def inverse_square(q: Posed) -> object:
    near, lux, far = q.numbers
    return linear(lambda it: it * far**2 - lux * near**2)


@check("strength-of-a-beam")
def strength_of_a_beam(q: Posed) -> object:
    load, wide, high, long = q.numbers
    return linear(lambda it: it * long / (wide * high * high) - load)


@check("story-model-reservoir")
def story_model_reservoir(q: Posed) -> object:
    return choices_of(q, q.table()[2][0] * (q.numerals(0)[1] / 10) ** 3)


@check("distance-from-speed")
def distance_from_speed(q: Posed) -> object:
    hours, speed = q.numbers
    return sum(speed for _ in range(hours))


@check("meters-per-second")
def meters_per_second(q: Posed) -> object:
    return q.numbers[0] * 60 * 60 / 1000


@check("minutes-on-the-way")
def minutes_on_the_way(q: Posed) -> object:
    km, speed = q.numbers
    return packs(km, speed / 60)


@check("toward-each-other")
def toward_each_other(q: Posed) -> object:
    one, other, way = (
        numbers_in(it.label)[0] for it in figures.items(q.figure, "Arrow", "Dimension")
    )
    return linear(lambda km: km / one - (way - km) / other)


@check("catch-up")
def catch_up(q: Posed) -> object:
    slow, lead, fast = q.numbers
    return linear(lambda minutes: fast * minutes - slow * (minutes + lead))


@check("train-through-a-tunnel")
def train_through_a_tunnel(q: Posed) -> object:
    train, tunnel, speed = q.numbers
    return linear(lambda seconds: speed * 1000 * seconds / 3600 - train - tunnel)


@check("average-with-a-stop")
def average_with_a_stop(q: Posed) -> object:
    hours, km = corners(q)[-1]
    return linear(lambda speed: speed * hours - km)


@check("story-river-boat")
def story_river_boat(q: Posed) -> object:
    (km,), (boat,), (current,) = q.table()[1:]
    return choices_of(
        q, q.numbers[1] + sum(packs(km, (boat + it) / 60) for it in (current, -current))
    )
