//! What the leaflet must say for the decks of a kit.

use super::Kit;
use crate::cards::{
    Ability, Action, Card, Class, Cost, Effect, Lasting, Modifier, Monster, PendulumZones, RuleSet,
};
use crate::duel::SummonKind;
use crate::learn::rulebook::Rule;
use crate::locale::{Worded, tr};

type CardTest = fn(&Card) -> bool;

/// What a card may do to a question, each with the message that says how it is done at a table.
const ON_QUESTIONS: [(&str, CardTest); 6] = [
    ("kit-hint", |card| gives(card, &Modifier::Hinted)),
    ("kit-swap", |card| gives(card, &Modifier::MaySwapQuestion)),
    ("kit-harder", |card| gives(card, &Modifier::HarderQuestion)),
    ("kit-own-question", |card| actions(card).any(|it| matches!(it, Action::Question { .. }))),
    ("kit-run", Card::reads_the_run),
    ("kit-insight", |card| {
        card.effects().iter().flat_map(|it| &it.cost).any(|it| matches!(it, Cost::Insight(_)))
    }),
];

impl Kit<'_> {
    /// The basic rules, but of summons and special monsters only those that the decks hold.
    pub(super) fn needs(self, rule: Rule) -> bool {
        let any = |fits: fn(&Monster) -> bool| {
            self.cards().into_iter().filter_map(Card::monster).any(fits)
        };
        match (rule.summon, rule.id) {
            (Some(SummonKind::Ritual), _) => any(|it| matches!(it.class, Class::Ritual(_))),
            (Some(SummonKind::Fusion), _) => any(|it| matches!(it.class, Class::Fusion { .. })),
            (Some(SummonKind::Synchro), _) => any(|it| matches!(it.class, Class::Synchro(_))),
            (Some(SummonKind::Xyz), _) => any(|it| matches!(it.class, Class::Xyz { .. })),
            (Some(SummonKind::Link), _) => any(Monster::is_link),
            (Some(SummonKind::Pendulum), _) => {
                self.rule_set().rules().pendulum_zones != PendulumZones::None
                    && any(|it| it.scale.is_some())
            }
            (_, "rule-spirit-gemini") => {
                any(|it| it.has(&Ability::Spirit) || it.has(&Ability::Gemini))
            }
            (_, "rule-toon") => any(|it| it.toon_world().is_some()),
            (_, "rule-union") => any(|it| it.union_host().is_some()),
            (_, "rule-equation") => self.cards().into_iter().any(Card::holds_maths),
            _ => rule.is_basic,
        }
    }

    /// Titles and texts that hold for these decks at a table, and that the rule book lacks.
    pub(super) fn table_rules(self) -> Vec<[String; 2]> {
        let (language, rule_set) = (self.language, self.rule_set());
        let differences = match rule_set {
            RuleSet::School => tr!(language, "kit-rules-school"),
            RuleSet::Classic => tr!(language, "kit-rules-classic"),
            RuleSet::Modern => tr!(language, "kit-rules-modern"),
        };
        let title = tr!(language, "kit-rule-set", name = rule_set.words(language));
        let parts = [("kit-tokens", Card::is_token as CardTest)].into_iter().chain(ON_QUESTIONS);
        let cards = self.cards();
        let needed = parts.filter(|(_, fits)| cards.iter().any(|card| fits(card)));
        let worded =
            needed.map(|(id, _)| [tr!(language, id), tr!(language, &format!("{id}.text"))]);
        [[title, differences]].into_iter().chain(worded).collect()
    }
}

fn actions(card: &Card) -> impl Iterator<Item = &Action> {
    card.effects().iter().flat_map(Effect::actions)
}

fn gives(card: &Card, modifier: &Modifier) -> bool {
    actions(card).any(|it| matches!(it, Action::Modify(_, given, _) if given.contains(modifier)))
        || (card.continuous.iter())
            .any(|it| matches!(&it.does, Lasting::Modify(_, given) if given.contains(modifier)))
}
