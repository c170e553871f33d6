//! Refuses cards whose parts do not fit together, before a duel meets them.

use super::parts::Parts;
use super::{
    Action, Amount, Area, Card, Cards, Catalogue, Class, Continuous, Cost, DeckFault, Effect,
    Equation, Happening, Kind, Lasting, Modifier, Moment, Monster, Player, Procedure, Side, Site,
    SpellKind, TrapKind, When,
};
use crate::files::{FileFault, FileProblem};
use crate::locale::{Language, Worded, tr};

pub(super) const MAX_POINTS: u32 = 99_999;
pub(super) const MAX_LEVEL: u8 = 12;
const MAX_SCALE: u8 = 13;
const MAX_PARTS: usize = 16;

pub(crate) type CardProblem = FileProblem<CardFault>;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum CardFault {
    File(FileFault),
    Deck(DeckFault),
    RepeatedId(String),
    TooManyCards,
    NoName,
    NotAToken(String),
    Numbers,
    Defence,
    Materials,
    TooManyParts,
    /// A `when`, `from` or `answers` that this kind of card cannot have.
    Timing,
    NoTarget,
    NoMoment,
    HiddenCards,
    TwoPickedCosts,
    AmountNeedsChain,
    Formula,
    Equation,
    NoArrows,
    BothAsked,
}

fn require(holds: bool, fault: CardFault) -> Result<(), CardFault> {
    if holds { Ok(()) } else { Err(fault) }
}

pub(crate) fn validate(card: &Card) -> Result<(), CardFault> {
    let parts = card.written_effects.len() + card.continuous.len();
    require(parts <= MAX_PARTS, CardFault::TooManyParts)?;
    card.monster().map_or(Ok(()), validate_monster)?;
    validate_maths(card)?;
    card.written_effects.iter().try_for_each(|effect| validate_effect(card, effect))?;
    card.continuous.iter().try_for_each(|effect| validate_continuous(card, effect))
}

fn validate_maths(card: &Card) -> Result<(), CardFault> {
    let Parts { kinds, formulas, variables, uses_arrows, .. } = Parts::of(card);
    let is_sound = kinds.iter().all(|kind| kind.parameter() != Some(0))
        && formulas.iter().all(|it| it.of.is_within_limits() && it.up_to != Some(0));
    require(is_sound, CardFault::Formula)?;
    // Its working is shown to both players.
    let mut counted = variables.iter().filter_map(|variable| variable.filter());
    require(!counted.any(|of| of.traits().area.is_hidden()), CardFault::HiddenCards)?;
    require(!uses_arrows || card.monster().is_some_and(Monster::is_link), CardFault::NoArrows)
}

fn validate_monster(monster: &Monster) -> Result<(), CardFault> {
    let (grade, materials_fit) = match &monster.class {
        Class::Fusion { level, materials } => (*level, (2..=5).contains(&materials.len())),
        Class::Xyz { rank, materials } => (*rank, (2..=5).contains(materials)),
        Class::Link(arrows) => {
            let distinct = (0..arrows.len()).all(|at| !arrows[..at].contains(&arrows[at]));
            (1, distinct && !arrows.is_empty())
        }
        other => (other.level().unwrap_or_default(), true),
    };
    let numbers_fit = (1..=MAX_LEVEL).contains(&grade)
        && monster.scale.is_none_or(|scale| scale <= MAX_SCALE)
        && monster.atk.max(monster.def.unwrap_or_default()) <= MAX_POINTS;
    require(numbers_fit, CardFault::Numbers)?;
    require(materials_fit, CardFault::Materials)?;
    require(monster.def.is_none() == monster.is_link(), CardFault::Defence)?;
    monster.summoning.iter().try_for_each(|procedure| match procedure {
        Procedure::FromHand { cost, .. } => validate_cost(cost),
        Procedure::Equation(equation) => {
            let is_its_one_way = matches!(monster.class, Class::Level(_))
                && monster.summoning.len() == 1
                && monster.toon_world().is_none();
            require(is_its_one_way && equation.is_sound(), CardFault::Equation)
        }
        _ => Ok(()),
    })
}

fn validate_cost(cost: &[Cost]) -> Result<(), CardFault> {
    // Paying can be cancelled, and looking through the Deck cannot.
    let from_deck =
        |cost: &Cost| matches!(cost, Cost::Banish(_, of) if of.traits().area == Area::Deck);
    require(!cost.iter().any(from_deck), CardFault::HiddenCards)?;
    require(cost.iter().filter(|cost| cost.picks() > 0).count() <= 1, CardFault::TwoPickedCosts)
}

fn site_fits(card: &Card, site: Site) -> bool {
    let monster = card.monster();
    match site {
        Site::Field | Site::Graveyard => true,
        Site::Hand => monster.is_some(),
        Site::PendulumZone => monster.is_some_and(|monster| monster.scale.is_some()),
        Site::Equipped => monster.is_some_and(|monster| monster.union_host().is_some()),
    }
}

