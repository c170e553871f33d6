"""Searches the legal decks of a rule set for the best one that never attacks: `tools/balance search`.

It starts from a deck for each plan that could win without an attack, and from random ones. It
sieves them in a few duels each, and climbs from the best by swapping cards. Plans name cards by
their rules text, so that new cards join them.
"""

import json
import random
import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DECK_ID = "never-attacks"
ACCURACY = "0.7"
TURNS_WORTH_A_WIN = 500
SMALLEST_DECK, LARGEST_DECK, LARGEST_EXTRA_DECK = 40, 60, 15
COPIES = {"Forbidden": 0, "Limited": 1, "SemiLimited": 2}
EXTRA_KINDS = {
    "school": {"Fusion", "Synchro", "Xyz"},
    "classic": {"Fusion"},
    "modern": {"Fusion", "Synchro", "Xyz", "Link"},
}

THEMES = {
    "set": r"Platonic family|type Solid from your Deck",
    "counters": r"counters?, you win|gets \d counters?",
    "burn": r"opponent takes",
    "reflecting": r"goes to your opponent|opposing monster attacks.*ATK|opposing.*loses \d+ ATK",
    "mill": r"opponent (draws|discards)|your opponent's Deck",
    "dig": r"Spell.*(Draw [23]|Return \d monsters? of Level)|Trap.*Draw 1",
    "stall": r"opposing monster attacks|cannot attack|no battle damage|would take damage",
    "removal": r"(opposing monster|Target \d monster).*(Destroy|Banish)|Destroy all monsters",
    "tricks": r"(Trap|Quick-Play).*(loses \d+ ATK|halved|face-down|in your Graveyard)",
    "walls": r"wall|Tokens|cannot be destroyed|When this card is (destroyed|turned face-up)",
    "giants": r"giant",
}
PLANS = [
    ("set", "dig", "stall"),
    ("set", "stall", "removal"),
    ("set", "walls", "stall"),
    ("counters", "stall", "walls"),
    ("burn", "stall", "walls"),
    ("burn", "dig", "removal"),
    ("reflecting", "walls", "burn"),
    ("mill", "stall", "walls"),
    ("stall", "removal", "walls"),
    ("walls", "stall", "removal"),
    ("removal", "giants", "stall"),
    ("giants", "tricks", "stall"),
]

Deck = Counter[str]


@dataclass(frozen=True)
class Card:
    id: str
    copies: int
    is_extra: bool
    themes: frozenset[str]


@dataclass
class Score:
    duels: int = 0
    wins: int = 0
    turns: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.duels + other.duels, self.wins + other.wins, self.turns + other.turns)

    @property
    def fitness(self) -> float:
        """Wins are rare, so holding out counts a little too."""
        return (self.wins + self.turns / TURNS_WORTH_A_WIN) / self.duels


def themes_of(entry: dict[str, Any]) -> frozenset[str]:
    words = f"{entry['type_line']} {entry['text']}".replace("\n", " ")
    if entry["level"] is not None and entry["level"] <= 4:
        words += " wall" * ((entry["def"] or 0) >= 1700) + " giant" * (entry["atk"] >= 1800)
    elif entry["level"] in (5, 6):
        words += " giant" * (max(entry["atk"], entry["def"]) >= 2300)
    return frozenset(name for name, pattern in THEMES.items() if re.search(pattern, words))


class Arena:
    """A data folder of its own, in which a deck meets the ready decks of a rule set."""

    def __init__(self, program: str, data_dir: Path, folder: Path, rules: str) -> None:
        self.program, self.folder, self.rules = program, folder, rules
        if (data_dir / "cards").is_dir():
            shutil.copytree(data_dir / "cards", folder / "cards")
        (folder / "cards/decks").mkdir(parents=True, exist_ok=True)
        self.rivals: list[str] = [it["id"] for it in self.run("decks") if rules in it["rules"]]
        self.cards = {card.id: card for card in self.legal_cards()}

    def run(self, *arguments: str) -> Any:
        command = [self.program, "--data-dir", str(self.folder), "--lang", "en", "--json"]
        done = subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{' '.join(done.args)}\n{done.stdout}{done.stderr}")
        return json.loads(done.stdout)

    def legal_cards(self) -> Iterable[Card]:
        own = self.folder / "cards/limited-list.ron"
        listed = own if own.exists() else Path(__file__).parent / "../cards/limited-list.ron"
        limits = dict(re.findall(r'"([^"]+)":\s*(\w+)', listed.read_text(encoding="utf-8")))
        for entry in self.run("cards"):
            kinds = set(entry["type_line"].split(" · ")[0].split())
            extra = kinds & EXTRA_KINDS["modern"] if entry["kind"] == "monster" else set()
            copies = COPIES.get(limits.get(entry["id"], ""), 3)
            if copies and "Token" not in kinds and extra <= EXTRA_KINDS[self.rules]:
                yield Card(entry["id"], copies, bool(extra), themes_of(entry))

    def size(self, deck: Deck, *, extra: bool = False) -> int:
        return sum(count for card, count in deck.items() if self.cards[card].is_extra == extra)

    def text(self, deck: Deck, name: str = DECK_ID) -> str:
        def part(extra: bool) -> str:
            cards = sorted(card for card in +deck if self.cards[card].is_extra == extra)
            return "".join(f'        "{card}": {deck[card]},\n' for card in cards)

        return (
            f'(\n    version: 1,\n    id: "{name}",\n    name: {{ "en": "Never attacks" }},\n'
            f"    rules: [{self.rules}],\n    main: {{\n{part(False)}    }},\n"
            f"    extra: {{\n{part(True)}    }},\n)\n"
        )

    def play(self, deck: Deck, flags: Sequence[str], duels: int, seed: int) -> Score:
        """About so many duels, shared among the ready decks. A seed deals every deck alike."""
        (self.folder / f"cards/decks/{DECK_ID}.ron").write_text(self.text(deck), encoding="utf-8")
        each, score = 2 * max(1, round(duels / 2 / len(self.rivals))), Score()
        for place, rival in enumerate(self.rivals):
            result = self.run(
                *("simulate", "--rules", self.rules, "--decks", f"{DECK_ID},{rival}"),
                *("--players", "passive,bot", "--accuracy", ACCURACY, *flags),
                *("--duels", str(each), "--seed", str(100 * seed + place)),
            )
            score += Score(result["duels"], result["wins"][0], result["turns"])
        return score


