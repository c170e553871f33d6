//! Noun phrases for the cards that a filter picks: "1 face-up opposing monster of Level 4".

use strum::IntoStaticStr;

use super::Writer;
use super::terms::sort_name;
use crate::cards::{Area, Face, Filter, Position, Side, Sort, Traits};
use crate::locale::{Language, Worded, tr};

/// In all three languages the words for monsters share one gender, and those for other cards one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Noun {
    Monster,
    #[default]
    Card,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Number {
    #[default]
    One,
    Many,
}

/// What verbs, adjectives and pronouns agree with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Agreement {
    pub(super) noun: Noun,
    pub(super) number: Number,
}

/// A phrase's part in its sentence. `Of` brings its own preposition.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Role {
    Subject,
    Object,
    Of,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Quantity {
    Count(u8),
    AtLeast(u8),
    Any,
    All,
    Each,
    No,
    /// A plural with no word before it.
    Bare,
}

/// How a phrase says where its cards are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Placing {
    Unsaid,
    /// Only whose they are.
    Owner,
    /// The place in full, even on the field.
    Exact,
    In,
    From,
}

#[derive(Debug, Clone)]
pub(super) struct Phrase {
    pub(super) text: String,
    pub(super) agreement: Agreement,
}

impl Agreement {
    pub(super) fn new(noun: Noun, count: u8) -> Self {
        Self { noun, number: if count == 1 { Number::One } else { Number::Many } }
    }

    pub(super) fn noun(self) -> &'static str {
        self.noun.into()
    }

    pub(super) fn number(self) -> &'static str {
        self.number.into()
    }
}

impl Phrase {
    /// The message `id`, with this phrase as its `$cards`.
    pub(super) fn within(&self, language: Language, id: &str) -> String {
        let (noun, number) = (self.agreement.noun(), self.agreement.number());
        tr!(language, id, cards = &self.text, noun = noun, number = number)
    }
}

impl Quantity {
    fn count(self) -> u8 {
        match self {
            Self::Count(count) | Self::AtLeast(count) => count,
            Self::Any | Self::Each | Self::No => 1,
            Self::All | Self::Bare => u8::MAX,
        }
    }
}

