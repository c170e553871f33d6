//! How good a position is. A card in the hand is worth about 300.

use super::skirmish::{Fighter, Spoils, skirmish};
use crate::cards::{
    Card, CardId, CardNo, Catalogue, Face, Kind, Position, SpellKind, When, WinCondition,
};
use crate::duel::{Phase, Pile, Placed, Seat, View};

pub(super) type Score = i64;

const VICTORY: Score = 1_000_000;
/// A likely victory, which a response or a wrong answer may still prevent.
const DEADLY: Score = 6000;
/// The ATK expected of the monster that a player summons next.
const REINFORCEMENT: u32 = 1500;

/// Whether the appraising seat is counted on to attack in this turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outlook {
    WithBattle,
    WithoutBattle,
}

pub(super) fn appraise(view: &View, cards: &Catalogue, seat: Seat, outlook: Outlook) -> Score {
    if let Some(outcome) = view.outcome {
        return outcome.winner.map_or(0, |winner| if winner == seat { VICTORY } else { -VICTORY });
    }
    let mover = view.turn_player;
    let may_fight = view.turn > 1
        && view.phase <= Phase::Battle
        && (mover != seat || outlook == Outlook::WithBattle);
    let for_mover = holdings(view, cards, mover) - holdings(view, cards, mover.opponent())
        + coming_battles(view, cards, may_fight);
    if mover == seat { for_mover } else { -for_mover }
}

/// The last Life Points are the dearest.
fn life_worth(life: u32) -> Score {
    (u64::from(life) * 5000).isqrt() as Score
}

fn holdings(view: &View, cards: &Catalogue, seat: Seat) -> Score {
    let player = &view.players[seat];
    let hand = player.pile(Pile::Hand);
    let in_hand: Score =
        (hand.iter()).map(|card| card.map_or(320, |card| worth_in_hand(&cards[card]))).sum();
    let pieces = hand.iter().flatten().filter_map(|&card| match &cards[card].wins {
        Some(WinCondition::Holding(pieces)) => Some(pieces),
        _ => None,
    });
    let held = |id: &CardId| hand.iter().flatten().any(|&card| cards[card].id == *id);
    let gathered = pieces.map(|set| set.iter().filter(|id| held(id)).count()).max().unwrap_or(0);
    let keeps = |placed: &&Placed| (placed.controller == seat) != placed.is_borrowed;
    let on_field: Score = view.field.iter().filter(keeps).map(|placed| worth(placed, cards)).sum();
    let cards_short = 4_usize.saturating_sub(player.pile(Pile::Deck).len()) as Score;
    life_worth(player.life)
        + in_hand
        + on_field
        + scales(view, cards, seat)
        + 250 * (gathered * gathered) as Score
        - 600 * cards_short
}

fn worth_in_hand(card: &Card) -> Score {
    let tributes = |level| match level {
        ..=4 => 0,
        5 | 6 => 1,
        _ => 2,
    };
    card.monster().map_or(290, |monster| {
        290 + Score::from(monster.atk) / 25 - 35 * monster.class.level().map_or(0, tributes)
    })
}

fn worth(placed: &Placed, cards: &Catalogue) -> Score {
    let card = &cards[placed.card.unwrap_or(CardNo::UNKNOWN)];
    let stored = 110 * (Score::from(placed.counters) + placed.materials.len() as Score);
    if placed.zone.holds_monsters() {
        return monster_worth(placed, card) + stored;
    }
    let worth = match (&card.kind, placed.face) {
        _ if placed.card.is_none() => 480,
        (Kind::Trap(_), Face::Down) => 420,
        (Kind::Spell(SpellKind::QuickPlay), Face::Down) => 320,
        (_, Face::Down) => 150,
        _ if placed.host.is_some() => 200,
        (Kind::Monster(_), _) => 300,
        _ if placed.negated => 100,
        _ => 460,
    };
    worth + stored
}

/// The ATK that a monster keeps after this turn.
fn lasting_atk(placed: &Placed, card: &Card) -> u32 {
    let figures = placed.figures.filter(|_| !placed.has_passing_effect);
    figures.map(|figures| figures.atk).or(card.monster().map(|own| own.atk)).unwrap_or_default()
}