class Search:
    def __init__(self, arena: Arena, flags: Sequence[str], seed: int) -> None:
        self.arena, self.flags, self.rng = arena, flags, random.Random(seed)

    def fresh_seed(self) -> int:
        return self.rng.randrange(10**6, 10**9)

    def fill(self, deck: Deck, cards: Sequence[Card], size: int, *, extra: bool = False) -> None:
        """With all the copies allowed of each card in turn."""
        for card in (card for card in cards if card.is_extra == extra):
            room = size - self.arena.size(deck, extra=extra)
            deck[card.id] += max(0, min(room, card.copies - deck[card.id]))

    def shuffled(self, themes: Iterable[str] | None = None) -> list[Card]:
        wanted = None if themes is None else set(themes)
        cards = [it for it in self.arena.cards.values() if wanted is None or it.themes & wanted]
        return self.rng.sample(cards, len(cards))

    def planned(self, plan: Sequence[str], size: int) -> Deck:
        """The first theme may take two thirds of the deck, and the next half of the rest."""
        deck = Deck()
        for theme, share in zip(plan, (4, 5, 6), strict=False):
            self.fill(deck, self.shuffled([theme]), size * share // 6)
        self.fill(deck, self.shuffled(plan) + self.shuffled(), size)
        self.fill(deck, self.shuffled(), 6, extra=True)
        return +deck

    def made_legal(self, deck: Deck) -> Deck:
        legal = deck & Deck({card.id: card.copies for card in self.arena.cards.values()})
        self.fill(legal, self.shuffled(["stall", "walls"]) + self.shuffled(), SMALLEST_DECK)
        return +legal

    def changed(self, deck: Deck, donors: Sequence[Deck]) -> Deck:
        """Without a few of its cards, and with some of a rival's, of a theme's or of any."""
        size = self.arena.size(deck) + self.rng.choice([-4, 0, 0, 0, 4])
        size = min(max(size, SMALLEST_DECK), LARGEST_DECK)
        child, dropped = Deck(deck), set[str]()
        while len(dropped) < 2 or self.arena.size(child) > size - 3:
            dropped.add(self.rng.choice(sorted(child)))
            child = Deck({card: count for card, count in deck.items() if card not in dropped})
        donor = self.rng.choice(donors)
        borrowed = [card for card in self.shuffled() if card.id in donor]
        first = self.rng.choice([borrowed, borrowed, self.shuffled(THEMES), self.shuffled()])
        offered = [card for card in first + self.shuffled() if card.id not in dropped]
        self.fill(child, offered, size)
        self.fill(
            child, offered, min(self.arena.size(deck, extra=True), LARGEST_EXTRA_DECK), extra=True
        )
        return +child

    def sieve(self, decks: Sequence[Deck], duels: int) -> list[Deck]:
        """The best first. After each round the best third play on, twice as many duels."""
        scores = [Score() for _ in decks]
        order, playing = list(range(len(decks))), len(decks)
        while playing > 1:
            seed = self.fresh_seed()
            for at in order[:playing]:
                scores[at] += self.arena.play(decks[at], self.flags, duels, seed)
            order[:playing] = sorted(order[:playing], key=lambda at: -scores[at].fitness)
            playing, duels = round(playing / 3), 2 * duels
        return [decks[at] for at in order]

    def best(self, known: Sequence[Deck], steps: int, duels: int) -> Deck:
        sizes = (SMALLEST_DECK, LARGEST_DECK)
        starts = [self.planned(plan, size) for plan in PLANS for size in sizes]
        starts += [self.planned((), size) for size in sizes]
        leaders = self.sieve([*map(self.made_legal, known), *starts], duels)[:4]
        for _ in range(steps):
            children = [self.changed(parent, leaders) for parent in [leaders[0]] * 4 + leaders[1:3]]
            leaders = self.sieve(leaders[:2] + children, duels)[:2] + leaders[2:]
        return leaders[0]


def read_deck(file: Path) -> Deck:
    entries = re.findall(r'"([^"]+)":\s*(\d+)', file.read_text(encoding="utf-8"))
    return Deck({card: int(count) for card, count in entries})
