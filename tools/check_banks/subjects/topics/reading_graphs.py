"""The second route for the bank reading-graphs."""

import re
import statistics
from itertools import pairwise, product

import sympy as sp

from analysis import fitted, slope
from choices import choices_of, choices_saying, panels
from plots import categories, corners, curve, first_figure, path, stretch, values
from posed import Posed
from registry import bank
from solving import first, only, raised, root, x

check = bank("reading-graphs")


def shape(q: Posed) -> str:
    """A sketch in one sign for each of its stretches: + rises, 0 is level, - falls."""
    return "".join("0+-"[sp.sign(slope(it))] for it in pairwise(corners(q)))


def paces(q: Posed) -> list[sp.Expr]:
    return [slope(it) for it in pairwise(corners(q))]


def asked(q: Posed) -> int:
    """The place of the one category that the prompt names."""
    (place,) = (
        n for n, name in enumerate(categories(q)) if re.search(rf"(in|on) {name}", q.prompt)
    )
    return place


def named_choice(q: Posed, place: int) -> list[str]:
    return choices_saying(q, categories(q)[place])


@check("read-a-value")
def read_a_value(q: Posed) -> object:
    return values(q)[asked(q)]


@check("read-the-time")
def read_the_time(q: Posed) -> object:
    return first(lambda minute: path(q)(minute) == only(q.numbers))


@check("temperature-swing")
def temperature_swing(q: Posed) -> object:
    return max(a - b for (_, a), (_, b) in product(corners(q), repeat=2))


@check("time-above")
def time_above(q: Posed) -> object:
    return stretch(q, lambda it: path(q)(it) > only(q.numbers))


@check("time-falling")
def time_falling(q: Posed) -> object:
    return stretch(q, lambda it: path(q)(it + 0.01) < path(q)(it))


@check("between-two-readings")
def between_two_readings(q: Posed) -> object:
    return path(q)(only(q.numbers))


@check("story-river-alert")
def story_river_alert(q: Posed) -> object:
    return choices_of(q, stretch(q, lambda it: path(q)(it) > q.numbers[1]))


@check("story-water-used")
def story_water_used(q: Posed) -> object:
    return choices_of(q, sum(max(path(q)(day) - path(q)(day + 1), 0) for day in range(10)))


@check("steady-rate")
def steady_rate(q: Posed) -> object:
    return path(q)(1) - path(q)(0)


@check("length-of-stop")
def length_of_stop(q: Posed) -> object:
    return stretch(q, lambda it: path(q)(it + 0.01) == path(q)(it))


@check("top-speed")
def top_speed(q: Posed) -> object:
    return max(path(q)(hour + 1) - path(q)(hour) for hour in range(5))


@check("average-speed")
def average_speed(q: Posed) -> object:
    end = corners(q)[-1][0]
    return sum(path(q)(hour + 1) - path(q)(hour) for hour in range(end)) / end


@check("percent-change")
def percent_change(q: Posed) -> object:
    before, after = (it for name, it in zip(categories(q), values(q), strict=True) if q.says(name))
    return root(raised(before, x) - after)


@check("distance-from-speed")
def distance_from_speed(q: Posed) -> object:
    return sum(path(q)(second + 0.5) for second in range(corners(q)[-1][0]))


@check("story-fuel-range")
def story_fuel_range(q: Posed) -> object:
    return choices_of(q, root(fitted(corners(q))(x) - q.numbers[-1]) - corners(q)[-1][0])


@check("story-second-pump")
def story_second_pump(q: Posed) -> object:
    *early, (end, full) = corners(q)
    return choices_of(q, (full - fitted(early)(end)) / (end - early[-1][0]))


@check("where-lines-cross")
def where_lines_cross(q: Posed) -> object:
    return first(lambda n: path(q, 0)(n) == path(q, 1)(n))


@check("gap-on-a-day")
def gap_on_a_day(q: Posed) -> object:
    return values(q, 0)[asked(q)] - values(q, 1)[asked(q)]


@check("widest-gap")
def widest_gap(q: Posed) -> object:
    gaps = [abs(a - b) for a, b in zip(values(q, 0), values(q, 1), strict=True)]
    return named_choice(q, gaps.index(max(gaps)))


