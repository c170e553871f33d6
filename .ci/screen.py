"""Finds things in the real window by the names that a screen reader hears.

    screen.py click NAME   waits for the control, and prints the point to click
    screen.py focus NAME   waits for the control, and gives it the keyboard
    screen.py see TEXT     waits for the text
    screen.py read TEXT    waits for the text, and prints every name that holds it

It runs on Debian's Python, which has the bindings of the accessibility bus.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import gi  # type: ignore[import-not-found]

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # type: ignore[import-not-found]

PATIENCE_SECONDS = 30


class Thing(NamedTuple):
    name: str
    is_control: bool
    centre: tuple[int, int]
    node: Atspi.Accessible


def things(node: Atspi.Accessible) -> Iterator[Thing]:
    if node.get_name() and "Component" in node.get_interfaces():
        box = node.get_extents(Atspi.CoordType.WINDOW)
        is_control = "Action" in node.get_interfaces() or "EditableText" in node.get_interfaces()
        centre = (box.x + box.width // 2, box.y + box.height // 2)
        yield Thing(node.get_name(), is_control, centre, node)
    for place in range(node.get_child_count()):
        if child := node.get_child_at_index(place):
            yield from things(child)


def on_screen() -> list[Thing]:
    # A screen that changes while it is read is read again.
    with suppress(GLib.Error):
        return list(things(Atspi.get_desktop(0)))
    return []


def find(name: str, only_controls: bool) -> Thing:
    """The topmost of this name, or else with a name that holds this text."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        seen = [thing for thing in on_screen() if thing.is_control or not only_controls]
        found = [it for it in seen if it.name == name] or [it for it in seen if name in it.name]
        if found:
            return found[-1]
        if time.monotonic() > deadline:
            sys.exit(f"no “{name}” among {[thing.name for thing in seen]}")
        time.sleep(0.2)


if __name__ == "__main__":
    verb, wanted = sys.argv[1:]
    thing = find(wanted, only_controls=verb in ("click", "focus"))
    if verb == "click":
        print(*thing.centre)
    elif verb == "focus":
        thing.node.grab_focus()
    elif verb == "read":
        print(*(it.name for it in on_screen() if wanted in it.name), sep="\n")
