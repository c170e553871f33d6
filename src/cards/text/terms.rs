//! The game's fixed terms, and the line that says what kind of card one is.

use crate::cards::{
    Ability, Attribute, Card, Catalogue, Class, FormatName, Kind, Monster, MonsterType, RuleSet,
    Sort, SpellKind, TrapKind,
};
use crate::locale::{Language, Worded, tr};

/// "Effect Monster · Fire · Function · Tuner · Wave family", or "Quick-Play Spell".
pub(crate) fn type_line(card: &Card, catalogue: &Catalogue, language: Language) -> String {
    let mut parts = match &card.kind {
        Kind::Monster(monster) => monster_terms(card, monster, language),
        Kind::Spell(kind) => vec![kind.words(language)],
        Kind::Trap(kind) => vec![kind.words(language)],
    };
    let families = card.families.iter().map(|id| catalogue.family_name(id, language));
    parts.extend(families.map(|name| tr!(language, "term-family", name = name)));
    parts.join(" · ")
}

fn monster_terms(card: &Card, monster: &Monster, language: Language) -> Vec<String> {
    let sort = match monster.class {
        Class::Level(_) if card.is_effect_monster() => Sort::Effect,
        Class::Level(_) => Sort::Normal,
        Class::Ritual(_) => Sort::Ritual,
        Class::Fusion { .. } => Sort::Fusion,
        Class::Synchro(_) => Sort::Synchro,
        Class::Xyz { .. } => Sort::Xyz,
        Class::Link(_) => Sort::Link,
        Class::Token(_) => Sort::Token,
    };
    let sort = tr!(language, &format!("{}.joined", sort_name(sort)), number = "one");
    let mut terms = vec![
        tr!(language, "text-noun-monster.sorted", sort = sort, number = "one"),
        monster.attribute.words(language),
        monster.monster_type.words(language),
    ];
    let abilities = monster.abilities.iter().map(|ability| match ability {
        Ability::Tuner => Sort::Tuner,
        Ability::Spirit => Sort::Spirit,
        Ability::Gemini => Sort::Gemini,
        Ability::Toon(_) => Sort::Toon,
        Ability::Union(_) => Sort::Union,
    });
    terms.extend(abilities.map(|sort| tr!(language, sort_name(sort))));
    terms.extend(monster.scale.map(|scale| tr!(language, "term-scale", scale = scale)));
    terms
}

/// The id of a sort's message.
pub(super) fn sort_name(sort: Sort) -> &'static str {
    match sort {
        Sort::Normal => "term-sort-normal",
        Sort::Effect => "term-sort-effect",
        Sort::Ritual => "term-sort-ritual",
        Sort::Fusion => "term-sort-fusion",
        Sort::Synchro => "term-sort-synchro",
        Sort::Xyz => "term-sort-xyz",
        Sort::Link => "term-sort-link",
        Sort::Pendulum => "term-sort-pendulum",
        Sort::Token => "term-sort-token",
        Sort::Tuner => "term-sort-tuner",
        Sort::Spirit => "term-sort-spirit",
        Sort::Gemini => "term-sort-gemini",
        Sort::Toon => "term-sort-toon",
        Sort::Union => "term-sort-union",
        Sort::Equip => "term-sort-equip",
        Sort::Field => "term-sort-field",
    }
}

impl Worded for Attribute {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::Light => "term-attribute-light",
            Self::Dark => "term-attribute-dark",
            Self::Fire => "term-attribute-fire",
            Self::Water => "term-attribute-water",
            Self::Earth => "term-attribute-earth",
            Self::Wind => "term-attribute-wind",
            Self::Aether => "term-attribute-aether",
        };
        tr!(language, id)
    }
}

impl Worded for MonsterType {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::Number => "term-type-number",
            Self::Fraction => "term-type-fraction",
            Self::Operator => "term-type-operator",
            Self::Equation => "term-type-equation",
            Self::Function => "term-type-function",
            Self::Curve => "term-type-curve",
            Self::Line => "term-type-line",
            Self::Angle => "term-type-angle",
            Self::Polygon => "term-type-polygon",
            Self::Solid => "term-type-solid",
            Self::Vector => "term-type-vector",
            Self::Matrix => "term-type-matrix",
            Self::Set => "term-type-set",
            Self::Sequence => "term-type-sequence",
            Self::Limit => "term-type-limit",
            Self::Fractal => "term-type-fractal",
            Self::Graph => "term-type-graph",
            Self::Knot => "term-type-knot",
            Self::Logic => "term-type-logic",
            Self::Chance => "term-type-chance",
            Self::Statistic => "term-type-statistic",
            Self::Machine => "term-type-machine",
            Self::Scholar => "term-type-scholar",
            Self::Beast => "term-type-beast",
        };
        tr!(language, id)
    }
}

impl Worded for SpellKind {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::Normal => "term-spell-normal",
            Self::QuickPlay => "term-spell-quick-play",
            Self::Continuous => "term-spell-continuous",
            Self::Equip => "term-spell-equip",
            Self::Field => "term-spell-field",
            Self::Ritual => "term-spell-ritual",
        };
        tr!(language, id)
    }
}

impl Worded for TrapKind {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::Normal => "term-trap-normal",
            Self::Continuous => "term-trap-continuous",
            Self::Counter => "term-trap-counter",
        };
        tr!(language, id)
    }
}

impl Worded for RuleSet {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::School => "term-rules-school",
            Self::Classic => "term-rules-classic",
            Self::Modern => "term-rules-modern",
        };
        tr!(language, id)
    }
}

impl Worded for FormatName {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::Standard => "term-format-standard",
            Self::Quick => "term-format-quick",
        };
        tr!(language, id)
    }
}
