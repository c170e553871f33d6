//! A card as it is printed.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::art::Art;
use super::parts::Parts;
use super::{Ability, Continuous, Effect, Monster, Variable, inherent};
use crate::locale::Translated;

macro_rules! text_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(Arc<str>);

        impl $name {
            pub(crate) fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(id: &str) -> Self {
                Self(id.into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(self.as_str())
            }
        }
    };
}
pub(super) use text_id;

text_id!(CardId);
text_id! {
    /// A tag, so that a family holds in every language (C2).
    FamilyId
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub(crate) id: CardId,
    #[serde(default)]
    pub(crate) name: Translated,
    #[serde(default)]
    pub(crate) flavour: Translated,
    #[serde(default)]
    pub(crate) art: Art,
    pub(crate) kind: Kind,
    #[serde(default)]
    pub(crate) families: Vec<FamilyId>,
    #[serde(default, rename = "effects")]
    pub(super) written_effects: Vec<Effect>,
    #[serde(default)]
    pub(crate) continuous: Vec<Continuous>,
    #[serde(default)]
    pub(crate) wins: Option<WinCondition>,
    /// A student earns it in the campaign before it may go into a deck of their own.
    #[serde(default)]
    pub(crate) campaign: bool,
    #[serde(skip)]
    effects: OnceLock<Vec<Effect>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Monster(Monster),
    Spell(SpellKind),
    Trap(TrapKind),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SpellKind {
    Normal,
    QuickPlay,
    Continuous,
    Equip,
    Field,
    Ritual,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TrapKind {
    Normal,
    Continuous,
    Counter,
}

/// A card's own way to win (W3).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum WinCondition {
    /// This card and all of these are in the hand.
    Holding(Vec<CardId>),
    /// This card is on the field with so many counters.
    Counters(u8),
}

impl Card {
    /// A card with no name, picture or effect.
    pub(crate) fn blank(id: CardId, kind: Kind) -> Self {
        Self {
            id,
            name: Translated::default(),
            flavour: Translated::default(),
            art: Art::default(),
            kind,
            families: Vec::new(),
            written_effects: Vec::new(),
            continuous: Vec::new(),
            wins: None,
            campaign: false,
            effects: OnceLock::new(),
        }
    }

    /// The effects that start a chain: those written, then those that come with its kind.
    pub(crate) fn effects(&self) -> &[Effect] {
        self.effects
            .get_or_init(|| [self.written_effects.clone(), inherent::effects(self)].concat())
    }

    /// Which of its effects takes a Spirit back to the hand (C8): the first that is not written.
    pub(crate) fn spirit_effect(&self) -> Option<u8> {
        self.monster()?.has(&Ability::Spirit).then_some(self.written_effects.len() as u8)
    }

    /// Whether it holds an equation, a formula, or a kind of number such as primes.
    pub(crate) fn holds_maths(&self) -> bool {
        let Parts { kinds, formulas, .. } = Parts::of(self);
        let mut ways = self.monster().into_iter().flat_map(|monster| &monster.summoning);
        !kinds.is_empty()
            || !formulas.is_empty()
            || ways.any(|way| matches!(way, super::Procedure::Equation(_)))
    }

    /// Whether its controller's run of right answers matters to it.
    pub(crate) fn reads_the_run(&self) -> bool {
        Parts::of(self).variables.contains(&&Variable::Run)
    }

    pub(crate) fn monster(&self) -> Option<&Monster> {
        match &self.kind {
            Kind::Monster(monster) => Some(monster),
            Kind::Spell(_) | Kind::Trap(_) => None,
        }
    }

    pub(crate) fn is_extra_deck_monster(&self) -> bool {
        self.monster().is_some_and(|monster| monster.class.lives_in_extra_deck())
    }

    pub(crate) fn is_token(&self) -> bool {
        self.monster().is_some_and(|monster| matches!(monster.class, super::Class::Token(_)))
    }

    /// A monster with an effect, an ability other than Tuner, or a way of its own to be summoned.
    pub(crate) fn is_effect_monster(&self) -> bool {
        use super::Site;
        self.monster().is_some_and(|monster| {
            self.written_effects.iter().any(|effect| effect.from != Site::PendulumZone)
                || self.continuous.iter().any(|effect| effect.from != Site::PendulumZone)
                || self.wins.is_some()
                || !monster.summoning.is_empty()
                || monster.abilities.iter().any(|ability| *ability != Ability::Tuner)
        })
    }

    /// Whether it stays on the field after its activation (K2, K3, U11).
    pub(crate) fn stays_on_field(&self) -> bool {
        matches!(
            self.kind,
            Kind::Monster(_)
                | Kind::Spell(SpellKind::Continuous | SpellKind::Equip | SpellKind::Field)
                | Kind::Trap(TrapKind::Continuous)
        )
    }
}
