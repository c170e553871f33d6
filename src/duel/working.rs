//! Works out the maths of cards, and shows the working.

use super::matching::Reader;
use super::piece::Ix;
use super::{Duel, Event};
use crate::cards::{
    Amount, Condition, Continuous, Face, Filter, Formula, Lasting, Modifier, Scope, Variable,
    Working,
};

impl Duel {
    /// What a variable adds up.
    fn addends(&self, variable: &Variable, reader: Reader) -> Vec<u32> {
        match variable {
            Variable::Cards(filter) => vec![self.matching(filter, reader).count() as u32],
            Variable::Levels(filter) => {
                let levels = self.matching(filter, reader).filter_map(|card| self.open_level(card));
                levels.map(u32::from).collect()
            }
            Variable::Run => vec![self.runs[reader.seat].into()],
        }
    }

    pub(super) fn value_of(&self, variable: &Variable, reader: Reader) -> u32 {
        self.addends(variable, reader).iter().sum()
    }

    pub(super) fn n_of(&self, formula: &Formula, reader: Reader) -> u32 {
        self.value_of(&formula.n, reader).min(formula.up_to.map_or(u32::MAX, u32::from))
    }

    pub(super) fn evaluate(&self, formula: &Formula, reader: Reader) -> u32 {
        formula.of.points(self.n_of(formula, reader))
    }

    fn open_level(&self, card: Ix) -> Option<u8> {
        self.table[card].stats.level.filter(|_| self.table[card].face == Face::Up)
    }

    fn working_of(&self, condition: &Condition, reader: Reader) -> Option<Working> {
        let Condition::Is(variable, kind) = condition else { return None };
        Some(Working::Total(self.addends(variable, reader), *kind))
    }

    /// Of the continuous effects of a card on the field.
    pub(super) fn standing_workings(&self, card: Ix) -> Vec<Working> {
        let (reader, mut workings) = (self.reader(card), Vec::new());
        let site = self.site_of(card).filter(|_| !self.is_negated(card) && !self.is_locked(card));
        for effect in self.card(card).continuous.iter().filter(|own| Some(own.from) == site) {
            let conditions = effect.conditions.iter();
            workings.extend(conditions.filter_map(|each| self.working_of(each, reader)));
            let Lasting::Modify(_, modifiers) = &effect.does else { continue };
            let working = |modifier: &Modifier| match modifier {
                Modifier::AtkIs(it) => Some(Working::Atk(it.of, self.n_of(it, reader))),
                Modifier::GainAtk(Amount::Formula(it)) => {
                    Some(Working::Amount(it.of, self.n_of(it, reader)))
                }
                _ => None,
            };
            let in_force = |_: &Working| self.is_in_force(card, effect);
            workings.extend(modifiers.iter().filter_map(working).filter(in_force));
        }
        workings
    }

    pub(super) fn show_working(&mut self, source: Ix, working: Working) {
        self.emit(Event::Worked { card: self.table[source].no, working });
    }

    /// Before a battle: how the monster came by its ATK.
    pub(super) fn show_own_atk(&mut self, card: Ix) {
        let is_own = |effect: &Continuous| matches!(effect.does, Lasting::Modify(Scope::This, _));
        if self.card(card).continuous.iter().any(is_own) {
            for working in self.standing_workings(card) {
                self.show_working(card, working);
            }
        }
    }

    pub(super) fn show_conditions(&mut self, conditions: &[Condition], reader: Reader) {
        for condition in conditions {
            if let Some(working) = self.working_of(condition, reader) {
                self.show_working(reader.source, working);
            }
        }
    }

    /// Why these cards fit a filter that asks for a kind of Level. Each Level is shown once.
    pub(super) fn show_levels(&mut self, source: Ix, filter: Option<&Filter>, cards: &[Ix]) {
        let Some(kind) = filter.and_then(|filter| filter.traits().level) else { return };
        let mut levels = self.levels_of(cards);
        levels.sort_unstable();
        levels.dedup();
        for level in levels.into_iter().filter(|&level| kind.includes(level.into())) {
            self.show_working(source, Working::Level(level, kind));
        }
    }

    pub(super) fn levels_of(&self, cards: &[Ix]) -> Vec<u8> {
        cards.iter().filter_map(|&card| self.table[card].stats.level).collect()
    }
}
