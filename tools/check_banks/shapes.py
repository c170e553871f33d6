"""Measures figures instead of calculating them."""

import math
from typing import Any

from posed import Posed, numbers_in


def enclosed(corners: list[tuple[Any, Any]]) -> Any:
    """The area of a polygon, by the shoelace."""
    edges = zip(corners, corners[1:] + corners[:1])
    return abs(sum(a * d - b * c for (a, b), (c, d) in edges)) / 2


def measured(q: Posed, unknown: str = "$x$") -> float:
    """The unknown side or angle of the triangle as drawn, whose other labels must be true of it."""
    triangle = q.figure["Triangle"]
    a, b, c = sides = triangle["sides"]
    across = (b * b + c * c - a * a) / (2 * c)
    corners = [0j, complex(c), complex(across, math.sqrt(b * b - across * across))]
    turns = ((corners[n - 1] - corners[n]) / (corners[n - 2] - corners[n]) for n in range(3))
    angles = [abs(math.degrees(math.atan2(turn.imag, turn.real))) for turn in turns]
    labelled = list(zip(triangle["side_labels"] + triangle["angle_labels"], sides + angles))
    for label, size in labelled:
        if any(abs(stated - size) > 1e-9 for stated in numbers_in(label)):
            raise ValueError(f"{label} is drawn as {size}")
    return dict(labelled)[unknown]
