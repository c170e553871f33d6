#!/usr/bin/env python3
"""Prints answer cards, holds them up in a simulated classroom, and reads them back.

    tools/answer_cards.py BINARY CLASSROOM.py check [--rooms N]
    tools/answer_cards.py BINARY CLASSROOM.py range
    tools/answer_cards.py BINARY CLASSROOM.py sweep FOLDER --letters ABCD-A

`check` fails on a wrong student or letter, or if four pictures read under 90% of the cards.
`range` gives the distance up to which at least 33 of 35 unhidden cards are read.
`sweep` writes four pictures for MATHDUEL_CAMERA. Card 1 shows the first letter, card 2 the
second, and so on, over and over; `-` keeps a card down.

Needs opencv-python-headless and poppler-utils.
"""

import argparse
import importlib.util
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Camera = Any  # classroom.py's, which is loaded when the script runs
Letters = Mapping[int, str]  # by the number on the card

STUDENTS = 35
# Where the camera stops along the front of the room, in metres from the middle.
STOPS_M = (-2.1, -0.7, 0.7, 2.1)
WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax=".*?" yMax=".*?">([A-D])</word>')


@dataclass(frozen=True)
class Card:
    """All of it is taken from the PDF, as a student would see it."""

    number: int
    page: Array  # from 0 for black to 1 for white
    letters: str  # on top after 0, 1, 2 and 3 quarter turns clockwise


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def letters_of(page: str) -> str:
    found = [(float(x), float(y), letter) for x, y, letter in WORD.findall(page)]
    (left, *_, right), (top, *_, bottom) = sorted(found), sorted(found, key=lambda word: word[1])
    return "".join(word[2] for word in (top, left, bottom, right))


