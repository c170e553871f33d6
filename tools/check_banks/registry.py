"""The check of each template, by the ids of its bank and of itself."""

from collections.abc import Callable

from posed import Posed

Check = Callable[[Posed], object]
CHECKS: dict[str, dict[str, Check]] = {}


def bank(bank_id: str) -> Callable[..., Callable[[Check], Check]]:
    """A decorator that makes a function the check of the templates that it names."""
    checks = CHECKS.setdefault(bank_id, {})

    def templates(*ids: str) -> Callable[[Check], Check]:
        def register(check: Check) -> Check:
            checks.update(dict.fromkeys(ids, check))
            return check

        return register

    return templates
