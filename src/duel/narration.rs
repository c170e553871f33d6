//! Events as the sentences of a log.

use super::{
    AttackTarget, Attempt, Cause, Challenge, Earning, Ending, Event, InsightCause, LifeCause,
    Outcome, PerSeat, Phase, Pile, Seat, Spot, SummonKind,
};
use crate::cards::{CardNo, Catalogue, Face};
use crate::locale::{Language, Worded, tr};

pub(crate) struct Narrator<'a> {
    pub(crate) cards: &'a Catalogue,
    pub(crate) names: PerSeat<&'a str>,
    pub(crate) language: Language,
}

/// The subtraction behind a battle, with the larger figure first.
pub(crate) fn battle_sum(one: u32, other: u32) -> String {
    format!("{} − {} = {}", one.max(other), one.min(other), one.abs_diff(other))
}

impl Narrator<'_> {
    /// Nothing for an event that another one tells, or that nobody would miss.
    pub(crate) fn tell(&self, event: &Event) -> Option<String> {
        let (language, names) = (self.language, self.names);
        let of_card = |id, card| tr!(language, id, card = self.card(Some(card)));
        Some(match *event {
            Event::TossWon(seat) => tr!(language, "log-toss", name = names[seat]),
            Event::TurnBegan { seat, turn } => {
                tr!(language, "log-turn", turn = turn, name = names[seat])
            }
            Event::PhaseBegan(phase @ (Phase::Battle | Phase::Main2)) => phase.words(language),
            Event::PhaseBegan(_) | Event::Shuffled(_) | Event::Clash { target: None, .. } => {
                return None;
            }
            Event::Moved { seat, card, to, cause, .. } => {
                let id = move_message(to, cause)?;
                tr!(language, id, name = names[seat], card = self.card(card))
            }
            Event::Summoned { seat, card, kind, .. } => self.summon(seat, card, kind),
            Event::Turned { card, face: Face::Down, .. } => of_card("log-turned-down", card),
            Event::Turned { card, position, .. } => {
                tr!(
                    language,
                    "log-turned",
                    card = self.card(Some(card)),
                    position = position.words(language)
                )
            }
            Event::Activated { link, seat, card, .. } => {
                tr!(
                    language,
                    "log-activated",
                    link = link,
                    name = names[seat],
                    card = self.card(Some(card))
                )
            }
            Event::Targeted { card, .. } => tr!(language, "log-targeted", card = self.card(card)),
            Event::Resolving { card, .. } => of_card("log-resolving", card),
            Event::Fizzled { card, .. } => of_card("log-fizzled", card),
            Event::Equipped { card, host, .. } => {
                tr!(
                    language,
                    "log-equipped",
                    card = self.card(Some(card)),
                    host = self.card(Some(host))
                )
            }
            Event::Affected { card, .. } => of_card("log-affected", card),
            Event::Counters { card, now, .. } => {
                tr!(language, "log-counters", card = self.card(Some(card)), count = now)
            }
            Event::Averted { by } => of_card("log-averted", by),
            Event::Coin { heads: true } => tr!(language, "log-heads"),
            Event::Coin { heads: false } => tr!(language, "log-tails"),
            Event::Die(pips) => tr!(language, "log-die", pips = pips),
            Event::Challenged(challenge, Attempt::Passed) => {
                tr!(language, "log-right", attack = self.attack(challenge))
            }
            Event::Challenged(challenge, Attempt::Failed) => of_card("log-wrong", challenge.card),
            Event::Redirected(challenge) => self.attack(challenge),
            Event::AttackStopped => tr!(language, "log-attack-stopped"),
            Event::Clash { atk, target: Some((_, _, against)), .. } => {
                tr!(language, "log-clash", sum = battle_sum(atk, against))
            }
            Event::Life { seat, amount, now, cause } => {
                tr!(language, life_message(cause), name = names[seat], amount = amount, now = now)
            }
            Event::Insight { seat, amount, now, cause } => self.insight(seat, amount, now, cause),
            Event::Questioned { seat, card, attempt } => {
                let (name, card) = (names[seat], self.card(Some(card)));
                match attempt {
                    Attempt::Passed => {
                        tr!(language, "log-question-right", name = name, card = card)
                    }
                    Attempt::Failed => {
                        tr!(language, "log-question-wrong", name = name, card = card)
                    }
                }
            }
            Event::QuestionSwapped { seat, by } => {
                tr!(
                    language,
                    "log-question-swapped",
                    name = names[seat],
                    card = self.card(Some(by))
                )
            }
            Event::Worked { card, ref working } => {
                format!("{}: {}", self.card(Some(card)), working.words(language))
            }
            Event::DrawSpared { seat, own, others } => {
                tr!(language, "log-draw-spared", name = names[seat], own = own, others = others)
            }
            Event::WinWaits { seat, own, others } => {
                tr!(language, "log-win-waits", name = names[seat], own = own, others = others)
            }
            Event::Ended(outcome) => format!("{} {}", self.winner(outcome), self.ending(outcome)),
        })
    }

    pub(crate) fn winner(&self, outcome: Outcome) -> String {
        match outcome.winner {
            Some(seat) => tr!(self.language, "log-wins", name = self.names[seat]),
            None => tr!(self.language, "log-draw"),
        }
    }

    /// Why the duel is over.
    pub(crate) fn ending(&self, outcome: Outcome) -> String {
        let language = self.language;
        let loser = outcome.winner.map(|seat| self.names[seat.opponent()]);
        match (outcome.ending, loser) {
            (Ending::Life, Some(name)) => tr!(language, "log-end-life", name = name),
            (Ending::EmptyDeck, Some(name)) => tr!(language, "log-end-deck", name = name),
            (Ending::Conceded, Some(name)) => tr!(language, "log-end-conceded", name = name),
            (Ending::Card(card), _) => tr!(language, "log-end-card", card = self.card(Some(card))),
            (Ending::Loop, _) => tr!(language, "log-end-loop"),
            (Ending::Time, _) => tr!(language, "log-end-time"),
            (_, None) => tr!(language, "log-end-both"),
        }
    }

    fn card(&self, card: Option<CardNo>) -> String {
        match card {
            Some(card) => self.cards.name(&self.cards[card].id, self.language).to_owned(),
            None => tr!(self.language, "log-a-card"),
        }
    }

    fn summon(&self, seat: Seat, card: CardNo, kind: SummonKind) -> String {
        let (language, name, card) = (self.language, self.names[seat], self.card(Some(card)));
        match kind {
            SummonKind::Normal => tr!(language, "log-summoned", name = name, card = card),
            _ => tr!(
                language,
                "log-summoned-by",
                name = name,
                card = card,
                kind = kind.words(language)
            ),
        }
    }

    fn insight(&self, seat: Seat, amount: u32, now: u32, cause: InsightCause) -> String {
        let (id, right, of) = match cause {
            InsightCause::Earned(Earning::Round { right, of }) => ("log-insight-round", right, of),
            InsightCause::Earned(Earning::Rebound) => ("log-insight-rebound", 1, 1),
            InsightCause::Earned(Earning::Answer) => ("log-insight-answer", 1, 1),
            InsightCause::Earned(Earning::Correction) => ("log-insight-correction", 1, 1),
            InsightCause::Cost => ("log-insight-cost", 0, 0),
            InsightCause::Card => ("log-insight-card", 0, 0),
            InsightCause::Hint => ("log-insight-hint", 0, 0),
        };
        let name = self.names[seat];
        tr!(self.language, id, name = name, amount = amount, now = now, right = right, of = of)
    }

    fn attack(&self, challenge: Challenge) -> String {
        let (language, card) = (self.language, self.card(Some(challenge.card)));
        match challenge.target {
            AttackTarget::Direct => tr!(language, "log-attacks-directly", card = card),
            AttackTarget::Monster(_, None) => tr!(language, "log-attacks-hidden", card = card),
            AttackTarget::Monster(_, target) => {
                tr!(language, "log-attacks", card = card, target = self.card(target))
            }
        }
    }
}

