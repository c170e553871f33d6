//! A class tournament over several lessons. Only results are kept; rounds follow from them.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::duel::{PerSeat, Seat};
use crate::school::{ClassId, DocumentId, StudentId};

const POINTS_FOR_A_WIN: u32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tournament {
    pub(crate) id: DocumentId,
    pub(crate) name: String,
    pub(crate) class: ClassId,
    pub(crate) system: System,
    /// In the order of the draw.
    players: Vec<StudentId>,
    results: Vec<Played>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum System {
    KnockOut,
    RoundRobin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Score {
    Won(Seat),
    /// By this seat, because the other was absent.
    Walkover(Seat),
    Drawn,
    BothAbsent,
}

/// Two students meet at most once, so they name their bout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Played {
    players: PerSeat<StudentId>,
    score: Score,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoutRef {
    pub(crate) tournament: DocumentId,
    pub(crate) players: PerSeat<StudentId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entrant {
    Student(StudentId),
    /// The other one has a bye.
    Nobody,
    /// An earlier bout is still open.
    Undecided,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bout {
    pub(crate) entrants: PerSeat<Entrant>,
    pub(crate) score: Option<Score>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) student: StudentId,
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) drawn: u32,
}

impl Tournament {
    pub(crate) fn new(
        name: &str,
        class: ClassId,
        system: System,
        mut players: Vec<StudentId>,
        rng: &mut impl Rng,
    ) -> Self {
        players.shuffle(rng);
        let (id, name) = (DocumentId::new(), name.trim().to_owned());
        Self { id, name, class, system, players, results: Vec::new() }
    }

    /// Enters a duel that was played on the screen. A drawn knock-out bout is played again.
    pub(crate) fn report(&mut self, bout: BoutRef, winner: Option<Seat>) {
        let draw = (self.system == System::RoundRobin).then_some(Score::Drawn);
        self.set(bout.players, winner.map(Score::Won).or(draw));
    }

    pub(crate) fn set(&mut self, players: PerSeat<StudentId>, score: Option<Score>) {
        self.results.retain(|played| played.players != players);
        self.results.extend(score.map(|score| Played { players, score }));
    }

    pub(crate) fn rounds(&self) -> Vec<Vec<Bout>> {
        match self.system {
            System::KnockOut => self.knock_out(),
            System::RoundRobin => self.round_robin(),
        }
    }

    /// Nobody until every bout is decided. Several may share first place in a round robin.
    pub(crate) fn champions(&self) -> Vec<StudentId> {
        let rounds = self.rounds();
        match (self.system, rounds.last().and_then(|round| round.first())) {
            (System::KnockOut, Some(last)) => last.winner().student().into_iter().collect(),
            _ if rounds.iter().flatten().any(Bout::is_open) => Vec::new(),
            _ => {
                let table = self.table();
                let best = table.first().map(Row::points);
                let first = table.iter().take_while(|row| Some(row.points()) == best);
                first.map(|row| row.student).collect()
            }
        }
    }

    /// The most points first.
    pub(crate) fn table(&self) -> Vec<Row> {
        let bouts: Vec<Bout> = self.rounds().into_iter().flatten().collect();
        let row = |&student: &StudentId| {
            let me = Entrant::Student(student);
            let own = bouts.iter().filter(|it| it.score.is_some() && it.entrants.0.contains(&me));
            let mut row = Row { student, played: 0, won: 0, drawn: 0 };
            for bout in own {
                row.played += 1;
                row.won += u32::from(bout.winner() == me);
                row.drawn += u32::from(bout.score == Some(Score::Drawn));
            }
            row
        };
        let mut table: Vec<Row> = self.players.iter().map(row).collect();
        table.sort_by_key(|row| Reverse(row.points()));
        table
    }

    fn bout(&self, entrants: [Entrant; 2]) -> Bout {
        let mut bout = Bout { entrants: PerSeat(entrants), score: None };
        let played = self.results.iter().find(|played| Some(played.players) == bout.players());
        bout.score = played.map(|played| played.score);
        bout
    }

    /// Byes fill the first round up to a power of two, and are spread so that none meets another.
    fn knock_out(&self) -> Vec<Vec<Bout>> {
        let bouts = self.players.len().next_power_of_two().div_ceil(2);
        let entrant = |at| self.players.get(at).copied().map_or(Entrant::Nobody, Entrant::Student);
        let first = (0..bouts).map(|at| self.bout([entrant(at), entrant(at + bouts)])).collect();
        let next = |round: &Vec<Bout>| {
            let pair = |pair: &[Bout; 2]| self.bout(pair.map(|bout| bout.winner()));
            (round.len() > 1).then(|| round.as_chunks().0.iter().map(pair).collect())
        };
        std::iter::successors(Some(first), next).collect()
    }

    /// One stays put and the others turn around them.
    fn round_robin(&self) -> Vec<Vec<Bout>> {
        let mut circle: Vec<_> = self.players.iter().copied().map(Entrant::Student).collect();
        circle.resize(circle.len().next_multiple_of(2), Entrant::Nobody);
        let size = circle.len();
        let round = |_| {
            let bouts = (0..size / 2).map(|at| self.bout([circle[at], circle[size - 1 - at]]));
            let bouts = bouts.collect();
            circle[1..].rotate_right(1);
            bouts
        };
        (1..size).map(round).collect()
    }
}

impl Entrant {
    pub(crate) fn student(self) -> Option<StudentId> {
        match self {
            Self::Student(student) => Some(student),
            Self::Nobody | Self::Undecided => None,
        }
    }
}

impl Bout {
    pub(crate) fn players(&self) -> Option<PerSeat<StudentId>> {
        Some(PerSeat([self.entrants[Seat::A].student()?, self.entrants[Seat::B].student()?]))
    }

    pub(crate) fn is_open(&self) -> bool {
        self.players().is_some() && self.score.is_none()
    }

    pub(crate) fn winner(&self) -> Entrant {
        match (self.entrants.0, self.score) {
            ([other, Entrant::Nobody] | [Entrant::Nobody, other], _) => other,
            (_, Some(Score::Won(seat) | Score::Walkover(seat))) => self.entrants[seat],
            (_, Some(Score::BothAbsent)) => Entrant::Nobody,
            (_, Some(Score::Drawn) | None) => Entrant::Undecided,
        }
    }
}

impl Row {
    pub(crate) fn points(&self) -> u32 {
        POINTS_FOR_A_WIN * self.won + self.drawn
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn tournament(system: System, size: usize) -> Tournament {
        let players = (0..size).map(|_| StudentId::new()).collect();
        Tournament::new("Cup", ClassId::new(), system, players, &mut rand::rng())
    }

    /// Gives how many bouts there were.
    fn play_out(tournament: &mut Tournament) -> usize {
        let mut played = 0;
        while let Some(bout) = tournament.rounds().into_iter().flatten().find(Bout::is_open) {
            assert_eq!(tournament.champions(), []);
            tournament.set(bout.players().unwrap(), Some(Score::Won(Seat::A)));
            played += 1;
        }
        played
    }

    #[test]
    fn a_knock_out_of_any_size_leaves_one_champion() {
        for size in 2..=35 {
            let mut cup = tournament(System::KnockOut, size);
            assert_eq!((play_out(&mut cup), cup.champions().len()), (size - 1, 1));
        }
    }

    #[test]
    fn in_a_round_robin_everyone_meets_everyone_once_and_plays_once_a_round() {
        for size in [2, 3, 8, 35] {
            let rounds = tournament(System::RoundRobin, size).rounds();
            let pairs = |round: &Vec<Bout>| -> Vec<_> {
                round.iter().filter_map(Bout::players).map(|it| BTreeSet::from(it.0)).collect()
            };
            for round in &rounds {
                assert_eq!(
                    pairs(round).iter().flatten().collect::<BTreeSet<_>>().len(),
                    size / 2 * 2
                );
            }
            let met: BTreeSet<_> = rounds.iter().flat_map(pairs).collect();
            assert_eq!(met.len(), size * (size - 1) / 2);
        }
    }

    #[test]
    fn when_both_are_absent_their_next_opponent_has_a_bye() {
        let mut cup = tournament(System::KnockOut, 4);
        let [one, other] = [0, 1].map(|at| cup.rounds()[0][at].players().unwrap());
        cup.set(one, Some(Score::BothAbsent));
        cup.set(other, Some(Score::Walkover(Seat::B)));
        assert_eq!(cup.champions(), [other[Seat::B]]);
    }

    #[test]
    fn a_corrected_result_opens_the_later_bouts_again() {
        let mut cup = tournament(System::KnockOut, 4);
        play_out(&mut cup);
        cup.set(cup.rounds()[0][0].players().unwrap(), Some(Score::Won(Seat::B)));
        assert_eq!((cup.champions().len(), play_out(&mut cup)), (0, 1));
    }
}
