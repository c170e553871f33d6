"""The second route for the bank statistics."""

import re
import statistics
from itertools import pairwise, product

import sympy as sp

from choices import choices_of, choices_saying, choices_that, panels
from givens import formula
from plots import boxes, classes, corners, curve, sectors, values
from posed import Posed, numbers_in
from registry import bank
from solving import first, how_many, only, raised, root, x

check = bank("statistics")


def midpoints(q: Posed) -> list[sp.Expr]:
    """One value for each student of a histogram, in the middle of their class."""
    return [(low + high) / 2 for low, high, count in classes(q) for _ in range(count)]


def correlation(q: Posed) -> float:
    return statistics.correlation(*zip(*[map(float, it) for it in corners(q)], strict=True))


@check("mode")
def mode(q: Posed) -> object:
    return only(statistics.multimode(q.numbers))


@check("story-weighted-score")
def story_weighted_score(q: Posed) -> object:
    _, *done, (weight,) = q.table()
    scores = [int(score) for times, score in done for _ in range(times)]
    target = int(q.numbers[-1])
    return choices_of(
        q, first(lambda n: sum(scores + [n] * weight) >= target * (len(scores) + weight))
    )


@check("range-of-list")
def range_of_list(q: Posed) -> object:
    return max(a - b for a, b in product(q.numbers, repeat=2))


@check("standard-deviation")
def standard_deviation(q: Posed) -> object:
    return round(statistics.pstdev(map(int, q.numbers)), 1)


@check("story-steadiest-archer")
def story_steadiest_archer(q: Posed) -> object:
    rows = zip(q.figure["Table"][1:], q.table()[1:], strict=True)
    return [min((spread, row[0]) for row, (mean, spread) in rows if mean >= q.numbers[-1])[1]]


@check("missing-slice")
def missing_slice(q: Posed) -> object:
    return 100 * sectors(q)["Bike"]


@check("relative-frequency")
def relative_frequency(q: Posed) -> object:
    counts = {name.lower(): int(count) for name, count in q.figure["Table"][1:]}
    return 100 * only(n for name, n in counts.items() if q.says(name)) / sum(counts.values())


@check("story-recycling")
def story_recycling(q: Posed) -> object:
    shares = sectors(q)
    return choices_of(q, q.numbers[-1] / shares["Paper"] * (shares["Plastic"] + shares["Metal"]))


@check("read-a-class")
def read_a_class(q: Posed) -> object:
    low, high = q.numbers
    return how_many(it for it in midpoints(q) if low < it < high)


@check("at-least")
def at_least(q: Posed) -> object:
    return how_many(it for it in midpoints(q) if it > only(q.numbers))


@check("share-below")
def share_below(q: Posed) -> object:
    return 100 * statistics.mean(int(bool(it < only(q.numbers))) for it in midpoints(q))


@check("median-class")
def median_class(q: Posed) -> object:
    middle = statistics.median(midpoints(q))
    return choices_that(q, lambda it: numbers_in(it)[0] < middle < numbers_in(it)[1])


@check("mean-of-classes")
def mean_of_classes(q: Posed) -> object:
    return sum(midpoints(q)) / len(midpoints(q))


@check("story-speed-check")
def story_speed_check(q: Posed) -> object:
    *_, limit, margin, small, large = q.numbers
    over = [(high - limit, count) for _, high, count in classes(q) if high > limit]
    return choices_of(
        q, sum(count * (small if excess <= margin else large) for excess, count in over)
    )


@check("read-a-box")
def read_a_box(q: Posed) -> object:
    names = ("first quartile", "median", "third quartile")
    return only(it for name, it in zip(names, only(boxes(q))[1:4], strict=True) if q.says(name))


@check("interquartile-range")
def interquartile_range(q: Posed) -> object:
    _, low, _, high, _ = only(boxes(q))
    return high - low


@check("quartile-of-list")
def quartile_of_list(q: Posed) -> object:
    ordered = sorted(q.numbers)
    return statistics.median(ordered[:4] if q.says("first") else ordered[4:])


@check("count-from-box")
def count_from_box(q: Posed) -> object:
    players, low, *high = q.numbers
    five = only(boxes(q))
    return sum(players / 4 for a, b in pairwise(five) if a >= low and b <= min([*high, five[-1]]))


@check("outlier-limit")
def outlier_limit(q: Posed) -> object:
    _, _, (low,), _, (high,), _ = q.table()
    return first(lambda n: n + 1 - high > only(q.numbers) * (high - low))


@check("story-two-routes")
def story_two_routes(q: Posed) -> object:
    time, line = min((five[3], name) for five, name in zip(boxes(q), "AB", strict=True))
    return [f"{line}, {time} min"]


@check("read-a-dot")
def read_a_dot(q: Posed) -> object:
    return dict(corners(q))[only(q.numbers)]


@check("choose-the-cloud")
def choose_the_cloud(q: Posed) -> object:
    sign = 1 if q.says("positive") else -1
    return panels(q, lambda it: sign * correlation(it) > 0.8)


@check("residual")
def residual(q: Posed) -> object:
    hours, score = q.numbers
    return score - q.value().subs(x, hours)


@check("best-line")
def best_line(q: Posed) -> object:
    return [
        min(q.choices, key=lambda it: sum((formula(it).subs(x, a) - b) ** 2 for a, b in corners(q)))
    ]


@check("cause-or-not")
def cause_or_not(q: Posed) -> object:
    return choices_saying(q, "on the same days" if q.value() > 0 else "tends to be low")


@check("story-ice-cream")
def story_ice_cream(q: Posed) -> object:
    return choices_of(q, curve(q)(q.numbers[-1]))


@check("scale-up")
def scale_up(q: Posed) -> object:
    asked, everyone, found = q.numbers
    return root(x / everyone - found / asked)


@check("margin-of-error")
def margin_of_error(q: Posed) -> object:
    result, margin = q.numbers
    return (min if q.says("lowest") else max)(n for n in range(101) if abs(n - result) <= margin)


@check("fair-sample")
def fair_sample(q: Posed) -> object:
    return choices_that(q, lambda it: "by lot" in it and "all students" in it)


@check("sample-size")
def sample_size(q: Posed) -> object:
    people, margin, wanted = q.numbers
    return root(wanted**2 * x - margin**2 * people)


@check("truncated-axis")
def truncated_axis(q: Posed) -> object:
    before, after = values(q)
    return root(raised(before, x) - after)


@check("story-election-poll")
def story_election_poll(q: Posed) -> object:
    margin, shares = q.numbers[-1], q.bars()
    ahead = [name for name, it in shares.items() if it + margin > max(shares.values()) - margin]
    return choices_that(q, lambda it: re.findall(r"\b[P-S]\b", it) == ahead)


@check("stem-and-leaf")
def stem_and_leaf(q: Posed) -> object:
    rows = q.figure["Table"][1:]
    data = [int(stem + it) for stem, leaves in rows for it in re.findall(r"\d", leaves)]
    sound = data == sorted(data) and len(data) == q.numbers[0]
    return statistics.median(data) if sound else None