fn move_message(to: Option<Spot>, cause: Cause) -> Option<&'static str> {
    Some(match (cause, to) {
        (Cause::Summoned | Cause::Activated | Cause::Equipped | Cause::Spent, _) => return None,
        (Cause::Drawn, _) => "log-drawn",
        (Cause::Set, _) => "log-set",
        (Cause::ControlChanged, _) => "log-control",
        (Cause::Destroyed | Cause::DestroyedByBattle, _) => "log-destroyed",
        (Cause::SummonNegated, _) => "log-summon-negated",
        (Cause::Tributed, _) => "log-tributed",
        (Cause::Material, _) | (Cause::Effect, Some(Spot::Material(_))) => "log-material",
        (Cause::Detached, _) => "log-detached",
        (Cause::Discarded, _) => "log-discarded",
        (Cause::Effect, Some(Spot::Pile(_, pile, _))) => match pile {
            Pile::Hand => "log-to-hand",
            Pile::Deck => "log-to-deck",
            Pile::ExtraDeck => "log-to-extra-deck",
            Pile::Graveyard => "log-to-graveyard",
            Pile::Banished => "log-banished",
        },
        (Cause::Effect, Some(Spot::Zone(_))) => "log-to-field",
        (Cause::Effect, None) => "log-vanished",
    })
}

fn life_message(cause: LifeCause) -> &'static str {
    match cause {
        LifeCause::BattleDamage | LifeCause::EffectDamage => "log-damage",
        LifeCause::Paid => "log-paid",
        LifeCause::Penalty => "log-penalty",
        LifeCause::Gained => "log-gained",
    }
}
