//! What a card is worth where it lies, judged from its parts, so that any card can be played.

use super::weights::*;
use crate::cards::{
    Action, Card, CardNo, Cards, Class, Cost, Effect, Face, Filter, Happening, Kind, Moment,
    Monster, Side, Site, SpellKind, When,
};
use crate::duel::OnField;

/// What a Spell or Trap is for. Of several, the last counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Sundry,
    Craft,
    Delay,
    Trick,
    Equipment,
    SpellRemoval,
    Revival,
    Removal,
    Negation,
    Sweep,
}

impl Role {
    pub(super) fn of(card: &Card) -> Self {
        card.effects().iter().map(Self::of_effect).max().unwrap_or(Self::Sundry)
    }

    pub(super) fn of_effect(effect: &Effect) -> Self {
        Self::of_actions(&effect.then, effect)
    }

    fn of_actions(actions: &[Action], effect: &Effect) -> Self {
        actions.iter().map(|action| Self::of_action(action, effect)).max().unwrap_or(Self::Sundry)
    }

    fn of_action(action: &Action, effect: &Effect) -> Self {
        match action {
            Action::Destroy(Cards::All(Filter::Monster(_))) => Self::Sweep,
            Action::Destroy(cards)
            | Action::Banish(cards)
            | Action::ToDeck(cards)
            | Action::TakeControl(cards, _) => match cards.filter().or(effect.target.as_ref()) {
                Some(filter) if filter.traits().whose() == Side::You => Self::Sundry,
                None | Some(Filter::Monster(_) | Filter::Card(_)) => Self::Removal,
                Some(_) => Self::SpellRemoval,
            },
            Action::NegateSummon => Self::Removal,
            Action::NegateActivation => Self::Negation,
            Action::Summon(_) | Action::SummonInDefence(_) | Action::Revive(_) => Self::Revival,
            Action::Equip => Self::Equipment,
            Action::Modify(_, modifiers, _)
                if modifiers.iter().any(|modifier| modifier.changes_atk_or_def()) =>
            {
                Self::Trick
            }
            Action::NegateAttack
            | Action::EndBattlePhase
            | Action::Turn(..)
            | Action::Tokens(..)
            | Action::Gain(..) => Self::Delay,
            Action::Ritual(..) | Action::Fuse(_) => Self::Craft,
            _ => {
                let [one, other] = action.branches().map(|then| Self::of_actions(then, effect));
                one.max(other)
            }
        }
    }

    fn worth(self) -> Worth {
        match self {
            Self::Sundry => SUNDRY,
            Self::Craft => CRAFT,
            Self::Delay => DELAY,
            Self::Trick => TRICK,
            Self::Equipment => EQUIPMENT,
            Self::SpellRemoval => SPELL_REMOVAL,
            Self::Revival => REVIVAL,
            Self::Removal => REMOVAL,
            Self::Negation => NEGATION,
            Self::Sweep => SWEEP,
        }
    }

    /// Whether such a card, once Set, can stop an attack.
    pub(super) fn guards(self) -> bool {
        matches!(self, Self::Delay | Self::Trick | Self::Revival | Self::Removal | Self::Sweep)
    }
}

pub(super) fn is_fast(card: &Card) -> bool {
    matches!(card.kind, Kind::Trap(_) | Kind::Spell(SpellKind::QuickPlay))
}

/// It can be summoned on an empty field.
pub(super) fn is_small(monster: &Monster) -> bool {
    matches!(monster.class, Class::Level(..=4))
}

pub(super) fn in_hand(card: &Card) -> Worth {
    let Some(monster) = card.monster() else { return unused(card) };
    match monster.class {
        Class::Level(..=4) => {
            let effect = if card.effects().is_empty() { 0.0 } else { EFFECT_IN_HAND };
            SMALL_IN_HAND + ATK_IN_HAND * thousands(monster.atk) + effect
        }
        Class::Level(5 | 6) => ONE_TRIBUTE_IN_HAND,
        _ => GIANT_IN_HAND,
    }
}

