//! The effects that a card has by its kind, without its file spelling them out.

use super::{
    Ability, Action, Card, Cards, Effect, Face, Filter, Kind, Moment, Monster, Player, Side, Site,
    SpellKind, Traits, When,
};

pub(super) fn effects(card: &Card) -> Vec<Effect> {
    let has_activation = card.written_effects.iter().any(|effect| effect.when == When::Activated);
    match &card.kind {
        Kind::Monster(monster) => of_monster(monster),
        _ if has_activation => Vec::new(),
        Kind::Spell(SpellKind::Equip) => vec![equipping(When::Activated, Traits::default())],
        Kind::Spell(_) | Kind::Trap(_) => vec![Effect::default()],
    }
}

fn of_monster(monster: &Monster) -> Vec<Effect> {
    let mut effects = Vec::new();
    if monster.has(&Ability::Spirit) {
        effects.push(Effect {
            when: When::Trigger(Moment::EndPhase(Player::Both)),
            then: vec![Action::ToHand(Cards::This)],
            ..Effect::default()
        });
    }
    if let Some(host) = monster.union_host() {
        let host = Traits { side: Side::You, other: true, ..host.clone() };
        effects.push(equipping(When::Ignition, host));
        effects.push(Effect {
            when: When::Ignition,
            from: Site::Equipped,
            then: vec![Action::Unequip],
            ..Effect::default()
        });
    }
    if monster.scale.is_some() {
        // Its activation as a Spell, in a Pendulum Zone.
        effects.push(Effect::default());
    }
    effects
}

fn equipping(when: When, host: Traits) -> Effect {
    let target = Some(Filter::Monster(Traits { face: Some(Face::Up), ..host }));
    Effect { when, target, then: vec![Action::Equip], ..Effect::default() }
}
