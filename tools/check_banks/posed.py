"""A drawn question as a student sees it. The parameters that made it are left out on purpose."""

import json
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sympy as sp

from notation import Unreadable, read

MATHS = re.compile(r"(?<![\\R])\$(.+?)(?<!\\)\$")
NUMERAL = re.compile(r"\d+(?:\.\d+)?")
GROUP_SPACE = re.compile(r"(?<=\d)(?:\\,|[\u2009\u202f\u00a0])(?=\d{3})")


def plain_digits(text: str, language: str = "en") -> str:
    """With a decimal point, and nothing between the thousands."""
    text = GROUP_SPACE.sub("", text).replace("−", "-")
    if language == "en":
        return re.sub(r"(?<=\d),(?=\d{3})", "", text)
    text = re.sub(r"(?<=\d)\.(?=\d{3})", "", text).replace("{,}", ".")
    return re.sub(r"(?<=\d),(?=\d)", ".", text)


def numbers_in(text: str) -> list[sp.Expr]:
    """The numbers among the words, and each formula that is just one number. Angles in degrees."""
    found = []
    for place, part in enumerate(MATHS.split(plain_digits(text))):
        if place % 2 == 0:
            found += map(sp.Rational, NUMERAL.findall(part))
            continue
        try:
            value = read(part.removesuffix(r"^\circ"))
        except (Unreadable, TypeError):
            continue
        if getattr(value, "is_Rational", False):
            found.append(value)
    return found


@dataclass(frozen=True)
class Posed:
    id: str
    language: str
    prompt: str
    figure: dict[str, Any]
    kind: str
    expected: str
    form: str | None
    choices: list[str]
    right: list[str]
    solution: str

    @property
    def numbers(self) -> list[sp.Expr]:
        return numbers_in(self.prompt)

    def says(self, words: str) -> bool:
        return words in self.prompt

    def latex(self, place: int) -> str:
        return MATHS.findall(self.prompt)[place]

    def maths(self, place: int = 0) -> Any:
        return read(self.latex(place))

    def value(self, place: int = 0) -> Any:
        """What follows the first `=` of a formula: the term of `f(x) = …`."""
        return read(self.latex(place).partition("=")[2])

    def numerals(self, place: int) -> list[sp.Rational]:
        """The signed numbers of a formula that is no calculation, such as `a_{3} = -5`."""
        return [sp.Rational(it) for it in re.findall(rf"-?{NUMERAL.pattern}", self.latex(place))]

    def point(self, place: int) -> sp.Point:
        latex = self.latex(place)
        return sp.Point(*self.numerals(place)) if "=" not in latex else sp.Point(*self.value(place))

    def table(self) -> list[list[sp.Expr]]:
        """The numbers of each row, the heading included."""
        rows = self.figure["Table"]
        return [[number for cell in row for number in numbers_in(cell)] for row in rows]

    def bars(self) -> dict[str, sp.Expr]:
        return {label: sp.nsimplify(height) for label, height in self.figure["Bars"]["bars"]}

    def marked(self) -> list[list[sp.Rational]]:
        """The numbers in the label of each marked point, which must lie on the curves drawn."""
        graph, labels = self.figure["Graph"], []
        for across, up, label in graph["points"]:
            stated = [sp.Rational(it) for it in re.findall(r"-?\d+", plain_digits(label))]
            drawn = [read(curve).subs("x", across) for curve in graph["curves"]]
            gaps = [it - up for it in drawn] + [a - b for a, b in zip(stated[::-1], (up, across))]
            if any(abs(gap) > 1e-9 for gap in gaps):
                raise ValueError(f"{label} is not where it is drawn")
            labels.append(stated)
        return labels

    def stated(self) -> set[sp.Rational]:
        """Every numeral of the prompt, in whatever language."""
        return set(map(sp.Rational, NUMERAL.findall(plain_digits(self.prompt, self.language))))


def sample(binary: str, bank: Path, language: str, count: int, seed: int) -> list[Posed]:
    with tempfile.TemporaryDirectory() as folder:
        command = [binary, "--data-dir", folder, "--lang", language, "--json", "bank", "sample"]
        command += [str(bank), "--count", str(count), "--seed", str(seed)]
        run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if run.returncode:
        raise SystemExit(f"{bank}: status {run.returncode}: {run.stderr or run.stdout}")
    return [
        Posed(
            id=it["id"],
            language=language,
            prompt=plain_digits(it["prompt"]) if language == "en" else it["prompt"],
            figure=it.get("figure", {}),
            kind=it["kind"],
            expected=it["expected"],
            form=it.get("form"),
            choices=it.get("choices", []),
            right=it.get("right", []),
            solution=it["solution"],
        )
        for it in json.loads(run.stdout)
    ]
