//! An attack: its challenge, its declaration, replays and damage (M1 to M7, B1 to B9).

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::flow::{Step, Waiting};
use super::piece::{Ix, Stamp};
use super::why_not::{Allowed, require};
use super::{
    Ask, AttackTarget, Attempt, Cause, Challenge, Choice, Duel, Event, LifeCause, Phase, Spot,
    Viewer, WhyNot, Window, Zone,
};
use crate::cards::{Face, Happening, Modifier, Position, Rule, Turning};

/// A declared attack.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Attack {
    pub(super) attacker: Stamp,
    target: Option<Stamp>,
    /// The defender's `Table::lineups` when the target was chosen.
    lineup: u32,
    pub(super) is_called_off: bool,
    /// The monsters that this battle has destroyed.
    pub(super) fallen: Vec<Ix>,
}

impl Attack {
    pub(super) fn foe_of(&self, card: Ix) -> Option<Ix> {
        let (attacker, target) = (self.attacker.card, self.target?.card);
        (card == attacker).then_some(target).or((card == target).then_some(attacker))
    }
}

impl Duel {
    pub(super) fn may_attack(&self, card: Ix) -> Allowed {
        let piece = &self.table[card];
        require(self.turn > 1, WhyNot::FirstTurn)?;
        require(self.phase == Phase::Battle, WhyNot::NotBattlePhase)?;
        require(piece.position == Position::Attack, WhyNot::NotInAttackPosition)?;
        require(self.attacks_left(card) > 0, WhyNot::HasAttacked)?;
        require(!self.is_barred(card), WhyNot::Forbidden)
    }

    pub(super) fn attacks_left(&self, card: Ix) -> u8 {
        let piece = &self.table[card];
        let allowance = 1 + u8::from(piece.stats.has(&Modifier::AttacksTwice));
        allowance.saturating_sub(piece.marks.attacks)
    }

    pub(super) fn is_barred(&self, card: Ix) -> bool {
        let piece = &self.table[card];
        piece.stats.has(&Modifier::CannotAttack) || self.is_under(piece.controller, Rule::NoAttacks)
    }

    /// For a new attack, or for the replay of the one that is declared.
    pub(super) fn ask_attack_target(&mut self, attacker: Ix) {
        let piece = &self.table[attacker];
        let Some(zone) = piece.zone() else { return };
        let defenders = self.table.monsters(piece.controller.opponent());
        let mut choices: Vec<_> =
            defenders.filter_map(|card| self.table.spot(card)).map(Choice::Pick).collect();
        if choices.is_empty() || piece.stats.has(&Modifier::AttacksDirectly) {
            choices.push(Choice::Direct);
        }
        let ask = if self.attack.is_some() {
            choices.push(Choice::Pass);
            Ask::Replay(zone)
        } else {
            Ask::AttackTarget(zone)
        };
        self.ask(piece.controller, ask, choices, Waiting::AttackTarget(attacker));
    }

    pub(super) fn aim(&mut self, attacker: Ix, choice: Choice) {
        let target = match choice {
            Choice::Pick(Spot::Zone(zone)) => {
                let card =
                    self.table.in_zone(zone).and_then(|card| self.seen(card, Viewer::Public));
                AttackTarget::Monster(zone, card)
            }
            Choice::Direct => AttackTarget::Direct,
            _ => return self.stop_attack(),
        };
        let Some(challenge) = self.challenge(attacker, target) else { return };
        // A passed challenge holds through a replay, unless that raises the stake (M7).
        let is_earned = (self.attack.as_ref())
            .is_some_and(|attack| target != AttackTarget::Direct || attack.target.is_none());
        if is_earned {
            self.emit(Event::Redirected(challenge));
            return self.launch(attacker, target);
        }
        self.commit();
        self.pose(challenge, Waiting::Challenge(challenge));
    }

    pub(super) fn settle_challenge(&mut self, challenge: Challenge, attempt: Attempt) {
        let Some(attacker) = self.table.in_zone(challenge.attacker) else { return };
        self.emit(Event::Challenged(challenge, attempt));
        self.count_answer(challenge.seat, attempt);
        let is_replay = self.attack.take().is_some();
        self.this_turn.battle_step_has_chained &= is_replay;
        self.table[attacker].marks.attacks += u8::from(!is_replay);
        if attempt == Attempt::Failed {
            return self.change_life(challenge.seat, challenge.stake(), LifeCause::Penalty);
        }
        self.attacks_earned[challenge.seat] = self.attacks_earned[challenge.seat].saturating_add(1);
        self.launch(attacker, challenge.target);
        // A replay is no new declaration, so nothing answers it again (H9).
        if !is_replay {
            self.occur(Happening::Attacks, attacker);
            if let Some(target) = self.attack.as_ref().and_then(|attack| attack.target) {
                self.occur(Happening::Attacked, target.card);
            }
        }
    }

