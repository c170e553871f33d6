//! Table mode: the cards are on paper, and the computer keeps the Life Points and the gate.

use serde::{Deserialize, Serialize};

use super::{Game, Lesson};
use crate::duel::{Attempt, PerSeat, Seat};
use crate::gate::{Attack, Member, Party};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tables {
    games: Vec<TableGame>,
    last_attack: Option<TableAttack>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct TableGame {
    /// It stays the same when another table is cleared.
    pub(crate) number: u32,
    pub(crate) players: PerSeat<Member>,
    pub(crate) life: PerSeat<u32>,
}

/// A player at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) table: u32,
    pub(crate) seat: Seat,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct TableAttack {
    by: Place,
    attack: Attack,
    /// The Life Points that its answer has cost, once there is one.
    penalty: Option<u32>,
}

impl TableGame {
    pub(crate) fn is_over(&self) -> bool {
        self.life.0.contains(&0)
    }
}

impl Tables {
    pub(crate) fn all(&self) -> &[TableGame] {
        &self.games
    }

    pub(crate) fn get(&self, table: u32) -> Option<&TableGame> {
        self.games.iter().find(|game| game.number == table)
    }

    /// Who made the last attack.
    pub(crate) fn last_attacker(&self) -> Option<Place> {
        self.last_attack.map(|last| last.by)
    }

    /// At the first table that is free.
    pub(crate) fn seat(&mut self, players: PerSeat<Member>, life: u32) {
        let number = (1..).find(|&number| self.get(number).is_none()).unwrap_or_default();
        self.games.push(TableGame { number, players, life: PerSeat([life; 2]) });
        self.games.sort_by_key(|game| game.number);
    }

    pub(crate) fn clear(&mut self, table: u32) {
        self.games.retain(|game| game.number != table);
        self.last_attack.take_if(|last| last.by.table == table);
    }

    /// Gives what was really gained or lost, since Life Points stop at 0.
    pub(crate) fn change_life(&mut self, place: Place, by: i64) -> u32 {
        let game = self.games.iter_mut().find(|game| game.number == place.table);
        let Some(life) = game.map(|game| &mut game.life[place.seat]) else { return 0 };
        let now = u32::try_from((i64::from(*life) + by).max(0)).unwrap_or(u32::MAX);
        std::mem::replace(life, now).abs_diff(now)
    }

    pub(crate) fn declare(&mut self, by: Place, attack: Attack) {
        self.last_attack = Some(TableAttack { by, attack, penalty: None });
    }

    pub(super) fn waiting_attack(&self) -> Option<(Attack, Party, Party)> {
        let TableAttack { by, attack, .. } = self.last_attack.filter(|it| it.penalty.is_none())?;
        let players = &self.get(by.table)?.players;
        let party = |seat| Party::Student(players[seat].clone());
        Some((attack, party(by.seat), party(by.seat.opponent())))
    }

    /// An earlier penalty for the same attack is given back first.
    pub(super) fn settle(&mut self, attempt: Attempt) {
        let Some(last) = self.last_attack else { return };
        self.change_life(last.by, last.penalty.unwrap_or_default().into());
        let stake = if attempt == Attempt::Failed { last.attack.stake() } else { 0 };
        let penalty = Some(self.change_life(last.by, -i64::from(stake)));
        self.last_attack = Some(TableAttack { penalty, ..last });
    }
}

impl Lesson {
    /// Save after a change. There are none while a question is open.
    pub(crate) fn tables_mut(&mut self) -> Option<&mut Tables> {
        match &mut self.game {
            Game::AtTables(tables) if self.gate.is_none() => Some(tables),
            _ => None,
        }
    }
}