fn def(placed: &Placed, card: &Card) -> u32 {
    placed.figures.map_or(card.monster().and_then(|own| own.def), |own| own.def).unwrap_or_default()
}

/// One strong monster is worth more than two of half its strength, so that materials are spent.
fn monster_worth(placed: &Placed, card: &Card) -> Score {
    let power = Score::from(lasting_atk(placed, card).max(def(placed, card) * 2 / 3));
    let strength = power.min(2800).pow(2) / 2600 + (power - 2800).clamp(0, 3000);
    let has_flip = card.effects().iter().any(|effect| effect.when == When::Flip);
    let effects = match placed.face {
        Face::Down if has_flip => 260,
        Face::Up if card.is_effect_monster() && !has_flip && !placed.negated => 140,
        _ => 0,
    };
    let is_bound = placed.attacks_left == 0 && !placed.has_attacked && !placed.has_passing_effect;
    let body = if card.is_token() { 200 } else { 360 };
    let prestige = if card.is_extra_deck_monster() { 450 } else { 0 };
    body + effects + prestige + if is_bound { strength / 3 } else { strength }
}

/// Two scales far apart are worth having; so is one whose partner is in the hand.
fn scales(view: &View, cards: &Catalogue, seat: Seat) -> Score {
    let scale = |card: &Option<CardNo>| cards[(*card)?].monster()?.scale;
    let is_scale =
        |own: &&Placed| own.controller == seat && !own.zone.holds_monsters() && own.host.is_none();
    let mut set = view.field.iter().filter(is_scale).filter_map(|own| scale(&own.card));
    let Some(first) = set.next() else { return 0 };
    let span = |other: u8| Score::from(first.abs_diff(other).saturating_sub(1).min(5));
    match set.next() {
        Some(second) => 130 * span(second),
        None => {
            40 * view.players[seat]
                .pile(Pile::Hand)
                .iter()
                .filter_map(scale)
                .map(span)
                .max()
                .unwrap_or(0)
        }
    }
}

/// For the turn player: their attacks of this turn, less the answer that comes in the next.
fn coming_battles(view: &View, cards: &Catalogue, may_fight: bool) -> Score {
    let (mover, other) = (view.turn_player, view.turn_player.opponent());
    let monsters = |seat| {
        let is_own = move |own: &&Placed| own.controller == seat && own.zone.holds_monsters();
        view.field
            .iter()
            .filter(is_own)
            .map(|own| (own, &cards[own.card.unwrap_or(CardNo::UNKNOWN)]))
    };
    let fighter = |(placed, card): (&Placed, &Card), atk| Fighter {
        guard: if placed.position == Some(Position::Attack) { atk } else { def(placed, card) },
        is_exposed: placed.position == Some(Position::Attack),
        next_atk: (placed.attacks_left > 0 || placed.has_attacked)
            .then(|| lasting_atk(placed, card)),
        worth: monster_worth(placed, card),
    };
    let atk_now = |placed: &Placed| placed.figures.map_or(0, |figures| figures.atk);
    let gain = |spoils: Spoils, victim: Seat| {
        let life = view.players[victim].life;
        let left = life.saturating_sub(spoils.damage);
        spoils.worth + life_worth(life) - life_worth(left) + if left == 0 { DEADLY } else { 0 }
    };

    let mut theirs: Vec<_> = monsters(other).map(|own| fighter(own, atk_now(own.0))).collect();
    let ready =
        monsters(mover).filter(|(own, _)| may_fight && own.position == Some(Position::Attack));
    let attacks =
        ready.flat_map(|(own, _)| std::iter::repeat_n(atk_now(own), own.attacks_left.into()));
    let assault = skirmish(attacks.collect(), &mut theirs);

    let staying = monsters(mover).filter(|(own, _)| !own.is_borrowed);
    let mut ours = staying.map(|own| fighter(own, lasting_atk(own.0, own.1))).collect();
    let answers = theirs.iter().filter_map(|own| own.next_atk).chain([REINFORCEMENT]);
    let answer = skirmish(answers.collect(), &mut ours);
    gain(assault, other) * 4 / 5 - gain(answer, mover) / 3
}
