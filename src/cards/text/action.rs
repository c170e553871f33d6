//! Words what an effect does.

use super::effect::key;
use super::mention::Referent;
use super::phrase::{Agreement, Noun, Placing, Quantity, Role};
use super::{Writer, capitalised};
use crate::cards::{
    Action, Amount, Area, CardId, Cards, Duration, LevelSum, Player, Sort, Traits, Turning,
};
use crate::locale::tr;

/// What an amount is an amount of.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Unit {
    Damage,
    Life,
    Atk,
}

impl Writer<'_> {
    /// An action that stands on its own. Each way that it can turn out gets a sentence.
    pub(super) fn sentences(&mut self, action: &Action) -> Vec<String> {
        let (opening, outcomes) = self.clause_and_outcomes(action);
        let outcomes = outcomes.iter().map(|(case, then)| format!("{case}: {}", capitalised(then)));
        opening.into_iter().chain(outcomes).collect()
    }

    /// Actions inside an outcome, as one sentence. Outcomes of their own go in brackets.
    fn nested(&mut self, actions: &[Action]) -> String {
        let clause = |action| {
            let (opening, outcomes) = self.clause_and_outcomes(action);
            let outcomes = outcomes.iter().map(|(case, then)| format!("{case}: {then}"));
            match (opening.unwrap_or_default(), outcomes.collect::<Vec<_>>().join("; ")) {
                (opening, outcomes) if outcomes.is_empty() => opening,
                (opening, outcomes) => format!("{opening} ({outcomes})"),
            }
        };
        let clauses: Vec<_> = actions.iter().map(clause).collect();
        self.list(&clauses)
    }

    fn clause_and_outcomes(&mut self, action: &Action) -> (Option<String>, Vec<(String, String)>) {
        let language = self.language;
        let cases = match action {
            Action::Coin { .. } => vec![tr!(language, "text-heads"), tr!(language, "text-tails")],
            Action::Die { at_least, .. } => {
                vec![
                    tr!(language, "text-rolled", least = at_least),
                    tr!(language, "text-otherwise"),
                ]
            }
            Action::Question { .. } => {
                vec![tr!(language, "text-if-right"), tr!(language, "text-if-wrong")]
            }
            Action::If(condition, _) => {
                Vec::from_iter(self.conditions(std::slice::from_ref(condition), "text-if"))
            }
            _ => Vec::new(),
        };
        let opening = self.clause(action);
        let mut outcomes = Vec::new();
        for (case, actions) in cases.into_iter().zip(action.branches()) {
            self.context.change_the_subject();
            let then = match actions {
                [] if outcomes.is_empty() => tr!(language, "text-nothing"),
                [] => continue,
                _ => self.nested(actions),
            };
            outcomes.push((case, then));
            self.context.change_the_subject();
        }
        (opening, outcomes)
    }

    fn clause(&mut self, action: &Action) -> Option<String> {
        let language = self.language;
        Some(match action {
            Action::Destroy(cards) => self.order("text-destroy", cards, Placing::In),
            Action::Banish(cards) => self.order("text-banish", cards, Placing::From),
            Action::ToHand(cards) => {
                let searches = cards.filter().is_some_and(|of| of.traits().area == Area::Deck);
                let id = if searches { "text-add-to-hand" } else { "text-return-to-hand" };
                self.order(id, cards, Placing::From)
            }
            Action::ToDeck(cards) => self.order("text-to-deck", cards, Placing::From),
            Action::ToGraveyard(cards) => self.order("text-to-graveyard", cards, Placing::From),
            Action::Draw(player, count) => self.counted("text-draw", *player, *count),
            Action::Discard(player, count) => self.counted("text-discard", *player, *count),
            Action::DiscardAtRandom(player, count) => {
                self.counted("text-discard-at-random", *player, *count)
            }
            Action::Mill(player, count) => self.counted("text-mill", *player, *count),
            Action::Damage(player, amount) => self.life("text-take", *player, amount, Unit::Damage),
            Action::Gain(player, amount) => self.life("text-gain", *player, amount, Unit::Life),
            Action::PayOrDestroy(life) => self.aside(tr!(language, "text-upkeep", life = life)),
            Action::Summon(cards) => self.order("text-summon", cards, Placing::From),
            Action::SummonInDefence(cards) => {
                self.order("text-summon-in-defence", cards, Placing::From)
            }
            Action::Revive(cards) => self.order("text-revive", cards, Placing::From),
            Action::Tokens(count, token) => self.tokens(*count, token),
            Action::Ritual(LevelSum::AtLeast, of) => self.summon("text-ritual", Sort::Ritual, of),
            Action::Ritual(LevelSum::Exactly, of) => {
                self.summon("text-ritual-exactly", Sort::Ritual, of)
            }
            Action::Fuse(of) => self.summon("text-fuse", Sort::Fusion, of),
            Action::Equip => {
                self.context.change_the_subject();
                self.order(self.equipping(), &Cards::Target, Placing::In)
            }
            Action::Unequip => self.aside(tr!(language, "text-unequip")),
            Action::Absorb(cards) => self.order("text-absorb", cards, Placing::From),
            Action::Modify(cards, modifiers, duration) => {
                let subject = self.cards(cards, Placing::In, Role::Subject);
                let predicate = self.modifiers(modifiers, subject.agreement);
                self.statement(&subject.text, &predicate, self.span(*duration))
            }
            Action::Impose(player, rule, duration) => {
                let span = self.span(*duration).or(Some(tr!(language, "text-rest-of-duel")));
                self.rule(*player, *rule, span)
            }
            Action::TakeControl(cards, duration) => self.take_control(cards, *duration),
            Action::Turn(cards, turning) => self.order(turning_id(*turning), cards, Placing::In),
            Action::AddCounters(cards, count) => {
                let subject = self.cards(cards, Placing::In, Role::Subject);
                let number = subject.agreement.number();
                self.context.change_the_subject();
                tr!(language, "text-counters", cards = subject.text, number = number, count = count)
            }
            Action::NegateActivation => self.aside(tr!(language, "text-negate-activation")),
            Action::NegateSummon => self.aside(tr!(language, "text-negate-summon")),
            Action::NegateAttack => self.aside(tr!(language, "text-negate-attack")),
            Action::EndBattlePhase => self.aside(tr!(language, "text-end-battle")),
            Action::Coin { .. } => tr!(language, "text-coin"),
            Action::Die { .. } => tr!(language, "text-die"),
            Action::Question { who, .. } => tr!(language, "text-question", player = key(*who)),
            Action::If(..) => return None,
        })
    }

    /// The message `id`, with these cards as its object.
    fn order(&mut self, id: &str, cards: &Cards, placing: Placing) -> String {
        self.cards(cards, placing, Role::Object).within(self.language, id)
    }

    /// A clause after which a pronoun would be unclear.
    fn aside(&mut self, clause: String) -> String {
        self.context.change_the_subject();
        clause
    }

    fn counted(&mut self, id: &str, player: Player, count: u8) -> String {
        self.context.deal_with(Referent::Those(Agreement::new(Noun::Card, count)));
        tr!(self.language, id, player = key(player), count = count)
    }

    fn life(&mut self, id: &str, player: Player, amount: &Amount, unit: Unit) -> String {
        let amount = self.amount(amount, unit);
        self.aside(tr!(self.language, id, player = key(player), amount = amount))
    }

    pub(super) fn amount(&mut self, amount: &Amount, unit: Unit) -> String {
        let (language, name) = (self.language, <&str>::from(unit));
        let flat = |points: &u32| tr!(language, "text-points", points = points, unit = name);
        match amount {
            Amount::Flat(points) => flat(points),
            Amount::Per(points, filter) => {
                let each = self.phrase(filter, Quantity::Each, Placing::In, Role::Object);
                tr!(language, "text-per", points = flat(points), each = each.text)
            }
            Amount::Formula(formula) => self.formula(formula, unit),
            Amount::PerCounter(points) => tr!(language, "text-per-counter", points = flat(points)),
            Amount::PerMaterial(points) => {
                tr!(language, "text-per-material", points = flat(points))
            }
            Amount::PerPip(points) => tr!(language, "text-per-pip", points = flat(points)),
            Amount::AtkOf(cards) | Amount::HalfAtkOf(cards) => {
                let is_whole = matches!(amount, Amount::AtkOf(_));
                let id = if is_whole { "text-atk-of" } else { "text-half-atk-of" };
                let of = self.cards(cards, Placing::In, Role::Of).text;
                tr!(language, id, unit = name, cards = of)
            }
        }
    }

    fn tokens(&mut self, count: u8, token: &CardId) -> String {
        let language = self.language;
        let monster = self.catalogue.get(token).and_then(|card| card.monster());
        self.context.deal_with(Referent::Those(Agreement::new(Noun::Monster, count)));
        tr!(
            language,
            "text-tokens",
            count = count,
            name = self.quoted(self.catalogue.name(token, language)),
            level = monster.and_then(|monster| monster.class.level()).unwrap_or_default(),
            atk = monster.map(|monster| monster.atk).unwrap_or_default(),
            def = monster.and_then(|monster| monster.def).unwrap_or_default(),
        )
    }

    /// A Ritual or Fusion Summon.
    fn summon(&mut self, id: &str, sort: Sort, traits: &Traits) -> String {
        let traits = Traits { sort: traits.sort.or(Some(sort)), ..traits.clone() };
        let monster = self.monsters(&traits, Quantity::Count(1), Role::Object);
        self.context.deal_with(Referent::Those(monster.agreement));
        self.aside(monster.within(self.language, id))
    }

    fn take_control(&mut self, cards: &Cards, duration: Duration) -> String {
        let cards = self.cards(cards, Placing::In, Role::Object).text;
        let span = match duration {
            Duration::ThisTurn => tr!(self.language, "text-until-turn-ends"),
            _ => self.span(duration).unwrap_or_default(),
        };
        tr!(self.language, "text-take-control", cards = cards, span = span)
    }

    fn span(&self, duration: Duration) -> Option<String> {
        match duration {
            Duration::ThisTurn => Some(tr!(self.language, "text-this-turn")),
            Duration::UntilEndOfNextTurn => Some(tr!(self.language, "text-until-next-turn-ends")),
            Duration::Lasting => None,
        }
    }

    /// The message for `Action::Equip`.
    pub(super) fn equipping(&self) -> &'static str {
        if self.holds_by_a_tie() { "text-tie" } else { "text-equip" }
    }
}

fn turning_id(turning: Turning) -> &'static str {
    match turning {
        Turning::FaceDown => "text-turn-down",
        Turning::FaceUp => "text-turn-up",
        Turning::ToAttack => "text-turn-to-attack",
        Turning::ToDefence => "text-turn-to-defence",
        Turning::Switch => "text-turn-over",
    }
}
