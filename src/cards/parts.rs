//! Gathers what a card speaks of, wherever in its effects that is.

use super::{
    Action, Amount, Card, CardId, Cards, Class, Condition, Continuous, Cost, Effect, Filter,
    Formula, Lasting, Modifier, Moment, Monster, NumberKind, Procedure, Scope, Traits, Variable,
    WinCondition,
};

#[derive(Default)]
pub(super) struct Parts<'a> {
    /// The other cards that it names.
    pub(super) named: Vec<&'a CardId>,
    pub(super) kinds: Vec<NumberKind>,
    pub(super) formulas: Vec<&'a Formula>,
    pub(super) variables: Vec<&'a Variable>,
    pub(super) uses_arrows: bool,
}

pub(super) fn references(card: &Card) -> Vec<&CardId> {
    Parts::of(card).named
}

/// The cards that it summons as tokens.
pub(super) fn tokens_of(card: &Card) -> impl Iterator<Item = &CardId> {
    card.effects().iter().flat_map(Effect::actions).filter_map(|action| match action {
        Action::Tokens(_, token) => Some(token),
        _ => None,
    })
}

impl<'a> Parts<'a> {
    pub(super) fn of(card: &'a Card) -> Self {
        let mut parts = Self::default();
        if let Some(WinCondition::Holding(pieces)) = &card.wins {
            parts.named.extend(pieces);
        }
        if let Some(monster) = card.monster() {
            parts.in_monster(monster);
        }
        card.effects().iter().for_each(|effect| parts.in_effect(effect));
        card.continuous.iter().for_each(|effect| parts.in_continuous(effect));
        parts
    }

    fn in_traits(&mut self, traits: &'a Traits) {
        self.named.extend(&traits.named);
        self.kinds.extend(traits.level);
        self.uses_arrows |= traits.pointed_to;
    }

    fn in_filter(&mut self, filter: impl Into<Option<&'a Filter>>) {
        if let Some(filter) = filter.into() {
            self.in_traits(filter.traits());
        }
    }

    fn in_scope(&mut self, scope: &'a Scope) {
        if let Scope::Any(filter) = scope {
            self.in_filter(filter);
        }
    }

    fn in_variable(&mut self, variable: &'a Variable) {
        self.variables.push(variable);
        self.in_filter(variable.filter());
    }

    fn in_formula(&mut self, formula: &'a Formula) {
        self.formulas.push(formula);
        self.in_variable(&formula.n);
    }

    fn in_amount(&mut self, amount: &'a Amount) {
        match amount {
            Amount::Per(_, filter) => self.in_filter(filter),
            Amount::Formula(formula) => self.in_formula(formula),
            _ => {}
        }
    }

    fn in_modifiers(&mut self, modifiers: &'a [Modifier]) {
        for modifier in modifiers {
            match modifier {
                Modifier::GainAtk(amount) => self.in_amount(amount),
                Modifier::AtkIs(formula) => self.in_formula(formula),
                _ => {}
            }
        }
    }

    fn in_terms(&mut self, conditions: &'a [Condition], cost: &'a [Cost]) {
        for condition in conditions {
            match condition {
                Condition::AtLeast(_, filter) | Condition::No(filter) => self.in_filter(filter),
                Condition::Run(_) => self.variables.push(&Variable::Run),
                Condition::Is(variable, kind) => {
                    self.kinds.push(*kind);
                    self.in_variable(variable);
                }
                _ => {}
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
        self.named.extend(monster.toon_world());
        monster.union_host().into_iter().for_each(|host| self.in_traits(host));
        if let Class::Fusion { materials, .. } = &monster.class {
            materials.iter().for_each(|material| self.in_traits(material));
        }
        for procedure in &monster.summoning {
            match procedure {
                Procedure::NoTributeIf(conditions) => self.in_terms(conditions, &[]),
                Procedure::NoTributeFor(penalties) => self.in_modifiers(penalties),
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
            match action {
                Action::Damage(_, amount) | Action::Gain(_, amount) => self.in_amount(amount),
                Action::Modify(_, modifiers, _) => self.in_modifiers(modifiers),
                Action::Tokens(_, token) => self.named.push(token),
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
                self.in_modifiers(modifiers);
            }
            Lasting::InsteadOfDestruction(scope, _) => self.in_scope(scope),
            Lasting::BanishInstead(filter) => self.in_filter(filter),
            Lasting::Impose(..) | Lasting::InsteadOfDamage(_) => {}
        }
    }
}