    fn launch(&mut self, attacker: Ix, target: AttackTarget) {
        let target = match target {
            AttackTarget::Monster(zone, _) => self.table.in_zone(zone),
            AttackTarget::Direct => None,
        };
        self.attack = Some(Attack {
            attacker: self.table.stamp(attacker),
            target: target.map(|card| self.table.stamp(card)),
            lineup: self.table.lineups[self.turn_player.opponent()],
            is_called_off: false,
            fallen: Vec::new(),
        });
        self.then([Step::Window(Window::Attack), Step::AfterDeclaration]);
    }

    pub(super) fn call_off_attack(&mut self) {
        if let Some(attack) = &mut self.attack {
            attack.is_called_off = true;
        }
    }

    fn stop_attack(&mut self) {
        self.attack = None;
        self.emit(Event::AttackStopped);
    }

    /// The attacker, unless the attack has ended (B9).
    fn attacker(&self) -> Option<Ix> {
        let attack = self.attack.as_ref().filter(|attack| !attack.is_called_off)?;
        self.table
            .find(attack.attacker)
            .filter(|&card| self.table[card].controller == self.turn_player)
    }

    pub(super) fn attack_zones(&self) -> Option<(Zone, Option<Zone>)> {
        let zone_of = |stamp| self.table[self.table.find(stamp)?].zone();
        let attack = self.attack.as_ref()?;
        let target = match attack.target {
            Some(target) => Some(zone_of(target)?),
            None => None,
        };
        Some((zone_of(attack.attacker)?, target))
    }

    pub(super) fn after_declaration(&mut self) {
        let (Some(attacker), Some(attack)) = (self.attacker(), &self.attack) else {
            return self.stop_attack();
        };
        if attack.lineup != self.table.lineups[self.turn_player.opponent()] {
            return self.ask_attack_target(attacker);
        }
        if let Some(target) =
            attack.target.filter(|target| self.table[target.card].face == Face::Down)
        {
            self.turn_monster(target.card, Turning::FaceUp);
        }
        self.then([
            Step::Window(Window::DamageStep),
            Step::CalculateDamage,
            Step::Window(Window::Aftermath),
            Step::EndAttack,
            Step::Window(Window::AfterChain),
        ]);
    }

    pub(super) fn calculate_damage(&mut self) {
        let (Some(attacker), Some((from, to))) = (self.attacker(), self.attack_zones()) else {
            return self.emit(Event::AttackStopped);
        };
        let atk = self.table[attacker].stats.atk;
        self.show_own_atk(attacker);
        let Some((zone, target)) = to.zip(to.and_then(|zone| self.table.in_zone(zone))) else {
            self.emit(Event::Clash { attacker: from, atk, target: None });
            return self.strike(attacker, atk);
        };
        let (position, stats) = (self.table[target].position, self.table[target].stats);
        let against = if position == Position::Attack { stats.atk } else { stats.def };
        if position == Position::Attack {
            self.show_own_atk(target);
        }
        self.emit(Event::Clash { attacker: from, atk, target: Some((zone, position, against)) });

        let pierces = self.table[attacker].stats.has(&Modifier::Pierces);
        match atk.cmp(&against) {
            Ordering::Greater if position == Position::Attack || pierces => {
                self.strike(attacker, atk - against);
            }
            Ordering::Less => self.strike(target, against - atk),
            _ => {}
        }
        let losers = match (atk.cmp(&against), position) {
            (Ordering::Greater, _) => vec![target],
            (Ordering::Equal, Position::Attack) if atk > 0 => vec![attacker, target],
            (Ordering::Less, Position::Attack) => vec![attacker],
            _ => Vec::new(),
        };
        self.fell(&losers, [attacker, target]);
    }

    fn strike(&mut self, striker: Ix, amount: u32) {
        if self.damage(self.table[striker].controller.opponent(), amount, LifeCause::BattleDamage) {
            self.occur(Happening::DealsBattleDamage, striker);
        }
    }

    fn fell(&mut self, losers: &[Ix], [attacker, target]: [Ix; 2]) {
        let losers: Vec<_> =
            losers.iter().copied().filter(|&card| self.table[card].zone().is_some()).collect();
        let fallen = self.destroy(&losers, Cause::DestroyedByBattle);
        for (victor, victim) in [(attacker, target), (target, attacker)] {
            if fallen.contains(&victim) {
                self.occur(Happening::DestroysByBattle, victor);
            }
        }
        if let Some(attack) = &mut self.attack {
            attack.fallen = fallen;
        }
    }
}
