"""The bank ratio."""

from choices import choices_of
from equations import linear
from posed import Posed
from reckoning import packs
from registry import bank

check = bank("ratio")


@check("ratio-of-two-groups")
def ratio_of_two_groups(q: Posed) -> object:
    adults, teenagers = q.numbers
    return linear(lambda ratio: ratio * teenagers - adults)


@check("parts-from-difference")
def parts_from_difference(q: Posed) -> object:
    comics, novels, more = q.numbers
    few = linear(lambda n: (n + more) * comics - n * novels)
    return 2 * few + more


@check("inverse-shares")
def inverse_shares(q: Posed) -> object:
    prize, *errors = q.numbers
    return linear(lambda top: sum(top * min(errors) / it for it in errors) - prize)


@check("story-concrete-mix")
def story_concrete_mix(q: Posed) -> object:
    cement, sand, gravel = (row[0] for row in q.table()[1:])
    return choices_of(q, linear(lambda it: it + it * (cement + gravel) / sand - q.numbers[0]))


@check("double-the-recipe")
def double_the_recipe(q: Posed) -> object:
    some, grams, others = q.numbers
    return sum(grams / some for _ in range(others))


@check("inverse-table")
def inverse_table(q: Posed) -> object:
    (a, b, c), (u, v) = q.table()
    return u * a / c if u * a == v * b else u / a * c


@check("supplies-after-arrivals")
def supplies_after_arrivals(q: Posed) -> object:
    people, days, past, more = q.numbers
    return packs(people * days - people * past, people + more)


@check("model-length")
def model_length(q: Posed) -> object:
    return linear(lambda real: real / q.numerals(0)[1] - q.numbers[0])


@check("length-on-the-plan")
def length_on_the_plan(q: Posed) -> object:
    return linear(lambda cm: cm * q.numerals(0)[1] / 100 - q.numbers[0])


@check("change-of-map")
def change_of_map(q: Posed) -> object:
    return linear(lambda cm: cm * q.numerals(1)[1] - q.numbers[0] * q.numerals(0)[1])


@check("story-poster-plan")
def story_poster_plan(q: Posed) -> object:
    margin, longest = q.numbers[1], max(row[0] for row in q.table()[1:])
    return choices_of(
        q, linear(lambda sheet: (sheet - 2 * margin) * q.numerals(0)[1] - 100 * longest)
    )


@check("pages-a-minute")
def pages_a_minute(q: Posed) -> object:
    pages, minutes = q.numbers
    return packs(pages, minutes)


@check("running-pace")
def running_pace(q: Posed) -> object:
    minutes, seconds, km = q.numbers
    return sum(60 * minutes + seconds for _ in range(km)) / 60


@check("there-and-back")
def there_and_back(q: Posed) -> object:
    km, there, back = q.numbers
    return linear(lambda speed: speed * (km / there + km / back) - 2 * km)


@check("currency-exchange")
def currency_exchange(q: Posed) -> object:
    rate, _, fee, paid = q.numbers
    return linear(lambda units: units / rate + fee - paid)
