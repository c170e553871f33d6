//! The complete rules in plain words, for the app and for the leaflet.

use strum::{EnumIter, IntoEnumIterator};

use crate::cards::InsightAmounts;
use crate::duel::SummonKind;
use crate::locale::{Language, Worded, tr};
use crate::records::plain_letters;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, EnumIter)]
pub(crate) enum Chapter {
    #[default]
    Duel,
    Gate,
    Turn,
    Summoning,
    Battle,
    Spells,
    Chains,
    Monsters,
    Decks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rule {
    pub(crate) chapter: Chapter,
    /// A message that is its title, with the attribute `text`.
    pub(crate) id: &'static str,
    /// Whether a game with the box's cards needs it, and so the leaflet has it.
    pub(crate) is_basic: bool,
    pub(crate) summon: Option<SummonKind>,
}

impl Chapter {
    pub(crate) fn rules(self) -> Vec<Rule> {
        let fine = |id| Rule { chapter: self, id, is_basic: false, summon: None };
        let basic = |id| Rule { is_basic: true, ..fine(id) };
        match self {
            Self::Duel => vec![
                basic("rule-winning"),
                basic("rule-start"),
                basic("rule-field"),
                fine("rule-secrets"),
                basic("rule-card-text"),
                fine("rule-leaving"),
            ],
            Self::Gate => vec![
                basic("rule-challenge"),
                basic("rule-miss"),
                fine("rule-one-question"),
                basic("rule-who-asks"),
                fine("rule-rounds"),
                fine("rule-insight"),
                fine("rule-question-cards"),
            ],
            Self::Turn => {
                vec![basic("rule-phases"), basic("rule-positions"), fine("rule-face-down")]
            }
            Self::Summoning => vec![
                basic("rule-normal-summon"),
                basic("rule-tribute").of(SummonKind::Tribute),
                basic("rule-flip-summon").of(SummonKind::Flip),
                basic("rule-special-summon").of(SummonKind::Special),
                basic("rule-ritual").of(SummonKind::Ritual),
                basic("rule-fusion").of(SummonKind::Fusion),
                basic("rule-synchro").of(SummonKind::Synchro),
                basic("rule-xyz").of(SummonKind::Xyz),
                fine("rule-pendulum").of(SummonKind::Pendulum),
                fine("rule-link").of(SummonKind::Link),
                fine("rule-equation"),
                fine("rule-proper-summon"),
            ],
            Self::Battle => vec![
                basic("rule-attacking"),
                basic("rule-against-attack"),
                basic("rule-against-defence"),
                fine("rule-replay"),
                fine("rule-damage-step"),
            ],
            Self::Spells => vec![
                basic("rule-spells"),
                basic("rule-lasting"),
                basic("rule-quick-play"),
                basic("rule-traps"),
            ],
            Self::Chains => vec![
                basic("rule-chain"),
                basic("rule-speed"),
                basic("rule-costs"),
                fine("rule-negating"),
                fine("rule-timing"),
                fine("rule-chain-ending"),
            ],
            Self::Monsters => vec![
                basic("rule-monster-card"),
                basic("rule-effects"),
                fine("rule-triggers"),
                fine("rule-spirit-gemini"),
                fine("rule-toon"),
                fine("rule-union"),
            ],
            Self::Decks => vec![
                fine("rule-decks"),
                fine("rule-match"),
                fine("rule-sets"),
                fine("rule-quick-format"),
            ],
        }
    }
}

impl Worded for Chapter {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Duel => tr!(language, "rulebook-duel"),
            Self::Gate => tr!(language, "rulebook-gate"),
            Self::Turn => tr!(language, "rulebook-turn"),
            Self::Summoning => tr!(language, "rulebook-summoning"),
            Self::Battle => tr!(language, "rulebook-battle"),
            Self::Spells => tr!(language, "rulebook-spells"),
            Self::Chains => tr!(language, "rulebook-chains"),
            Self::Monsters => tr!(language, "rulebook-monsters"),
            Self::Decks => tr!(language, "rulebook-decks"),
        }
    }
}

impl Rule {
    pub(crate) fn title(self, language: Language) -> String {
        tr!(language, self.id)
    }

    pub(crate) fn text(self, language: Language) -> String {
        let InsightAmounts { round, rebound, answer, card, hint } = InsightAmounts::default();
        let id = format!("{}.text", self.id);
        tr!(
            language,
            &id,
            round = round,
            rebound = rebound,
            answer = answer,
            card = card,
            hint = hint
        )
    }

    fn of(self, summon: SummonKind) -> Self {
        Self { summon: Some(summon), ..self }
    }
}

/// The rules that hold every word of `query`, those with more of them in their title first.
pub(crate) fn search(query: &str, language: Language) -> Vec<Rule> {
    let query = searchable(query);
    let words = query.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let found_in = |text: &str| {
        let text = searchable(text);
        words.clone().filter(|word| text.contains(word)).count()
    };
    let mut rules: Vec<Rule> = Chapter::iter().flat_map(Chapter::rules).collect();
    rules.retain(|rule| {
        let parts = [rule.chapter.words(language), rule.title(language), rule.text(language)];
        found_in(&parts.join(" ")) == words.clone().count()
    });
    rules.sort_by_cached_key(|rule| std::cmp::Reverse(found_in(&rule.title(language))));
    rules
}

fn searchable(text: &str) -> String {
    plain_letters(text).replace('ß', "ss")
}
