//! Words an effect that starts a chain: its timing, conditions, cost and target.

use super::mention::Referent;
use super::phrase::{Agreement, Placing, Quantity, Role, noun_of};
use super::{Writer, line};
use crate::cards::{
    Action, Condition, Cost, Effect, Filter, Frequency, Happening, Moment, Player, Position, Scope,
    Side, Site, When,
};
use crate::locale::tr;

impl Writer<'_> {
    /// "When, if: Cost. Target. Action. Action."
    pub(super) fn effect(&mut self, effect: &Effect) -> String {
        let heading = self.heading(effect);
        let mut clauses = Vec::from_iter(self.cost(&effect.cost));
        let mut actions = effect.then.as_slice();
        if let Some(filter) = &effect.target {
            let count = effect.target_count();
            let id = match actions.split_first() {
                Some((Action::Equip, rest)) => {
                    actions = rest;
                    self.equipping()
                }
                _ => "text-target",
            };
            let target = self.phrase(filter, Quantity::Count(count), Placing::In, Role::Object);
            clauses.push(target.within(self.language, id));
            self.context.target = Agreement::new(noun_of(filter), count);
            self.context.deal_with(Referent::Target(self.context.target));
        }
        clauses.extend(actions.iter().flat_map(|action| self.sentences(action)));
        if effect.then.is_empty() {
            clauses.push(match self.card.monster() {
                Some(_) if effect.when == When::Activated => tr!(self.language, "text-as-a-scale"),
                _ => tr!(self.language, "text-activate"),
            });
        }
        line(&heading, &clauses)
    }

    fn heading(&mut self, effect: &Effect) -> Vec<String> {
        let language = self.language;
        let mut parts = Vec::from_iter(self.site(effect.from));
        parts.extend(match effect.limit {
            Frequency::Unlimited => None,
            Frequency::OncePerTurn => Some(tr!(language, "text-once")),
            Frequency::OncePerTurnByName => Some(tr!(language, "text-once-by-name")),
        });
        parts.extend(match &effect.when {
            When::Activated if self.has_other_effects(effect) => {
                Some(tr!(language, "text-on-activation"))
            }
            When::Activated => None,
            When::Ignition => Some(tr!(language, "text-ignition")),
            When::Quick => Some(tr!(language, "text-quick")),
            When::Flip => {
                self.context.speak_of(Referent::This);
                Some(tr!(language, "text-flip"))
            }
            When::Trigger(moment) => Some(self.trigger(moment)),
            When::MayTrigger(moment) => {
                Some(tr!(language, "text-optional", moment = self.trigger(moment)))
            }
        });
        parts.extend(effect.answers.as_ref().map(|moment| self.moment(moment)));
        parts.extend(self.conditions(&effect.conditions, "text-if"));
        parts
    }

    /// On a card that stays and does more, its activation needs saying.
    fn has_other_effects(&self, effect: &Effect) -> bool {
        let does_more = self.card.effects().len() + self.card.continuous.len() > 1;
        let is_plain = effect.target.is_none() && effect.answers.is_none();
        self.card.monster().is_none() && self.card.stays_on_field() && does_more && is_plain
    }

    pub(super) fn site(&self, site: Site) -> Option<String> {
        let id = match site {
            Site::Field => return None,
            Site::Hand => "text-from-hand",
            Site::Graveyard => "text-from-graveyard",
            Site::PendulumZone => "text-from-pendulum-zone",
            Site::Equipped => "text-from-equipped",
        };
        Some(tr!(self.language, id))
    }

    fn trigger(&mut self, moment: &Moment) -> String {
        match moment {
            Moment::On(Happening::Activated, scope) => self.event("text-on-resolved", scope),
            _ => self.moment(moment),
        }
    }

    fn moment(&mut self, moment: &Moment) -> String {
        let language = self.language;
        match moment {
            Moment::On(happening, scope) => self.event(happening_id(*happening), scope),
            Moment::StandbyPhase(of) => tr!(language, "text-in-standby", player = key(*of)),
            Moment::EndPhase(of) => tr!(language, "text-in-end-phase", player = key(*of)),
        }
    }

    fn event(&mut self, id: &str, scope: &Scope) -> String {
        let (subject, referent) = self.scope(scope, Quantity::Any, Placing::Owner);
        self.context.that = Some(referent);
        self.context.speak_of(referent);
        let kind = match scope {
            Scope::Any(Filter::Spell(_) | Filter::Trap(_) | Filter::SpellOrTrap(_)) => "played",
            Scope::Any(Filter::Card(_)) => "any",
            _ => "monster",
        };
        let noun = subject.agreement.noun();
        tr!(self.language, id, cards = subject.text, noun = noun, kind = kind)
    }

    /// All of them as one clause, led by the message `id`: "if …" or "while …".
    pub(super) fn conditions(&mut self, conditions: &[Condition], id: &str) -> Option<String> {
        let clauses: Vec<_> = conditions.iter().map(|each| self.condition(each)).collect();
        (!clauses.is_empty()).then(|| tr!(self.language, id, conditions = self.list(&clauses)))
    }

    fn condition(&mut self, condition: &Condition) -> String {
        let language = self.language;
        self.context.change_the_subject();
        let mut there_is = |filter, quantity, id| {
            self.phrase(filter, quantity, Placing::Exact, Role::Subject).within(language, id)
        };
        match condition {
            Condition::AtLeast(1, filter) => there_is(filter, Quantity::Any, "text-there-is"),
            Condition::AtLeast(count, filter) => {
                there_is(filter, Quantity::AtLeast(*count), "text-there-is")
            }
            Condition::No(filter) => there_is(filter, Quantity::No, "text-there-is-no"),
            Condition::LifeAtMost(player, life) => {
                tr!(language, "text-life-at-most", player = key(*player), life = life)
            }
            Condition::Behind => tr!(language, "text-behind"),
            Condition::Counters(count) => tr!(language, "text-has-counters", count = count),
            Condition::HasMaterial => tr!(language, "text-has-material"),
            Condition::ThisIn(Position::Attack) => tr!(language, "text-this-in-attack"),
            Condition::ThisIn(Position::Defence) => tr!(language, "text-this-in-defence"),
            Condition::TurnOf(player) => tr!(language, "text-turn-of", player = key(*player)),
            Condition::TurnedUpThisTurn => tr!(language, "text-turned-up"),
            Condition::Run(count) => tr!(language, "text-has-run", count = count),
            Condition::Is(variable, kind) => self.is_of_kind(variable, *kind),
        }
    }

    pub(super) fn cost(&mut self, cost: &[Cost]) -> Option<String> {
        let clauses: Vec<_> = cost.iter().map(|part| self.cost_part(part)).collect();
        let list = self.list(&clauses);
        match cost {
            [] => None,
            // Paying is plainly a cost.
            [Cost::Pay(_) | Cost::PayHalf | Cost::Insight(_)] => Some(list),
            _ => Some(tr!(self.language, "text-cost", cost = list)),
        }
    }

    fn cost_part(&mut self, cost: &Cost) -> String {
        let language = self.language;
        self.context.change_the_subject();
        match cost {
            Cost::Pay(life) => tr!(language, "text-pay", life = life),
            Cost::Insight(amount) => {
                let life = Cost::life_for_insight(*amount);
                tr!(language, "text-pay-insight", amount = amount, life = life)
            }
            Cost::PayHalf => tr!(language, "text-pay-half"),
            Cost::Discard(count) => tr!(language, "text-discard", player = "you", count = count),
            Cost::DiscardThis => tr!(language, "text-discard-this"),
            Cost::Tribute(count, traits) => self
                .monsters(traits, Quantity::Count(*count), Role::Object)
                .within(language, "text-tribute"),
            Cost::TributeThis => tr!(language, "text-tribute-this"),
            Cost::Banish(count, filter) => {
                let mut own = filter.clone();
                own.traits_mut().side = Side::You;
                self.phrase(&own, Quantity::Count(*count), Placing::From, Role::Object)
                    .within(language, "text-banish")
            }
            Cost::BanishThis => tr!(language, "text-banish-this"),
            Cost::Detach(count) => tr!(language, "text-detach", count = count),
            Cost::RemoveCounters(count) => tr!(language, "text-remove-counters", count = count),
        }
    }
}

/// The player, as a Fluent selector.
pub(super) fn key(player: Player) -> &'static str {
    match player {
        Player::You => "you",
        Player::Opponent => "opponent",
        Player::Both => "both",
    }
}

fn happening_id(happening: Happening) -> &'static str {
    match happening {
        Happening::WouldBeSummoned => "text-on-would-be-summoned",
        Happening::Summoned => "text-on-summoned",
        Happening::NormalSummoned => "text-on-normal-summoned",
        Happening::SpecialSummoned => "text-on-special-summoned",
        Happening::Set => "text-on-set",
        Happening::Activated => "text-on-activated",
        Happening::Attacks => "text-on-attacks",
        Happening::Attacked => "text-on-attacked",
        Happening::DealsBattleDamage => "text-on-deals-damage",
        Happening::DestroysByBattle => "text-on-destroys",
        Happening::Destroyed => "text-on-destroyed",
        Happening::DestroyedByBattle => "text-on-destroyed-by-battle",
        Happening::SentToGraveyard => "text-on-sent",
        Happening::UsedAsMaterial => "text-on-material",
    }
}