impl Writer<'_> {
    pub(super) fn phrase(
        &mut self,
        filter: &Filter,
        quantity: Quantity,
        placing: Placing,
        role: Role,
    ) -> Phrase {
        self.context.change_the_subject();
        let (language, traits) = (self.language, filter.traits());
        let agreement = Agreement::new(noun_of(filter), quantity.count());
        let (owner, place) = self.whereabouts(traits, placing);
        let face = match traits.face {
            Some(Face::Up) if !traits.reads_the_face() => "up",
            Some(Face::Down) => "down",
            _ => "none",
        };
        let core = tr!(
            language,
            "text-phrase.core",
            head = self.head(filter, agreement),
            qualities = self.qualities(traits),
            quantity = <&str>::from(quantity),
            role = <&str>::from(role),
            noun = agreement.noun(),
            number = agreement.number(),
            owner = owner,
            face = face,
        );
        let text = tr!(
            language,
            "text-phrase",
            sound = opening_sound(&core),
            core = core,
            place = place,
            other = if traits.other { "yes" } else { "no" },
            quantity = <&str>::from(quantity),
            count = quantity.count(),
            role = <&str>::from(role),
            noun = agreement.noun(),
            number = agreement.number(),
            owner = owner,
        );
        Phrase { text: text.trim().to_owned(), agreement }
    }

    /// A phrase for monsters whose place the sentence around it gives.
    pub(super) fn monsters(&mut self, traits: &Traits, quantity: Quantity, role: Role) -> Phrase {
        self.phrase(&Filter::Monster(traits.clone()), quantity, Placing::Unsaid, role)
    }

    /// The noun with its sort, attribute, type and family.
    fn head(&self, filter: &Filter, agreement: Agreement) -> String {
        let (language, traits, number) = (self.language, filter.traits(), agreement.number());
        let id = match filter {
            Filter::Monster(_) => "text-noun-monster",
            Filter::Spell(_) => "text-noun-spell",
            Filter::Trap(_) => "text-noun-trap",
            Filter::SpellOrTrap(_) => "text-noun-spell-or-trap",
            Filter::Card(_) => "text-noun-card",
        };
        let mut head = match traits.sort {
            Some(sort) => sorted_noun(filter, sort, agreement, language),
            None => tr!(language, id, number = number),
        };
        if let Some(attribute) = traits.attribute {
            head =
                tr!(language, "text-of-attribute", head = head, name = attribute.words(language));
        }
        head
    }

    fn qualities(&self, traits: &Traits) -> String {
        let language = self.language;
        let follows = traits.family.is_some() || traits.monster_type.is_some();
        let qualities = [
            traits.named.as_ref().map(|id| {
                tr!(language, "text-named", name = self.quoted(self.catalogue.name(id, language)))
            }),
            traits.family.as_ref().map(|id| {
                tr!(language, "text-of-family", name = self.catalogue.family_name(id, language))
            }),
            traits.monster_type.map(|of| tr!(language, "text-of-type", name = of.words(language))),
            bounds(language, "text-of-level", follows, traits.min_level, traits.max_level),
            traits.level.map(|kind| {
                let k = kind.parameter().unwrap_or_default();
                tr!(language, "text-with-level", kind = <&str>::from(kind), k = k)
            }),
            bounds(language, "text-with-atk", follows, traits.min_atk, traits.max_atk),
            traits.position.map(|position| match position {
                Position::Attack => tr!(language, "text-in-attack"),
                Position::Defence => tr!(language, "text-in-defence"),
            }),
            traits.pointed_to.then(|| tr!(language, "text-pointed-to")),
        ];
        qualities.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Whose the cards are, where an adjective says it, and their place.
    fn whereabouts(&self, traits: &Traits, placing: Placing) -> (&'static str, String) {
        let side = match traits.whose() {
            Side::Either => "either",
            Side::You => "you",
            Side::Opponent => "opponent",
        };
        let id = match (placing, traits.area) {
            (Placing::Unsaid, _) => return ("either", String::new()),
            (Placing::Owner, _) => return (side, String::new()),
            (Placing::In | Placing::From, Area::Field) if traits.side != Side::Either => {
                return (side, String::new());
            }
            (Placing::In, Area::Field) if traits.pointed_to => return (side, String::new()),
            (_, Area::Field) => "text-place-field",
            (_, Area::Hand) => "text-place-hand",
            (_, Area::Deck) => "text-place-deck",
            (_, Area::ExtraDeck) => "text-place-extra-deck",
            (_, Area::Graveyard) => "text-place-graveyard",
            (_, Area::Banished) => "text-place-banished",
        };
        let way = if placing == Placing::From { "from" } else { "in" };
        ("either", tr!(self.language, id, side = side, way = way))
    }
}

pub(super) fn noun_of(filter: &Filter) -> Noun {
    if matches!(filter, Filter::Monster(_)) { Noun::Monster } else { Noun::Card }
}

fn sorted_noun(filter: &Filter, sort: Sort, agreement: Agreement, language: Language) -> String {
    let id = match filter {
        Filter::Monster(_) => "text-noun-monster.sorted",
        Filter::Spell(_) | Filter::SpellOrTrap(_) => "text-noun-spell.sorted",
        Filter::Trap(_) => "text-noun-trap.sorted",
        Filter::Card(_) => "text-noun-card.sorted",
    };
    let sort = tr!(language, &format!("{}.joined", sort_name(sort)), number = agreement.number());
    tr!(language, id, sort = sort, number = agreement.number())
}

/// `follows` says that a family or a type comes before it.
fn bounds(
    language: Language,
    id: &str,
    follows: bool,
    least: Option<impl Into<u32>>,
    most: Option<impl Into<u32>>,
) -> Option<String> {
    let (limits, least, most) = match (least.map(Into::into), most.map(Into::into)) {
        (None, None) => return None,
        (Some(least), None) => ("least", least, least),
        (None, Some(most)) => ("most", most, most),
        (Some(least), Some(most)) => (if least == most { "exact" } else { "both" }, least, most),
    };
    let follows = if follows { "yes" } else { "no" };
    Some(tr!(language, id, limits = limits, least = least, most = most, follows = follows))
}

/// For the English article: "an Xyz Monster", "a Union Monster".
fn opening_sound(words: &str) -> &'static str {
    let is_vowel = |letter: char| "aeiox".contains(letter.to_ascii_lowercase());
    if words.trim_start().starts_with(is_vowel) { "vowel" } else { "consonant" }
}