fn unused(card: &Card) -> Worth {
    let costs = card.effects().iter().take(1).flat_map(|effect| &effect.cost);
    let price: Worth = costs
        .map(|cost| match *cost {
            Cost::Pay(life) => CARD_AS_COST * thousands(life),
            Cost::Insight(amount) => CARD_AS_COST * thousands(Cost::life_for_insight(amount)),
            _ => CARD_AS_COST * f64::from(cost.picks()),
        })
        .sum();
    let mut actions = card.effects().iter().flat_map(|effect| &effect.then);
    let asks = actions.any(|action| matches!(action, Action::Question { .. }));
    let worth = Role::of(card).worth() * if asks { BEHIND_A_QUESTION } else { 1.0 };
    (worth - price).max(worth / 3.0)
}

pub(super) fn of_monster(monster: &OnField, atk: u32, def: u32) -> Worth {
    let card = monster.card;
    if monster.no == CardNo::UNKNOWN {
        return UNSEEN_MONSTER;
    }
    let between = |low, high| thousands(atk.clamp(low, high) - low);
    let strength = LOW_ATK * between(0, 1500)
        + MIDDLE_ATK * between(1500, 2200)
        + HIGH_ATK * between(2200, 3400)
        + LOW_ATK * between(3400, 8000)
        + SPARE_DEF * thousands(def.min(3400).saturating_sub(atk));
    let effects = card.effects().iter().map(|effect| match &effect.when {
        _ if effect.from != Site::Field => 0.0,
        When::Flip | When::Activated => 0.0,
        _ => match effect.trigger() {
            Some(Moment::On(Happening::Destroyed | Happening::DestroyedByBattle, _)) => 0.0,
            Some(Moment::On(
                Happening::Summoned | Happening::NormalSummoned | Happening::SpecialSummoned,
                _,
            )) => 0.0,
            _ => STANDING_EFFECT,
        },
    });
    let lasting = card.continuous.iter().filter(|own| own.from == Site::Field);
    let best_effect = effects.chain(lasting.map(|_| STANDING_EFFECT)).fold(0.0, f64::max);
    let body = if card.is_token() { TOKEN } else { BODY };
    let origin = if card.is_extra_deck_monster() { FROM_EXTRA_DECK } else { 0.0 };
    body + origin
        + strength
        + if monster.works() { best_effect } else { 0.0 }
        + MATERIAL * monster.materials() as f64
        + COUNTER * f64::from(monster.counters)
}

/// Of the effects that a monster brings even if it falls.
pub(super) fn of_legacy(monster: &OnField) -> Worth {
    let effects = monster.card.effects().iter().map(|effect| match effect.trigger() {
        Some(Moment::On(Happening::Destroyed | Happening::DestroyedByBattle, _)) => PARTING_EFFECT,
        _ if effect.when == When::Flip && monster.face == Face::Down => FLIP_EFFECT,
        _ => 0.0,
    });
    effects.fold(0.0, f64::max)
}

/// A card in a Spell/Trap, Field or Pendulum Zone.
pub(super) fn of_spell(spell: &OnField) -> Worth {
    let card = spell.card;
    let own = match spell.face {
        _ if spell.no == CardNo::UNKNOWN => UNSEEN_SET,
        Face::Down if is_fast(card) => unused(card) + READY,
        Face::Down => unused(card) - READY,
        Face::Up if spell.has_host => EQUIPPED,
        Face::Up if card.monster().is_some() => SCALE,
        Face::Up if !spell.works() || is_used_up(spell) => 0.0,
        Face::Up => LASTING_SPELL.max(unused(card) + 2.0 * READY),
    };
    own + COUNTER * f64::from(spell.counters)
}

/// All that it did came with its activation, or with the counters that it got then.
fn is_used_up(spell: &OnField) -> bool {
    let card = spell.card;
    let gave_counters =
        |effect: &Effect| matches!(effect.then[..], [Action::AddCounters(Cards::This, _)]);
    match card.effects() {
        [only] if only.when == When::Activated && spell.counters == 0 => {
            gave_counters(only) || (card.continuous.is_empty() && Role::of(card) == Role::Revival)
        }
        _ => false,
    }
}

fn thousands(points: u32) -> f64 {
    f64::from(points) / 1000.0
}
