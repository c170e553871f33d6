//! Words how a monster reaches the field, its abilities, and a card's own way to win.

use super::phrase::{Agreement, Noun, Quantity, Role};
use super::{Writer, line};
use crate::cards::{Ability, Class, Monster, Procedure, Traits, WinCondition};
use crate::locale::tr;

impl Writer<'_> {
    /// The lines that come before a monster's effects.
    pub(super) fn monster(&mut self, monster: &Monster) -> Vec<String> {
        let mut lines = Vec::from_iter(self.class(&monster.class));
        lines.extend(monster.summoning.iter().map(|procedure| self.procedure(procedure)));
        lines.extend(monster.abilities.iter().filter_map(|ability| self.ability(ability)));
        lines
    }

    fn class(&mut self, class: &Class) -> Option<String> {
        let language = self.language;
        match class {
            Class::Level(_) | Class::Token(_) => None,
            Class::Ritual(_) => Some(tr!(language, "text-class-ritual")),
            Class::Fusion { materials, .. } => {
                let groups = materials.chunk_by(|one, next| one == next);
                let parts: Vec<_> = groups.filter_map(|alike| self.materials(alike)).collect();
                Some(tr!(language, "text-class-fusion", materials = parts.join(" + ")))
            }
            Class::Synchro(level) => Some(tr!(language, "text-class-synchro", level = level)),
            Class::Xyz { rank, materials } => {
                Some(tr!(language, "text-class-xyz", level = rank, count = materials))
            }
            Class::Link(arrows) => Some(tr!(language, "text-class-link", count = arrows.len())),
        }
    }

    /// Fusion materials that are all alike.
    fn materials(&mut self, alike: &[Traits]) -> Option<String> {
        let (traits, count) = (alike.first()?, u8::try_from(alike.len()).ok()?);
        let is_only_named = *traits == Traits { named: traits.named.clone(), ..Traits::default() };
        Some(match &traits.named {
            Some(id) if is_only_named => {
                let name = self.quoted(self.catalogue.name(id, self.language));
                if count == 1 { name } else { format!("{count} × {name}") }
            }
            _ => self.monsters(traits, Quantity::Count(count), Role::Subject).text,
        })
    }

    fn procedure(&mut self, procedure: &Procedure) -> String {
        let language = self.language;
        let (conditions, clauses) = match procedure {
            Procedure::NoTributeIf(conditions) => {
                (conditions.as_slice(), vec![tr!(language, "text-no-tribute")])
            }
            Procedure::NoTributeFor(modifiers) => {
                let (noun, number) = ("card", "one");
                let subject =
                    tr!(language, "text-it", role = "subject", noun = noun, number = number);
                let predicate = self.modifiers(modifiers, Agreement::new(Noun::Card, 1));
                let penalty =
                    self.statement(&subject, &predicate, Some(tr!(language, "text-then")));
                (&[][..], vec![tr!(language, "text-no-tribute"), penalty])
            }
            Procedure::ThreeTributes => (&[][..], vec![tr!(language, "text-three-tributes")]),
            Procedure::FromHand { conditions, cost } => {
                let mut clauses = vec![tr!(language, "text-from-hand-freely")];
                clauses.extend(
                    self.cost(cost).map(|cost| tr!(language, "text-to-do-so", cost = cost)),
                );
                (conditions.as_slice(), clauses)
            }
            Procedure::Equation(equation) => (&[][..], vec![self.equation(equation)]),
            Procedure::NeverNormally => (&[][..], vec![tr!(language, "text-never-normally")]),
        };
        line(self.conditions(conditions, "text-if").as_slice(), &clauses)
    }

    fn ability(&mut self, ability: &Ability) -> Option<String> {
        let language = self.language;
        match ability {
            Ability::Tuner => None,
            Ability::Spirit => Some(tr!(language, "text-spirit")),
            Ability::Gemini => Some(tr!(language, "text-gemini")),
            Ability::Toon(world) => {
                let world = self.quoted(self.catalogue.name(world, language));
                Some(tr!(language, "text-toon", world = world))
            }
            Ability::Union(host) => {
                let host = self.monsters(host, Quantity::Count(1), Role::Object);
                Some(host.within(language, "text-union"))
            }
        }
    }

    pub(super) fn win(&self, condition: &WinCondition) -> String {
        let language = self.language;
        let way = match condition {
            WinCondition::Holding(pieces) => {
                let others = pieces.iter().filter(|id| **id != self.card.id);
                let names = others.map(|id| self.quoted(self.catalogue.name(id, language)));
                let this = tr!(language, "text-this-card", role = "object");
                let cards = self.list(&[this].into_iter().chain(names).collect::<Vec<_>>());
                tr!(language, "text-win-holding", cards = cards)
            }
            WinCondition::Counters(count) => tr!(language, "text-win-counters", count = count),
        };
        format!("{way} {}", tr!(language, "text-win-waits"))
    }
}
