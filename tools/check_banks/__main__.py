"""Checks the keys of the built-in banks by a second route: python3 tools/check_banks BINARY

Each drawn question is solved again from its English prompt and figure alone. The arithmetic in
its worked solution must hold, it must demand the form that it asks for, and its translations must
state the same numbers and have the same key.
The status is 1 on a mismatch, or if a template has no check. Needs SymPy.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import subjects  # noqa: F401 (importing it registers the checks)
from keys import agrees
from posed import Posed, sample
from registry import CHECKS
from steps import false_steps

BANKS = Path(__file__).resolve().parents[2] / "question_banks"
TRANSLATIONS = ("pt-BR", "de")
TRANSLATED_DRAWS = 3
WORDED_KINDS = ("text", "choice", "choices")
FORMS_ASKED_FOR = {
    "fraction in lowest terms": "fraction",
    "result in scientific notation": "scientific",
    "as $y = mx + b$": "slope-intercept",
}


def question_ids(bank: Path) -> list[str]:
    questions = bank.read_text(encoding="utf-8").partition("questions: [")[2]
    return re.findall(r'\bid: "([^"]+)"', questions)


def faults_of(posed: Posed, bank: str) -> Iterator[str]:
    try:
        found = CHECKS[bank][posed.id](posed)
        if not agrees(posed, found):
            yield f"the key is {posed.expected}, but the check finds {found}"
    except Exception as error:  # A check that breaks has proved nothing.
        yield f"the check failed: {error!r}"
    for words, form in FORMS_ASKED_FOR.items():
        if posed.says(words) and posed.kind not in WORDED_KINDS and posed.form != form:
            yield f"the prompt asks for the form {form}, but the question demands {posed.form}"
    for step in false_steps(posed.solution):
        yield f"the solution claims {step}"


def check_bank(binary: str, bank: Path, draws: int, seed: int) -> Iterator[tuple[str, str]]:
    """Every fault, with the id of its template."""
    ids, checks = question_ids(bank), CHECKS.get(bank.stem, {})
    yield from ((name, "has no check") for name in ids if name not in checks)
    yield from ((name, "is a check of no template") for name in checks if name not in ids)
    english = sample(binary, bank, "en", draws * len(ids), seed)
    for posed in {(it.prompt, str(it.figure), *it.choices): it for it in english}.values():
        if posed.id in checks:
            yield from (
                (posed.id, f"{it}\n    {posed.prompt}") for it in faults_of(posed, bank.stem)
            )
    for language in TRANSLATIONS:
        translated = sample(binary, bank, language, TRANSLATED_DRAWS * len(ids), seed)
        for own, other in zip(english, translated):
            same_key = own.kind in WORDED_KINDS or own.expected == other.expected
            if not same_key or own.stated() != other.stated():
                yield own.id, f"differs in {language}\n    {own.prompt}\n    {other.prompt}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the mathduel program")
    parser.add_argument("banks", nargs="*", type=Path, help="bank files; by default, all built in")
    parser.add_argument("--draws", type=int, default=25, help="for each template")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    banks = arguments.banks or sorted(BANKS.glob("*.ron"))
    faulty: set[tuple[str, str]] = set()
    for bank in banks:
        for name, fault in check_bank(arguments.binary, bank, arguments.draws, arguments.seed):
            if (bank.stem, name) not in faulty:
                print(f"{bank.stem}/{name}: {fault}", flush=True)
            faulty.add((bank.stem, name))
    total = sum(len(question_ids(bank)) for bank in banks)
    print(
        f"{total} questions in {len(banks)} banks, {arguments.draws} draws each: {len(faulty)} faulty"
    )
    return 1 if faulty or not total else 0


if __name__ == "__main__":
    sys.exit(main())
