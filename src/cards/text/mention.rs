//! Speaks of the cards that an effect deals with, by a pronoun where that is clear.

use super::phrase::{Agreement, Noun, Phrase, Placing, Quantity, Role};
use super::{Writer, ties_a_monster};
use crate::cards::{Cards, Kind, Scope, SpellKind};
use crate::locale::tr;

/// Cards that a line can speak of more than once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Referent {
    This,
    Host,
    Foe,
    Target(Agreement),
    /// The card of the effect's moment.
    That(Agreement),
    /// Cards that an action has picked, drawn or made.
    Those(Agreement),
}

/// What a line has spoken of so far.
#[derive(Debug, Default)]
pub(super) struct Context {
    pub(super) target: Agreement,
    pub(super) that: Option<Referent>,
    /// What the action before dealt with.
    it: Option<Referent>,
    /// What a pronoun would be taken to mean.
    latest: Option<Referent>,
}

impl Context {
    pub(super) fn change_the_subject(&mut self) {
        self.latest = None;
    }

    pub(super) fn speak_of(&mut self, referent: Referent) {
        self.latest = Some(referent);
    }

    pub(super) fn deal_with(&mut self, referent: Referent) {
        self.it = Some(referent);
        self.speak_of(referent);
    }
}

impl Referent {
    fn agreement(self) -> Agreement {
        match self {
            Self::This => Agreement::new(Noun::Card, 1),
            Self::Host | Self::Foe => Agreement::new(Noun::Monster, 1),
            Self::Target(agreement) | Self::That(agreement) | Self::Those(agreement) => agreement,
        }
    }
}

impl Writer<'_> {
    /// The cards that an action deals with, or, in the role `Of`, only measures.
    pub(super) fn cards(&mut self, cards: &Cards, placing: Placing, role: Role) -> Phrase {
        let (phrase, referent) = match cards {
            Cards::All(filter) | Cards::Choose(_, filter) => {
                let quantity = match cards {
                    Cards::Choose(count, _) => Quantity::Count(*count),
                    _ => Quantity::All,
                };
                let mut phrase = self.phrase(filter, quantity, placing, role);
                if quantity != Quantity::All && role != Role::Object {
                    phrase.text = phrase.within(self.language, "text-of-your-choice");
                }
                let referent = Referent::Those(phrase.agreement);
                (phrase, referent)
            }
            Cards::This => self.mention(Referent::This, role),
            Cards::Host => self.mention(Referent::Host, role),
            Cards::Foe => self.mention(Referent::Foe, role),
            Cards::Target => self.mention(Referent::Target(self.context.target), role),
            Cards::That => self.mention(self.context.that.unwrap_or(Referent::This), role),
            Cards::It => {
                let unnamed = Referent::Those(Agreement::default());
                self.mention(self.context.it.unwrap_or(unnamed), role)
            }
        };
        if role != Role::Of {
            self.context.deal_with(referent);
        }
        phrase
    }

    pub(super) fn scope(
        &mut self,
        scope: &Scope,
        quantity: Quantity,
        placing: Placing,
    ) -> (Phrase, Referent) {
        match scope {
            Scope::This => self.mention(Referent::This, Role::Subject),
            Scope::Host => self.mention(Referent::Host, Role::Subject),
            Scope::Any(filter) => {
                let phrase = self.phrase(filter, quantity, placing, Role::Subject);
                let referent = Referent::That(phrase.agreement);
                (phrase, referent)
            }
        }
    }

    fn mention(&mut self, referent: Referent, role: Role) -> (Phrase, Referent) {
        let mut agreement = referent.agreement();
        let id = match referent {
            _ if self.context.latest == Some(referent) && role != Role::Of => "text-it",
            Referent::This => "text-this-card",
            Referent::Host if self.holds_by_a_tie() => "text-tied-monster",
            Referent::Host => "text-equipped-monster",
            Referent::Foe => "text-foe",
            Referent::Target(_) => {
                // "The target" has a gender of its own, which is that of "monster".
                agreement.noun = Noun::Monster;
                "text-the-target"
            }
            Referent::That(_) | Referent::Those(_) => "text-that",
        };
        let (noun, number) = (agreement.noun(), agreement.number());
        let text = tr!(self.language, id, role = <&str>::from(role), noun = noun, number = number);
        self.context.change_the_subject();
        (Phrase { text, agreement }, referent)
    }

    /// Whether this card holds its monster without being an Equip Spell or a Union.
    pub(super) fn holds_by_a_tie(&self) -> bool {
        let is_union = self.card.monster().is_some_and(|monster| monster.union_host().is_some());
        let mut actions = self.card.effects().iter().flat_map(|effect| effect.actions());
        !is_union && self.card.kind != Kind::Spell(SpellKind::Equip) && actions.any(ties_a_monster)
    }
}
