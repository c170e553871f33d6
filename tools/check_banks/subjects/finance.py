"""Percentages and interest."""

from itertools import product
from typing import Any

from posed import Posed
from registry import bank
from solving import first, raised, repeated, root, share, x

percentages = bank("percentages")
interest = bank("interest")


def simple(capital: Any, percent: Any, years: Any) -> Any:
    return repeated(lambda balance: balance + capital * percent / 100, capital, years)


def compound(capital: Any, percent: Any, years: Any) -> Any:
    return repeated(lambda balance: raised(balance, percent), capital, years)


@percentages("percent-of")
def percent_of(q: Posed) -> object:
    percent, whole = q.numbers
    return root(x / whole - percent / 100)


@percentages("find-the-rate")
def find_the_rate(q: Posed) -> object:
    whole, part = q.numbers
    return root(whole * x / 100 - part)


@percentages("find-the-whole")
def find_the_whole(q: Posed) -> object:
    percent, part = q.numbers
    return root(x * percent / 100 - part)


@percentages("sale-price")
def sale_price(q: Posed) -> object:
    price, percent = q.numbers
    return raised(price, -percent)


@percentages("chart-growth")
def chart_growth(q: Posed) -> object:
    return root(raised(q.bars()["April"], x) - q.bars()["May"])


@percentages("price-before")
def price_before(q: Posed) -> object:
    percent, price = q.numbers
    return root(raised(x, percent) - price)


@percentages("up-then-down")
def up_then_down(q: Posed) -> object:
    price, up, down = q.numbers
    return raised(raised(price, up), -down)


@percentages("single-discount")
def single_discount(q: Posed) -> object:
    one, other = q.numbers
    return root(raised(raised(500, -one), -other) - raised(500, -x))


@percentages("percent-of-percent")
def percent_of_percent(q: Posed) -> object:
    separate, paper = q.numbers
    return 100 * share(product(range(100), repeat=2), lambda it: it[0] < separate and it[1] < paper)


@interest("simple-interest")
def simple_interest(q: Posed) -> object:
    capital, years, percent = q.numbers
    return simple(capital, percent, years) - capital


@interest("balance-after-months")
def balance_after_months(q: Posed) -> object:
    capital, percent, months = q.numbers
    return simple(capital, percent / 12, months)


@interest("find-the-rate")
def find_the_interest_rate(q: Posed) -> object:
    capital, balance, years = q.numbers
    return root(simple(capital, x, years) - balance)


@interest("find-the-time")
def find_the_time(q: Posed) -> object:
    capital, percent, earned = q.numbers
    return first(lambda years: simple(capital, percent, years) == capital + earned)


@interest("two-years")
def two_years(q: Posed) -> object:
    return compound(*q.numbers)


@interest("present-value")
def present_value(q: Posed) -> object:
    percent, balance, years = q.numbers
    return root(compound(x, percent, years) - balance)


@interest("compound-against-simple")
def compound_against_simple(q: Posed) -> object:
    capital, years, percent = q.numbers
    return compound(capital, percent, years) - simple(capital, percent, years)


@interest("cost-of-credit")
def cost_of_credit(q: Posed) -> object:
    cash, down, payments, each = q.numbers
    return repeated(lambda paid: paid + each, down, payments) - cash


@interest("hidden-rate")
def hidden_rate(q: Posed) -> object:
    cash, payment = q.numbers
    return root(raised(cash - payment, x) - payment)
