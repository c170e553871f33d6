//! Words what lasts: modifiers, rules for players, and continuous effects.

use super::action::Unit;
use super::effect::key;
use super::phrase::{Agreement, Placing, Quantity, Role};
use super::{Writer, line};
use crate::cards::{Continuous, Lasting, Modifier, Player, Price, Rule, Scope, Site};
use crate::locale::tr;

impl Writer<'_> {
    pub(super) fn continuous(&mut self, effect: &Continuous) -> String {
        let language = self.language;
        // "The equipped monster" already says that a Union is equipped.
        let site = match &effect.does {
            Lasting::Modify(Scope::Host, _) | Lasting::InsteadOfDestruction(Scope::Host, _)
                if effect.from == Site::Equipped =>
            {
                None
            }
            _ => self.site(effect.from),
        };
        let conditions = self.conditions(&effect.conditions, "text-while");
        let heading: Vec<_> = site.into_iter().chain(conditions).collect();
        let clause = match &effect.does {
            Lasting::Modify(scope, modifiers) => {
                // "All monsters cannot" could be read as "not all monsters can".
                let quantity = if modifiers.first().is_some_and(is_a_ban) {
                    Quantity::Any
                } else {
                    Quantity::All
                };
                let (subject, _) = self.scope(scope, quantity, Placing::In);
                let predicate = self.modifiers(modifiers, subject.agreement);
                self.statement(&subject.text, &predicate, None)
            }
            Lasting::Impose(player, rule) => self.rule(*player, *rule, None),
            Lasting::InsteadOfDestruction(scope, price) => {
                let (subject, _) = self.scope(scope, Quantity::Any, Placing::In);
                let danger = subject.within(language, "text-would-be-destroyed");
                tr!(language, price_id(*price), danger = danger)
            }
            Lasting::InsteadOfDamage(price) => {
                tr!(language, price_id(*price), danger = tr!(language, "text-would-take-damage"))
            }
            Lasting::BanishInstead(filter) => self
                .phrase(filter, Quantity::Any, Placing::Owner, Role::Subject)
                .within(language, "text-banish-instead"),
        };
        line(&heading, &[clause])
    }

    /// A predicate begins with its verb, which German puts before the subject after a span.
    pub(super) fn statement(&self, subject: &str, predicate: &str, span: Option<String>) -> String {
        let Some(span) = span else { return format!("{subject} {predicate}") };
        let (verb, rest) = predicate.split_once(' ').unwrap_or((predicate, ""));
        tr!(self.language, "text-during", span = span, subject = subject, verb = verb, rest = rest)
    }

    pub(super) fn modifiers(&mut self, modifiers: &[Modifier], subject: Agreement) -> String {
        let mut predicates = Vec::new();
        let mut left = modifiers;
        loop {
            let (predicate, rest) = match left {
                [] => return self.list(&predicates),
                [Modifier::Atk(atk), Modifier::Def(def), rest @ ..] if atk == def => {
                    (self.change(*atk, "text-atk-and-def", subject), rest)
                }
                [modifier, rest @ ..] => (self.modifier(modifier, subject), rest),
            };
            predicates.push(predicate);
            left = rest;
        }
    }

    fn modifier(&mut self, modifier: &Modifier, subject: Agreement) -> String {
        let (language, noun, number) = (self.language, subject.noun(), subject.number());
        let id = match modifier {
            Modifier::Level(by) => return self.change((*by).into(), "text-levels", subject),
            Modifier::Atk(by) => return self.change(*by, "text-atk", subject),
            Modifier::Def(by) => return self.change(*by, "text-def", subject),
            Modifier::GainAtk(amount) => {
                let amount = self.amount(amount, Unit::Atk);
                return tr!(language, "text-gains", number = number, amount = amount);
            }
            Modifier::SetAtk(atk) => {
                return tr!(language, "text-has-atk", number = number, atk = atk);
            }
            Modifier::AtkIs(formula) => {
                let (legend, formula) = (self.legend(formula), formula.of.to_string());
                let formula = format!("ATK = {formula}").replace(' ', "\u{a0}");
                return tr!(
                    language,
                    "text-atk-is",
                    number = number,
                    formula = formula,
                    legend = legend
                );
            }
            Modifier::Hinted => "text-hinted",
            Modifier::MaySwapQuestion => "text-may-swap",
            Modifier::HarderQuestion => "text-harder",
            Modifier::Negated => "text-negated",
            Modifier::SwapAtkAndDef => "text-swaps",
            Modifier::HalveAtk => "text-halves",
            Modifier::DoubleAtk => "text-doubles",
            Modifier::CannotAttack => "text-cannot-attack",
            Modifier::CannotChangePosition => "text-cannot-turn",
            Modifier::AttacksTwice => "text-attacks-twice",
            Modifier::AttacksDirectly => "text-attacks-directly",
            Modifier::Pierces => "text-pierces",
            Modifier::SurvivesBattle => "text-survives-battle",
            Modifier::SurvivesEffects => "text-survives-effects",
            Modifier::CannotBeTargeted => "text-cannot-be-targeted",
        };
        tr!(language, id, noun = noun, number = number)
    }

    fn change(&self, by: i32, amount_id: &str, subject: Agreement) -> String {
        let amount = tr!(self.language, amount_id, count = by.unsigned_abs());
        let id = if by < 0 { "text-loses" } else { "text-gains" };
        tr!(self.language, id, number = subject.number(), amount = amount)
    }

    pub(super) fn rule(&mut self, player: Player, rule: Rule, span: Option<String>) -> String {
        let (subject, predicate) = match rule {
            Rule::NoTributes => ("text-barred-player", "text-no-tributes"),
            Rule::NoSpecialSummons => ("text-barred-player", "text-no-special-summons"),
            Rule::NoAttacks => ("text-barred-player", "text-no-attacks"),
            Rule::TrapsSilenced => ("text-traps-of", "text-silenced"),
            Rule::SpellsNegated => ("text-spells-of", "text-are-negated"),
            Rule::NoBattleDamage => ("text-player", "text-no-battle-damage"),
            Rule::NoEffectDamage => ("text-player", "text-no-effect-damage"),
            Rule::ReflectsEffectDamage => ("text-effect-damage-to", "text-is-reflected"),
            Rule::SecondNormalSummon => ("text-player", "text-second-summon"),
        };
        self.context.change_the_subject();
        let say = |id| tr!(self.language, id, player = key(player));
        self.statement(&say(subject), &say(predicate), span)
    }
}

fn is_a_ban(modifier: &Modifier) -> bool {
    matches!(
        modifier,
        Modifier::CannotAttack
            | Modifier::CannotChangePosition
            | Modifier::SurvivesBattle
            | Modifier::SurvivesEffects
            | Modifier::CannotBeTargeted
    )
}

fn price_id(price: Price) -> &'static str {
    match price {
        Price::RemoveCounter => "text-instead-counter",
        Price::Detach => "text-instead-detach",
        Price::DestroyThis => "text-instead-destroy",
    }
}
