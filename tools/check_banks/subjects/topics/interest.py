"""The bank interest."""

from choices import choices_of
from equations import linear
from plots import corners, values
from posed import Posed, numbers_in
from reckoning import grown, packs, rounded, tiered
from registry import bank
from solving import first, raised, repeated

check = bank("interest")


@check("one-year-of-interest")
def one_year_of_interest(q: Posed) -> object:
    percent, capital = q.numbers
    return raised(capital, percent) - capital


@check("two-accounts")
def two_accounts(q: Posed) -> object:
    total, low, high, earned = q.numbers
    return linear(lambda it: raised(it, high) + raised(total - it, low) - total - earned)


@check("rate-from-the-graph")
def rate_from_the_graph(q: Posed) -> object:
    (_, start), *_, (years, end) = corners(q)
    return linear(lambda rate: start + years * start * rate / 100 - end)


@check("next-balance")
def next_balance(q: Posed) -> object:
    percent, balance = q.numbers
    return raised(balance, percent)


@check("choose-the-formula")
def choose_the_formula(q: Posed) -> object:
    return [it for it in q.choices if numbers_in(it) == [grown(*q.numbers)]]


@check("many-years")
def many_years(q: Posed) -> object:
    return rounded(grown(*q.numbers))


@check("years-to-a-goal")
def years_to_a_goal(q: Posed) -> object:
    capital, percent, goal = q.numbers
    return first(lambda years: capital * (1 + percent / 100) ** years > goal)


@check("equal-installments")
def equal_installments(q: Posed) -> object:
    price, payments = q.numbers
    return packs(price, payments)


@check("debt-after-two-payments")
def debt_after_two_payments(q: Posed) -> object:
    debt, percent, payment = q.numbers
    return repeated(lambda owed: raised(owed, percent) - payment, debt, 2)


@check("constant-repayment")
def constant_repayment(q: Posed) -> object:
    loan, months, percent, number = q.numbers
    owed = repeated(lambda it: it - loan / months, loan, number - 1)
    return raised(owed, percent) - (owed - loan / months)


@check("story-pay-off-early")
def story_pay_off_early(q: Posed) -> object:
    _, (each,), (percent,), _ = q.table()[1:]
    return choices_of(
        q, linear(lambda paid: raised(raised(each - paid, percent) + each, percent) + each)
    )


@check("read-an-index")
def read_an_index(q: Posed) -> object:
    base, _, later, _ = q.numbers
    return linear(lambda percent: raised(base, percent) - later)


@check("adjust-for-inflation")
def adjust_for_inflation(q: Posed) -> object:
    return raised(*q.numbers)


@check("inflation-from-the-index")
def inflation_from_the_index(q: Posed) -> object:
    before, after = (values(q)[year - 1] for year in q.numbers)
    return rounded(linear(lambda percent: raised(before, percent) - after), 1)


@check("inflation-over-three-years")
def inflation_over_three_years(q: Posed) -> object:
    one, two, three = q.table()[1]
    return rounded(raised(raised(raised(100, one), two), three) - 100, 1)


@check("real-raise")
def real_raise(q: Posed) -> object:
    wage, prices = q.numbers
    return linear(lambda real: raised(raised(100, prices), real) - raised(100, wage))


@check("story-family-inflation")
def story_family_inflation(q: Posed) -> object:
    return choices_of(q, sum(raised(part, rise) for part, rise in q.table()[1:]) - 100)


@check("tax-on-a-purchase")
def tax_on_a_purchase(q: Posed) -> object:
    return raised(*q.numbers) - q.numbers[0]


@check("above-the-allowance")
def above_the_allowance(q: Posed) -> object:
    free, percent, income = q.numbers
    return tiered(income, [(free, percent / 100)])


@check("three-bands")
def three_bands(q: Posed) -> object:
    return tiered(q.numbers[0], [(row[0], row[-1] / 100) for row in q.table()[2:]])


@check("effective-rate")
def effective_rate(q: Posed) -> object:
    free, income, percent = q.numbers
    return 100 * tiered(income, [(free, percent / 100)]) / income


@check("rate-of-the-top-band")
def rate_of_the_top_band(q: Posed) -> object:
    *_, (low, tax), (high, more) = corners(q)
    return linear(lambda percent: tax + (high - low) * percent / 100 - more)


@check("story-after-the-raise")
def story_after_the_raise(q: Posed) -> object:
    _, old, new = q.numbers
    bands = [(row[0], row[-1] / 100) for row in q.table()[2:]]
    return choices_of(q, new - tiered(new, bands) - old + tiered(old, bands))
