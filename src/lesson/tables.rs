//! Table mode: the cards are on paper, and the computer keeps the Life Points and the gates.

use serde::{Deserialize, Serialize};

use super::step::{Done, Step};
use super::{Actor, Game, Refusal, Site, TableCommand};
use crate::cards::FormatName;
use crate::duel::{Attempt, PerSeat, Seat};
use crate::gate::{Attack, Member, Party, Purpose};
use crate::school::StudentId;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tables {
    games: Vec<TableGame>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableGame {
    /// It stays the same when another table is cleared.
    pub(crate) number: u32,
    pub(crate) players: PerSeat<Member>,
    pub(crate) life: PerSeat<u32>,
    #[serde(default)]
    last_attack: Option<TableAttack>,
}

/// A player at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) table: u32,
    pub(crate) seat: Seat,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct TableAttack {
    by: Place,
    attack: Attack,
    /// The Life Points that its answer has cost, once there is one.
    penalty: Option<u32>,
}

impl TableGame {
    /// More than any card gives or takes.
    pub(crate) const MOST_POINTS: u32 = 99_999;

    pub(crate) fn is_over(&self) -> bool {
        self.life.0.contains(&0)
    }

    pub(crate) fn seat_of(&self, student: StudentId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].id == student)
    }

    /// Gives what was really gained or lost, since Life Points stop at 0.
    fn change_life(&mut self, seat: Seat, by: i64) -> u32 {
        let now = u32::try_from((i64::from(self.life[seat]) + by).max(0)).unwrap_or(u32::MAX);
        std::mem::replace(&mut self.life[seat], now).abs_diff(now)
    }
}

impl Tables {
    pub(super) fn all(&self) -> &[TableGame] {
        &self.games
    }

    /// Where the student plays, or else where they last did.
    pub(super) fn of(&self, student: StudentId) -> Option<&TableGame> {
        let own = self.games.iter().filter(|game| game.seat_of(student).is_some());
        own.min_by_key(|game| game.is_over())
    }

    fn get(&mut self, table: u32) -> Result<&mut TableGame, Refusal> {
        self.games.iter_mut().find(|game| game.number == table).ok_or(Refusal::Stale)
    }

    /// At the first table that is free.
    fn seat(&mut self, players: PerSeat<Member>) -> Done {
        let is_busy = |member: &Member| self.of(member.id).is_some_and(|game| !game.is_over());
        if players.0.iter().any(is_busy) || players[Seat::A].id == players[Seat::B].id {
            return Err(Refusal::Stale);
        }
        let is_free = |number: &u32| self.games.iter().all(|game| game.number != *number);
        let (number, life) =
            ((1..).find(is_free).unwrap_or_default(), FormatName::Standard.format().life);
        self.games.push(TableGame { number, players, life: PerSeat([life; 2]), last_attack: None });
        self.games.sort_by_key(|game| game.number);
        Ok(())
    }

    /// An earlier penalty for the same attack is given back first.
    pub(super) fn settle(&mut self, table: u32, attempt: Attempt) {
        let Ok(game) = self.get(table) else { return };
        let Some(last) = game.last_attack else { return };
        game.change_life(last.by.seat, last.penalty.unwrap_or_default().into());
        let stake = if attempt == Attempt::Failed { last.attack.stake() } else { 0 };
        let penalty = Some(game.change_life(last.by.seat, -i64::from(stake)));
        game.last_attack = Some(TableAttack { penalty, ..last });
    }
}

impl Step {
    /// On a device a student attacks only for themselves, and keeps only their own table's score.
    pub(super) fn at_tables(&mut self, actor: Actor, command: TableCommand) -> Done {
        let is_screen_free = self.lesson.post_on_screen().is_none();
        let (Game::AtTables(tables), posts) = (&mut self.lesson.game, &mut self.lesson.posts)
        else {
            return Err(Refusal::Stale);
        };
        let is_asking =
            |table| posts.iter().any(|it| it.table == Some(table) && it.site != Site::Closed);
        let student = if let Actor::Student(student) = actor { Some(student) } else { None };
        match command {
            TableCommand::Seat(pairs) => {
                pairs.into_iter().try_for_each(|pair| tables.seat(pair))?
            }
            TableCommand::Clear(table) => {
                tables.get(table)?;
                tables.games.retain(|game| game.number != table);
                posts.retain(|post| post.table != Some(table));
            }
            TableCommand::ChangeLife { place, from, by } => {
                let game = tables.get(place.table)?;
                if student.is_some_and(|it| game.seat_of(it).is_none())
                    || by.unsigned_abs() > TableGame::MOST_POINTS.into()
                {
                    return Err(Refusal::NotAllowed);
                }
                if game.life[place.seat] != from || is_asking(place.table) {
                    return Err(Refusal::Stale);
                }
                game.change_life(place.seat, by);
            }
            TableCommand::Attack(by, attack) => {
                let game = tables.get(by.table)?;
                if student.is_some_and(|it| game.seat_of(it) != Some(by.seat))
                    || attack.atk > TableGame::MOST_POINTS
                {
                    return Err(Refusal::NotAllowed);
                }
                if game.is_over() || is_asking(by.table) || student.is_none() && !is_screen_free {
                    return Err(Refusal::Stale);
                }
                game.last_attack = Some(TableAttack { by, attack, penalty: None });
                let sides = [by.seat, by.seat.opponent()]
                    .map(|it| Party::Student(game.players[it].clone()));
                let site = student.map_or(Site::Computer, |_| Site::Device);
                self.open_gate(Purpose::Attack(attack), by.seat, sides, Some(by.table), site)?;
            }
            TableCommand::Fetch(table) => {
                let mut own = posts
                    .iter_mut()
                    .filter(|it| it.table == Some(table) && it.site == Site::Device);
                own.next().filter(|_| is_screen_free).ok_or(Refusal::Stale)?.site = Site::Computer;
            }
        }
        Ok(())
    }
}
