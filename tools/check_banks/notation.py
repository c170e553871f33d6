"""Reads the LaTeX of English prompts, and keys, into SymPy. It shares no code with the app."""

import re
from collections.abc import Callable
from typing import Any

import sympy as sp

TOKEN = re.compile(r"\d+(?:\.\d+)?|\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+|\\.|sqrt|sin|pi|[<>]=|\S")
SPACING = re.compile(r"\\(?:left|right)(?![a-z])|(?<!\\)\\[, ;!]")
OPERATOR = re.compile(r"\\operatorname\{(\w+)\}")
DEGREES = re.compile(r"\^\{?\\circ\}?")
CONSTANTS = {"i": sp.I, "pi": sp.pi, r"\pi": sp.pi}
FUNCTIONS = {"sin": sp.sin, r"\sin": sp.sin, r"\cos": sp.cos, r"\tan": sp.tan, r"\ln": sp.log}
RELATIONS = {"=": sp.Eq, "<": sp.Lt, ">": sp.Gt}
RELATIONS |= {"<=": sp.Le, r"\leq": sp.Le, ">=": sp.Ge, r"\geq": sp.Ge}
TIMES, OVER = {"*", r"\cdot", r"\times"}, {"/", r"\div"}
CLOSERS = {"", ")", "}", "]", ",", "&", "\\\\", r"\}", r"\end{pmatrix}", r"\end{cases}"}
DEGREE = sp.pi / 180


class Unreadable(ValueError):
    pass


class Reader:
    def __init__(self, text: str) -> None:
        text = DEGREES.sub("°", OPERATOR.sub(r"\\\1 ", SPACING.sub("", text)))
        self.tokens = TOKEN.findall(text)[::-1]
        self.in_bars = False

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.peek() in wanted else ""

    def closed(self, value: Any, closer: str) -> Any:
        if not self.take(closer):
            raise Unreadable(f"{closer} is missing before {self.peek()!r}")
        return value

    def items(self, item: Callable[[], Any], separator: str) -> list[Any]:
        found = [item()]
        while self.take(separator):
            found.append(item())
        return found

    def relation(self) -> Any:
        side, links = self.sum(), []
        while sign := self.take(*RELATIONS):
            left, side = side, self.sum()
            links.append(RELATIONS[sign](left, side, evaluate=False))
        return sp.And(*links) if len(links) > 1 else links[0] if links else side

    def sum(self) -> Any:
        total = -self.product() if self.take("-") else self.product()
        while sign := self.take("+", "-"):
            total = total + self.product() if sign == "+" else total - self.product()
        return total

    def product(self) -> Any:
        value = self.power()
        while True:
            if self.take(*OVER):
                value = value / self.power()
            elif self.take(*TIMES) or self.starts_factor():
                value = value * self.power()
            else:
                return value

    def starts_factor(self) -> bool:
        ends = self.peek() in {*CLOSERS, *RELATIONS, *TIMES, *OVER, "+", "-"}
        return not ends and not (self.in_bars and self.peek() == r"\vert")

    def power(self) -> Any:
        value = self.atom()
        while sign := self.take("^", "!", "°", r"\%"):
            if sign == "^":
                value = value ** (-self.atom() if self.take("-") else self.atom())
            elif sign == "!":
                value = sp.factorial(value)
            else:
                value = value * DEGREE if sign == "°" else value / 100
        return value

    def atom(self) -> Any:
        token = self.take(self.peek())
        if token[:1].isdigit():
            return sp.Rational(token)
        if token in CONSTANTS:
            return CONSTANTS[token]
        if token.isalpha() and len(token) == 1:
            return sp.Symbol(token)
        if token in FUNCTIONS:
            return FUNCTIONS[token](self.power())
        match token:
            case "(":
                items = self.closed(self.items(self.sum, ","), ")")
                return items[0] if len(items) == 1 else tuple(items)
            case "{":
                return self.closed(self.sum(), "}")
            case "[":
                return self.closed(self.items(self.sum, ","), "]")
            case r"\{":
                return set(self.closed(self.items(self.sum, ","), r"\}"))
            case r"\frac" | r"\dfrac":
                return self.atom() / self.atom()
            case r"\binom":
                return sp.binomial(self.atom(), self.atom())
            case r"\sqrt" | "sqrt":
                return sp.sqrt(self.atom())
            case r"\log":
                base = self.atom() if self.take("_") else 10
                return sp.log(self.power()) / sp.log(base)
            case r"\vert":
                self.in_bars = True
                inner, self.in_bars = self.sum(), False
                return self.closed(sp.Abs(inner), r"\vert")
            case r"\begin{pmatrix}":
                return sp.ImmutableMatrix(self.closed(self.rows(), r"\end{pmatrix}"))
            case r"\begin{cases}":
                return self.closed(self.rows(), r"\end{cases}")
        raise Unreadable(f"{token!r} starts nothing")

    def rows(self) -> list[list[Any]]:
        def cell() -> Any:
            value = self.relation()
            self.take(",")
            return value

        return self.items(lambda: self.items(cell, "&"), "\\\\")


def read(text: str) -> Any:
    """An expression, a relation, a matrix, or a tuple, list or set of them."""
    reader = Reader(text)
    value = reader.relation()
    if reader.tokens:
        raise Unreadable(f"{reader.peek()!r} is left over in {text}")
    return value


def read_interval(text: str) -> sp.Interval:
    text = SPACING.sub("", text).strip()
    low, high = map(read, text[1:-1].split(","))
    return sp.Interval(low, high, text[0] != "[", text[-1] != "]")
