"""Flowcharts and spreadsheet formulas, carried out as they are written."""

import re
from typing import Any

import sympy as sp

import figures
from choices import choices_of
from notation import read
from posed import Posed, numbers_in
from registry import bank
from solving import only

checks = bank("algorithms")


def value_of(term: str, memory: dict[str, int]) -> Any:
    return read(term.strip("$?")).subs(memory)


def carry_out(box: str, memory: dict[str, int]) -> None:
    for name, term in re.findall(r"\$(\w) = (.*?)\$", box):
        memory[name] = value_of(term, memory)
    for term, name in re.findall(r"(\S+) to \$(\w)\$", box):
        memory[name] += value_of(term, memory)
    for term, name in re.findall(r"Subtract (\S+) from \$(\w)\$", box):
        memory[name] -= value_of(term, memory)
    for name, term in re.findall(r"Multiply \$(\w)\$ by (\S+)", box):
        memory[name] *= value_of(term, memory)


def run(q: Posed, memory: dict[str, int]) -> Any:
    """What the last box prints."""
    *boxes, (_, (last,)) = figures.flow(q.figure)
    for kind, texts in boxes:
        if kind == "Step":
            carry_out(texts[0], memory)
        elif kind == "If":
            carry_out(texts[1] if value_of(texts[0], memory) else texts[2], memory)
        else:
            while value_of(texts[0], memory):
                carry_out(texts[1], memory)
    return value_of(last.removeprefix("Print "), memory)


def sheet(q: Posed) -> dict[str, Any]:
    heading, *rows = q.figure["Table"]
    named = {column + row[0]: cell for row in rows for column, cell in zip(heading[1:], row[1:])}
    return {name: number for name, cell in named.items() for number in numbers_in(cell)}


def formula_in(text: str) -> str:
    return str(only(re.findall(r"\\text\{=(.*?)\}", text)))


def worked_out(written: str, values: dict[str, Any]) -> Any:
    return read(re.sub(r"[A-C]\d", lambda cell: f"({values[cell[0]]})", written))


@checks("follow-two-steps", "one-decision", "loop-until-limit", "running-total")
def printed(q: Posed) -> object:
    return run(q, {})


@checks("find-the-input")
def find_the_input(q: Posed) -> object:
    return only(n for n in range(30) if run(q, {"n": n}) == only(q.numbers))


@checks("story-parking-machine")
def parking_machine(q: Posed) -> object:
    _, hours, minutes = q.numbers
    return choices_of(q, run(q, {"h": int(sp.ceiling(hours + minutes / 60))}))


@checks("one-formula", "order-of-operations")
def formula(q: Posed) -> object:
    return worked_out(formula_in(q.prompt), sheet(q))


@checks("sum-of-range")
def sum_of_range(q: Posed) -> object:
    column, top, bottom = only(re.findall(r"SUM\((\w)(\d):\w(\d)\)", q.prompt))
    return sum(sheet(q)[f"{column}{row}"] for row in range(int(top), int(bottom) + 1))


@checks("fill-down")
def fill_down(q: Posed) -> object:
    values, written = sheet(q), formula_in(q.prompt).replace("\\$", "")
    for row in (2, 3, 4):
        values[f"A{row}"] = worked_out(written.replace("A1", f"A{row - 1}"), values)
    return values["A4"]


@checks("if-formula")
def if_formula(q: Posed) -> object:
    parts = only(re.findall(r"IF\((.*)\)", q.prompt)).split(",")
    condition, then, otherwise = (worked_out(it, sheet(q)) for it in parts)
    return then if condition.doit() else otherwise


@checks("story-order-sheet")
def order_sheet(q: Posed) -> object:
    values = sheet(q)
    bill = values["A2"] * values["B2"] + values["C2"]
    return [it for it in q.choices if worked_out(formula_in(it), values) * values["A2"] == bill]