fn timing_fits(card: &Card, effect: &Effect) -> bool {
    let is_fast = matches!(card.kind, Kind::Trap(_) | Kind::Spell(SpellKind::QuickPlay));
    let when_fits = match &effect.when {
        When::Activated => card.monster().is_none() && effect.from == Site::Field,
        When::Flip => card.monster().is_some() && effect.from == Site::Field,
        // A Trap's repeatable effect is a Quick one (K7).
        When::Ignition if matches!(card.kind, Kind::Trap(_)) && effect.from == Site::Field => false,
        When::Ignition | When::Quick => card.stays_on_field() || effect.from == Site::Graveyard,
        When::Trigger(moment) | When::MayTrigger(moment) => {
            !matches!(moment, Moment::On(Happening::WouldBeSummoned, _))
        }
    };
    let can_answer = effect.when == When::Quick || (effect.when == When::Activated && is_fast);
    let must_answer = effect.when == When::Activated && card.kind == Kind::Trap(TrapKind::Counter);
    let answer_fits = if effect.answers.is_some() { can_answer } else { !must_answer };
    when_fits && answer_fits && site_fits(card, effect.from)
}

fn validate_effect(card: &Card, effect: &Effect) -> Result<(), CardFault> {
    require(timing_fits(card, effect), CardFault::Timing)?;
    validate_cost(&effect.cost)?;
    let actions = effect.actions();
    require(actions.len() <= MAX_PARTS, CardFault::TooManyParts)?;
    require(effect.targets != Some(0), CardFault::NoTarget)?;
    let hidden_target = effect.target.as_ref().is_some_and(|of| of.traits().area.is_hidden());
    require(!hidden_target, CardFault::HiddenCards)?;
    let answers = |wanted| matches!(&effect.answers, Some(Moment::On(own, _)) if *own == wanted);
    let has_moment = matches!(effect.answers.as_ref().or(effect.trigger()), Some(Moment::On(..)));
    for action in actions {
        match action {
            Action::NegateActivation => {
                require(answers(Happening::Activated), CardFault::NoMoment)?
            }
            Action::NegateSummon => {
                require(answers(Happening::WouldBeSummoned), CardFault::NoMoment)?;
            }
            Action::Question { who, .. } => require(*who != Player::Both, CardFault::BothAsked)?,
            _ => {}
        }
        let measured = amounts(action).into_iter().filter_map(|amount| match amount {
            Amount::AtkOf(cards) | Amount::HalfAtkOf(cards) => Some(cards),
            _ => None,
        });
        for cards in action.cards().into_iter().chain(measured) {
            match cards {
                Cards::Target => require(effect.target.is_some(), CardFault::NoTarget)?,
                Cards::That | Cards::Foe => require(has_moment, CardFault::NoMoment)?,
                Cards::All(of) | Cards::Choose(_, of) => {
                    let pries = of.traits().area.is_hidden() && of.traits().side == Side::Opponent;
                    require(!pries, CardFault::HiddenCards)?;
                }
                Cards::This | Cards::Host | Cards::It => {}
            }
        }
    }
    Ok(())
}

fn validate_continuous(card: &Card, effect: &Continuous) -> Result<(), CardFault> {
    let on_field = !matches!(effect.from, Site::Hand | Site::Graveyard);
    require(card.stays_on_field() && on_field && site_fits(card, effect.from), CardFault::Timing)?;
    let Lasting::Modify(_, modifiers) = &effect.does else { return Ok(()) };
    let needs_chain =
        |amount| matches!(amount, &Amount::PerPip(_) | &Amount::AtkOf(_) | &Amount::HalfAtkOf(_));
    require(!gains(modifiers).any(needs_chain), CardFault::AmountNeedsChain)
}

fn gains(modifiers: &[Modifier]) -> impl Iterator<Item = &Amount> {
    modifiers.iter().filter_map(|modifier| match modifier {
        Modifier::GainAtk(amount) => Some(amount),
        _ => None,
    })
}

fn amounts(action: &Action) -> Vec<&Amount> {
    match action {
        Action::Damage(_, amount) | Action::Gain(_, amount) => vec![amount],
        Action::Modify(_, modifiers, _) => gains(modifiers).collect(),
        _ => Vec::new(),
    }
}

impl Worded for CardFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(fault) => fault.words(language),
            Self::Deck(fault) => fault.words(language),
            Self::RepeatedId(id) => tr!(language, "card-repeated-id", id = id),
            Self::TooManyCards => tr!(language, "card-too-many", limit = Catalogue::MAX_CARDS),
            Self::NoName => tr!(language, "card-no-name"),
            Self::NotAToken(id) => tr!(language, "card-not-a-token", id = id),
            Self::Numbers => {
                tr!(
                    language,
                    "card-numbers",
                    level = MAX_LEVEL,
                    scale = MAX_SCALE,
                    points = MAX_POINTS
                )
            }
            Self::Defence => tr!(language, "card-defence"),
            Self::Materials => tr!(language, "card-materials"),
            Self::TooManyParts => tr!(language, "card-too-many-parts", limit = MAX_PARTS),
            Self::Timing => tr!(language, "card-timing"),
            Self::NoTarget => tr!(language, "card-no-target"),
            Self::NoMoment => tr!(language, "card-no-moment"),
            Self::HiddenCards => tr!(language, "card-hidden-cards"),
            Self::TwoPickedCosts => tr!(language, "card-two-picked-costs"),
            Self::AmountNeedsChain => tr!(language, "card-amount-needs-chain"),
            Self::Formula => tr!(language, "card-formula", points = MAX_POINTS, base = MAX_LEVEL),
            Self::Equation => {
                tr!(language, "card-equation", terms = Equation::MAX_TERMS, level = MAX_LEVEL)
            }
            Self::NoArrows => tr!(language, "card-no-arrows"),
            Self::BothAsked => tr!(language, "card-both-asked"),
        }
    }
}