@check("time-in-front")
def time_in_front(q: Posed) -> object:
    return stretch(q, lambda it: path(q, 1)(it) > path(q, 0)(it))


@check("cheaper-plan")
def cheaper_plan(q: Posed) -> object:
    return abs(path(q, 0)(only(q.numbers)) - path(q, 1)(only(q.numbers)))


@check("future-meeting")
def future_meeting(q: Posed) -> object:
    return root(fitted(corners(q, 0))(x) - fitted(corners(q, 1))(x))


@check("story-profit-and-loss")
def story_profit_and_loss(q: Posed) -> object:
    return choices_of(q, sum(values(q, 0)) - sum(values(q, 1)))


@check("story-solar-roof")
def story_solar_roof(q: Posed) -> object:
    days = zip(values(q, 0), values(q, 1), strict=True)
    return choices_of(q, q.numbers[-1] * sum(used - min(made, used) for made, used in days))


@check("read-a-bar")
def read_a_bar(q: Posed) -> object:
    return values(q, int(q.says("did B")))[asked(q)]


@check("total-of-a-day")
def total_of_a_day(q: Posed) -> object:
    return values(q, 0)[asked(q)] + values(q, 1)[asked(q)]


@check("overall-lead")
def overall_lead(q: Posed) -> object:
    return sum(a - b for a, b in zip(values(q, 0), values(q, 1), strict=True))


@check("share-of-a-day")
def share_of_a_day(q: Posed) -> object:
    own, other = (values(q, n)[asked(q)] for n in (0, 1))
    return sp.floor(100 * own / (own + other) + sp.Rational(1, 2))


@check("mean-of-a-series")
def mean_of_a_series(q: Posed) -> object:
    return statistics.mean(map(int, values(q, 1)))


@check("fastest-growth")
def fastest_growth(q: Posed) -> object:
    factors = [b / a for a, b in zip(values(q, 0), values(q, 1), strict=True)]
    return named_choice(q, factors.index(max(factors)))


@check("story-ticket-takings")
def story_ticket_takings(q: Posed) -> object:
    price = q.numbers[-1]
    return choices_of(
        q, sum(values(q, 0)[day] * price + values(q, 1)[day] * price / 2 for day in (1, 2))
    )


@check("story-vaccination-goal")
def story_vaccination_goal(q: Posed) -> object:
    group, done = (int(sum(values(q, n))) for n in (0, 1))
    goal = int(q.numbers[-1])
    return choices_of(q, first(lambda more: 100 * (done + more) >= goal * group))


@check("walk-there-and-back")
def walk_there_and_back(q: Posed) -> object:
    return panels(q, lambda it: shape(it) == "+0-")


@check("read-the-trend")
def read_the_trend(q: Posed) -> object:
    return curve(q)(only(q.numbers))


@check("filling-a-vessel")
def filling_a_vessel(q: Posed) -> object:
    below, above = (it["Cylinder"]["r"] for it in first_figure(q).figure["Solid"]["parts"])
    two_stages = panels(q, lambda it: shape(it) == "++")
    fitting = panels(q, lambda it: abs(paces(it)[0] / paces(it)[-1] - (above / below) ** 2) < 1e-3)
    return [it for it in two_stages if it in fitting]


@check("choose-the-tariff")
def choose_the_tariff(q: Posed) -> object:
    wanted = "+0" if q.says("maximum") else "0+" if q.says("further") else "+"
    return panels(
        q, lambda it: shape(it) == wanted and (corners(it)[0][1] > 0) == q.says("a fixed fee")
    )


@check("tell-the-story")
def tell_the_story(q: Posed) -> object:
    before, _, after = paces(q)
    pace = "ran" if abs(after) > before else "walked"
    return choices_saying(q, f"then {pace} {'on' if after > 0 else 'home'}")


@check("trend-reaches-target")
def trend_reaches_target(q: Posed) -> object:
    return first(lambda week: curve(q)(week) >= only(q.numbers) - 1e-6)


@check("story-forgotten-key")
def story_forgotten_key(q: Posed) -> object:
    return panels(q, lambda it: shape(it) == "+-0+" and paces(it)[-1] > paces(it)[0])


@check("story-plastic-bags")
def story_plastic_bags(q: Posed) -> object:
    return choices_of(q, fitted(corners(q))(q.numbers[-1]))