class Trial:
    def __init__(self, binary: Path, classroom: ModuleType, folder: Path) -> None:
        self.classroom, self.folder = classroom, folder
        self.program = (binary.resolve(), "--data-dir", folder / "data", "--lang", "en", "--json")
        self.cards = list(self.print_cards())

    def print_cards(self) -> Iterator[Card]:
        """For a made-up class, whose cards must be numbered in the order of its names."""
        names = [f"Sample {chr(65 + index // 6)}{chr(97 + index % 6)}" for index in range(STUDENTS)]
        roster, pdf = self.folder / "class.csv", self.folder / "cards.pdf"
        roster.write_text("\n".join(["Name", *names]), encoding="utf-8")
        self.run("roster", "import", roster, "--class", "trial")
        self.run("print", "answer-cards", "--class", "trial", "--out", pdf)
        output("pdftoppm", "-gray", "-r", "38", pdf, self.folder / "page")
        texts = output("pdftotext", pdf, "-").split("\f")[:-1]
        boxes = output("pdftotext", "-bbox", pdf, "-").split("<page ")[1:]
        pages = zip(names, texts, boxes, sorted(self.folder.glob("page-*.pgm")), strict=True)
        for number, (name, text, box, file) in enumerate(pages, 1):
            if name not in text or f"Card {number}\n" not in text:
                sys.exit(f"Page {number} is not card {number}, of {name}.")
            grey = np.asarray(cv2.imread(str(file), cv2.IMREAD_GRAYSCALE), np.float32)
            yield Card(number, (grey / 255) ** self.classroom.GAMMA, letters_of(box))

    def run(self, *arguments: str | Path) -> Any:
        return json.loads(output(*map(str, self.program), *arguments))

    def photograph(
        self, shown: Letters, places: Array, camera: Camera, size: str, seed: int, seated: bool
    ) -> bytes:
        """Like classroom.py's `render`, but with whole printed pages, turned as chosen."""
        room, paper = self.classroom, self.classroom.PAPERS[size]
        rng = np.random.default_rng(seed)
        scene = room._room(camera, rng)
        for index in np.argsort(-places[:, 2]).tolist():
            card, place = self.cards[index], places[index]
            person = np.random.default_rng([seed // len(STOPS_M), index])
            for outline in room._person(place, camera, person) if seated else []:
                cv2.fillPoly(scene, [outline.astype(np.int32)], person.uniform(0.03, 0.6))
            if card.number not in shown:
                continue
            turns, toner = card.letters.index(shown[card.number]), rng.uniform(0.06, 0.21)
            sheet = room._sheet(np.full((1, 1), 255, np.uint8), paper, turns, rng)
            page = cv2.resize(card.page, sheet.shape[::-1], interpolation=cv2.INTER_AREA)
            pose = room._pose(place, turns, rng.uniform(0, room.MAX_TILT_DEG), rng)
            quad = camera.project(room._rectangle(paper.width_m, paper.height_m) @ pose.T + place)
            motion_px = rng.uniform(0, camera.motion_m) * camera.focal_px / place[2]
            room._paste(scene, sheet * (toner + (1 - toner) * page), quad, motion_px, rng)
        quality = [cv2.IMWRITE_JPEG_QUALITY, camera.jpeg_quality]
        return cv2.imencode(".jpg", room._develop(scene, camera, rng), quality)[1].tobytes()

    def read(self, jpeg: bytes, shown: Letters) -> set[int]:
        file = self.folder / "photo.jpg"
        file.write_bytes(jpeg)
        cards = self.run("scan", file)[0]["cards"]
        if wrong := [card for card in cards if shown.get(card["number"]) != card["letter"]]:
            sys.exit(f"Misread: {wrong}")
        return {card["number"] for card in cards}

    def in_rows(self, shown: Letters, room: int, stop: int | None) -> bytes:
        """From one of the stops, or from the middle."""
        camera = self.classroom.CAMERAS["1080p"]
        seats = self.classroom._seated(STUDENTS, camera, np.random.default_rng(room))
        seats[:, 0] -= 0 if stop is None else STOPS_M[stop]
        return self.photograph(shown, seats, camera, "A4", room * len(STOPS_M) + (stop or 0), True)

    def sweep(self, letters: Letters, room: int) -> Iterator[tuple[bytes, set[int]]]:
        """Each picture and what it adds. A card that has been read is lowered."""
        raised = dict(letters)
        for stop in range(len(STOPS_M)):
            jpeg = self.in_rows(raised, room, stop)
            read = self.read(jpeg, raised)
            raised = {number: raised[number] for number in raised.keys() - read}
            yield jpeg, read


def any_letters(seed: int) -> Letters:
    return dict(enumerate(np.random.default_rng(seed).choice(list("ABCD"), STUDENTS).tolist(), 1))


def check(trial: Trial, rooms: int) -> bool:
    one = four = 0
    for room in range(rooms):
        letters = any_letters(room)
        one += len(trial.read(trial.in_rows(letters, room, None), letters))
        four += sum(len(read) for _, read in trial.sweep(letters, room))
    total = rooms * STUDENTS
    print(f"Of {total} cards, one picture read {one / total:.1%} and four {four / total:.1%}.")
    return four >= 0.9 * total


def reach_m(trial: Trial, camera: Camera, size: str) -> int:
    def share_read(metres: int) -> float:
        rows, columns = np.divmod(np.arange(STUDENTS), 7)
        wall = [(columns - 3) * 0.13, (rows - 1.9) * 0.13, np.ones(STUDENTS)]
        places, letters = np.column_stack(wall) * metres, any_letters(metres)
        jpeg = trial.photograph(letters, places, camera, size, metres, False)
        return len(trial.read(jpeg, letters)) / STUDENTS

    return next((metres - 1 for metres in range(3, 21) if share_read(metres) < 0.94), 20)


def print_ranges(trial: Trial) -> None:
    for name in ("720p", "1080p"):
        camera = trial.classroom.CAMERAS[name]
        for light, lit in (("good", camera), ("poor", camera.in_poor_light())):
            reaches = (f"{size} {reach_m(trial, lit, size)} m" for size in ("A4", "A5"))
            print(f"{name}, {light} light:", ", ".join(reaches), flush=True)


def write_sweep(trial: Trial, folder: Path, pattern: str, room: int) -> None:
    chosen = enumerate((pattern * STUDENTS)[:STUDENTS], 1)
    letters = {number: letter for number, letter in chosen if letter != "-"}
    folder.mkdir(parents=True, exist_ok=True)
    for stop, (jpeg, read) in enumerate(trial.sweep(letters, room), 1):
        (folder / f"{stop}.jpg").write_bytes(jpeg)
        print(f"{stop}.jpg:", *(f"{number}{letters[number]}" for number in sorted(read)))


def load(file: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("classroom", file)
    if spec is None or spec.loader is None or not file.is_file():
        sys.exit(f"{file} is no Python file.")
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    sys.dont_write_bytecode = True
    spec.loader.exec_module(module)
    return module


def main(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("binary", type=Path)
    parser.add_argument("classroom", type=Path)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("check").add_argument("--rooms", type=int, default=8)
    commands.add_parser("range")
    sweep = commands.add_parser("sweep")
    sweep.add_argument("folder", type=Path)
    sweep.add_argument("--letters", default="ABCD")
    sweep.add_argument("--room", type=int, default=0, help="another number, other seats")
    options = parser.parse_args(words)
    if options.command == "sweep" and not re.fullmatch("[A-D-]+", options.letters):
        parser.error("--letters takes A, B, C, D and -")
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(options.binary, load(options.classroom), Path(folder))
        if options.command == "check":
            return 0 if check(trial, options.rooms) else 1
        if options.command == "range":
            print_ranges(trial)
        else:
            write_sweep(trial, options.folder, options.letters, options.room)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
