//! Finds the other cards that a card names.

use super::validate::{amounts, gains};
use super::{
    Action, Amount, Card, CardId, Cards, Class, Condition, Continuous, Cost, Effect, Filter,
    Lasting, Moment, Monster, Procedure, Scope, Traits, WinCondition,
};

pub(super) fn references(card: &Card) -> Vec<&CardId> {
    let mut named = Named::default();
    if let Some(WinCondition::Holding(pieces)) = &card.wins {
        named.0.extend(pieces);
    }
    if let Some(monster) = card.monster() {
        named.in_monster(monster);
    }
    card.effects().iter().for_each(|effect| named.in_effect(effect));
    card.continuous.iter().for_each(|effect| named.in_continuous(effect));
    named.0
}

/// The cards that it summons as tokens.
pub(super) fn tokens_of(card: &Card) -> impl Iterator<Item = &CardId> {
    card.effects().iter().flat_map(Effect::actions).filter_map(|action| match action {
        Action::Tokens(_, token) => Some(token),
        _ => None,
    })
}

#[derive(Default)]
struct Named<'a>(Vec<&'a CardId>);

impl<'a> Named<'a> {
    fn in_traits(&mut self, traits: &'a Traits) {
        self.0.extend(&traits.named);
    }

    fn in_filter(&mut self, filter: impl Into<Option<&'a Filter>>) {
        self.0.extend(filter.into().and_then(|filter| filter.traits().named.as_ref()));
    }

    fn in_scope(&mut self, scope: &'a Scope) {
        if let Scope::Any(filter) = scope {
            self.in_filter(filter);
        }
    }

    fn in_amount(&mut self, amount: &'a Amount) {
        if let Amount::Per(_, filter) = amount {
            self.in_filter(filter);
        }
    }

    fn in_terms(&mut self, conditions: &'a [Condition], cost: &'a [Cost]) {
        for condition in conditions {
            if let Condition::AtLeast(_, filter) | Condition::No(filter) = condition {
                self.in_filter(filter);
            }
        }
        for cost in cost {
            match cost {
                Cost::Tribute(_, traits) => self.in_traits(traits),
                Cost::Banish(_, filter) => self.in_filter(filter),
                _ => {}
            }
        }
    }

    fn in_monster(&mut self, monster: &'a Monster) {
        self.0.extend(monster.toon_world());
        if let Class::Fusion { materials, .. } = &monster.class {
            materials.iter().for_each(|material| self.in_traits(material));
        }
        for procedure in &monster.summoning {
            match procedure {
                Procedure::NoTributeIf(conditions) => self.in_terms(conditions, &[]),
                Procedure::FromHand { conditions, cost } => self.in_terms(conditions, cost),
                _ => {}
            }
        }
    }

    fn in_effect(&mut self, effect: &'a Effect) {
        self.in_terms(&effect.conditions, &effect.cost);
        self.in_filter(effect.target.as_ref());
        if let Some(Moment::On(_, scope)) = effect.answers.as_ref().or(effect.trigger()) {
            self.in_scope(scope);
        }
        for action in effect.actions() {
            self.in_filter(action.cards().and_then(Cards::filter));
            amounts(action).into_iter().for_each(|amount| self.in_amount(amount));
            match action {
                Action::Tokens(_, token) => self.0.push(token),
                Action::Ritual(_, traits) | Action::Fuse(traits) => self.in_traits(traits),
                Action::If(condition, _) => self.in_terms(std::slice::from_ref(condition), &[]),
                _ => {}
            }
        }
    }

    fn in_continuous(&mut self, effect: &'a Continuous) {
        self.in_terms(&effect.conditions, &[]);
        match &effect.does {
            Lasting::Modify(scope, modifiers) => {
                self.in_scope(scope);
                gains(modifiers).for_each(|amount| self.in_amount(amount));
            }
            Lasting::InsteadOfDestruction(scope, _) => self.in_scope(scope),
            Lasting::BanishInstead(filter) => self.in_filter(filter),
            Lasting::Impose(..) | Lasting::InsteadOfDamage(_) => {}
        }
    }
}
