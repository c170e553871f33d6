//! When a monster may be summoned, and what its player must pick for it (U1 to U5, C9 to C11).

use super::matching::Reader;
use super::piece::Ix;
use super::selection::Goal;
use super::why_not::{Allowed, require};
use super::{Act, Duel, Pile, Purpose, Seat, WhyNot};
use crate::cards::{Class, Condition, Cost, Face, Monster, Procedure, Rule};

/// The cards to pick from, and which of them are enough.
pub(super) struct Price {
    pub(super) purpose: Purpose,
    pub(super) candidates: Vec<Ix>,
    pub(super) goal: Goal,
}

/// The conditions and the cost of a monster's own Special Summon.
pub(super) fn own_procedure(monster: &Monster) -> Option<(&[Condition], &[Cost])> {
    monster.summoning.iter().find_map(|procedure| match procedure {
        Procedure::FromHand { conditions, cost } => Some((&conditions[..], &cost[..])),
        _ => None,
    })
}

impl Duel {
    pub(super) fn may_summon(&self, seat: Seat, card: Ix, act: Act) -> Allowed {
        let monster = self.card(card).monster().ok_or(WhyNot::WrongMoment)?;
        let reader = Reader { seat, source: card };
        let shortfall = match act {
            Act::FlipSummon => {
                self.may_change_position(card)?;
                return self.has_its_world(monster, seat);
            }
            Act::GeminiSummon => return self.has_normal_summon(seat),
            Act::PendulumSummon => {
                require(self.scales(seat).is_some(), WhyNot::NeedsBothScales)?;
                require(!self.this_turn.has_pendulum_summoned, WhyNot::PendulumSummonUsed)?;
                require(!self.is_under(seat, Rule::NoSpecialSummons), WhyNot::Forbidden)?;
                WhyNot::NothingFitsScales
            }
            Act::SpecialSummon => self.may_special_summon(monster, reader)?,
            _ => self.may_normal_summon(monster, reader, act)?,
        };
        let Price { candidates, goal, .. } = self.summon_price(seat, card, act);
        let is_free = matches!(goal, Goal::Count { count: 0, .. });
        let shortfall = if is_free { WhyNot::NoMonsterZone } else { shortfall };
        require(self.can_meet(seat, &goal, &candidates), shortfall)
    }

    /// Gives the reason that holds if its price cannot be paid.
    fn may_normal_summon(
        &self,
        monster: &Monster,
        reader: Reader,
        act: Act,
    ) -> Result<WhyNot, WhyNot> {
        require(!matches!(monster.class, Class::Ritual(_)), WhyNot::NeedsRitual)?;
        require(monster.is_summoned_normally(), WhyNot::NotNormally)?;
        self.has_normal_summon(reader.seat)?;
        let is_exempt = || {
            self.needs_no_tribute(monster, reader)
                || monster.summoning.iter().any(|own| matches!(own, Procedure::NoTributeFor(_)))
        };
        require(act != Act::SummonWithoutTribute || is_exempt(), WhyNot::ConditionNotMet)?;
        Ok(self.tribute_shortfall(reader.seat))
    }

    /// Gives the reason that holds if its price cannot be paid.
    fn may_special_summon(&self, monster: &Monster, reader: Reader) -> Result<WhyNot, WhyNot> {
        require(!matches!(monster.class, Class::Fusion { .. }), WhyNot::NeedsFusingSpell)?;
        require(!self.is_under(reader.seat, Rule::NoSpecialSummons), WhyNot::Forbidden)?;
        self.has_its_world(monster, reader.seat)?;
        if monster.class.lives_in_extra_deck() {
            require(self.table[reader.source].face == Face::Down, WhyNot::WrongMoment)?;
            require(self.rules.allow(&monster.class), WhyNot::Forbidden)?;
            return Ok(WhyNot::NoMaterials);
        }
        if monster.equation().is_some() {
            return Ok(WhyNot::NoSolution);
        }
        let Some((conditions, cost)) = own_procedure(monster) else {
            return Ok(self.tribute_shortfall(reader.seat));
        };
        require(self.all_hold(conditions, reader), WhyNot::ConditionNotMet)?;
        require(self.can_pay_fixed(cost, reader), WhyNot::CannotPay)?;
        Ok(WhyNot::CannotPay)
    }

    fn tribute_shortfall(&self, seat: Seat) -> WhyNot {
        if self.is_under(seat, Rule::NoTributes) {
            WhyNot::Forbidden
        } else {
            WhyNot::NotEnoughTributes
        }
    }

    pub(super) fn needs_no_tribute(&self, monster: &Monster, reader: Reader) -> bool {
        monster.summoning.iter().any(|procedure| {
            matches!(procedure, Procedure::NoTributeIf(conditions) if self.all_hold(conditions, reader))
        })
    }

    fn has_normal_summon(&self, seat: Seat) -> Allowed {
        let allowance = 1 + u8::from(self.is_under(seat, Rule::SecondNormalSummon));
        require(self.this_turn.normal_summons < allowance, WhyNot::NormalSummonUsed)
    }

    fn has_its_world(&self, monster: &Monster, seat: Seat) -> Allowed {
        let Some(world) = monster.toon_world() else { return Ok(()) };
        let mut own = self.table.field_of(seat).filter(|&card| self.table[card].face == Face::Up);
        require(own.any(|card| self.card(card).id == *world), WhyNot::NeedsToonWorld)
    }

    /// By an effect, or by a Pendulum Summon (U16).
    pub(super) fn may_be_special_summoned(&self, card: Ix, seat: Seat) -> bool {
        let piece = &self.table[card];
        let is_retired = piece.is_in(Pile::Graveyard) || piece.is_in(Pile::Banished);
        self.card(card).monster().is_some_and(|monster| {
            (matches!(monster.class, Class::Level(_)) || (is_retired && piece.properly_summoned))
                && !piece.is_in_monster_zone()
                && !self.is_under(seat, Rule::NoSpecialSummons)
                && self.has_its_world(monster, seat).is_ok()
        })
    }

    pub(super) fn summon_price(&self, seat: Seat, card: Ix, act: Act) -> Price {
        let monster = self.card(card).monster();
        if act == Act::PendulumSummon {
            let candidates = self.pendulum_candidates(seat);
            return Price { purpose: Purpose::Summon, candidates, goal: Goal::Pendulum };
        }
        if self.is_made_of_materials(card) {
            let candidates = self.material_candidates(seat, card);
            return Price { purpose: Purpose::Material, candidates, goal: Goal::Materials(card) };
        }
        if let Some((_, cost)) =
            monster.and_then(own_procedure).filter(|_| act == Act::SpecialSummon)
        {
            let (purpose, candidates, count) = self.cost_picks(cost, Reader { seat, source: card });
            let goal = Goal::Count { count, makes_room: true, spares: None };
            return Price { purpose, candidates, goal };
        }
        let count = match self.table[card].stats.level.unwrap_or_default() {
            _ if act == Act::SummonWithoutTribute => 0,
            _ if monster.is_some_and(|own| own.summoning.contains(&Procedure::ThreeTributes)) => 3,
            ..=4 => 0,
            5 | 6 => 1,
            7.. => 2,
        };
        let may_tribute = count > 0 && !self.is_under(seat, Rule::NoTributes);
        let candidates = if may_tribute { self.table.monsters(seat).collect() } else { Vec::new() };
        let goal = Goal::Count { count, makes_room: true, spares: None };
        Price { purpose: Purpose::Tribute, candidates, goal }
    }
}
