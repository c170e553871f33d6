//! Opens and closes gates, and passes moves on to them.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::sync::Arc;

use super::dealing::AtPost;
use super::playing::accuracy;
use super::step::{Done, Step};
use super::{Actor, Contest, Lesson, Lineup, Post, Refusal, Save, Site};
use crate::duel::Seat;
use crate::gate::{Aim, Asker, Classroom, Gate, Hand, Move, Objection, Party, Purpose};
use crate::school::{ChallengeId, StudentId};

impl Step {
    pub(super) fn make_move(&mut self, actor: Actor, id: ChallengeId, chosen: Move) -> Done {
        let at = self.post_of(id)?;
        let post = &self.lesson.posts[at];
        let hand = match (actor, post.site, post.table) {
            (Actor::Student(_), _, None) if self.lesson.teams().is_none() => {
                return Err(Refusal::NotAllowed);
            }
            (Actor::Student(student), ..) => Hand::OnDevice(student),
            (_, Site::Device | Site::Closed, _) if !chosen.needs_teacher() => {
                return Err(Refusal::Stale);
            }
            _ => Hand::AtComputer,
        };
        let (stage, before) = (discriminant(&post.gate.stage), post.gate.clone());
        self.at_post(at, |gate, class| gate.make(hand, chosen, class))?;
        let post = self.lesson.posts[at].clone();
        if discriminant(&post.gate.stage) != stage {
            self.needs(Save::Snapshot);
        }
        // After such an overrule the duel goes on from before this gate's Insight was given.
        let attempt = |gate: &Gate| gate.ruling().map(|it| it.attempt());
        let is_overturned = attempt(&post.gate) != attempt(&before)
            || before.is_computers() && post.gate.earnings() != before.earnings();
        if post.site == Site::Closed && is_overturned && post.gate.purpose.is_challenge() {
            self.conclude(&post.gate);
        }
        Ok(())
    }

    pub(super) fn close_gate(&mut self, actor: Actor, id: ChallengeId) -> Done {
        let at = self.post_of(id)?;
        let post = &mut self.lesson.posts[at];
        if let Actor::Student(student) = actor
            && !(post.site == Site::Device && post.gate.attackers.has(student))
        {
            return Err(Refusal::NotAllowed);
        }
        post.gate.decline_correction();
        if post.site == Site::Closed || !post.gate.is_settled() {
            return Err(Refusal::Stale);
        }
        post.site = Site::Closed;
        let gate = post.gate.clone();
        self.conclude(&gate);
        self.lesson.clock.give_breath();
        self.lesson.moment.pause_ends = None;
        Ok(())
    }

    /// The duel hears of the computer's answer only now, so that the board can show what led to it.
    fn conclude(&mut self, gate: &Gate) {
        let Some(contest) = self.lesson.contest_mut() else { return };
        if let Some(answer) = gate.computers_answer() {
            contest.settle(gate, answer.attempt);
        }
        for (seat, earnings) in [gate.seat, gate.seat.opponent()].into_iter().zip(gate.earnings()) {
            earnings.into_iter().for_each(|earning| contest.apply(|duel| duel.earn(seat, earning)));
        }
    }

    pub(super) fn discuss(&mut self, id: ChallengeId) -> Done {
        let (at, next) = (self.post_of(id)?, AtPost::new(self, None).next_id());
        let gate = self.lesson.posts[at].gate.discussion(next).ok_or(Refusal::Stale)?;
        self.close_gate(Actor::Screen, id)?;
        self.put_up(Post { gate, table: None, site: Site::Computer });
        Ok(())
    }

    pub(super) fn ask_class(&mut self) -> Done {
        self.free_contest()?;
        let purpose = if self.lesson.is_closing() { Purpose::ExitTicket } else { Purpose::WarmUp };
        let teams = self.lesson.teams().ok_or(Refusal::Stale)?.0.clone();
        self.open_gate(purpose, Seat::A, teams, None, Site::Computer)
    }

    /// Says whether an attack or a card was waiting for one.
    pub(super) fn open_gate_for_challenge(&mut self) -> Result<bool, Refusal> {
        let is_closing = self.lesson.is_closing();
        let Ok(contest) = self.free_contest() else { return Ok(false) };
        let Some(challenge) = contest.challenge().filter(|_| !is_closing) else { return Ok(false) };
        contest.open_challenge();
        let seat = challenge.seat;
        let sides = [seat, seat.opponent()].map(|seat| contest.lineup.sides[seat].clone());
        self.open_gate(challenge.into(), seat, sides, None, Site::Computer)?;
        Ok(true)
    }

    pub(super) fn open_gate(
        &mut self,
        purpose: Purpose,
        seat: Seat,
        sides: [Party; 2],
        table: Option<u32>,
        site: Site,
    ) -> Done {
        let mut gate = Gate::new(AtPost::new(self, table).next_id(), purpose, seat, sides);
        let contest = self.lesson.contest().filter(|_| purpose.is_challenge());
        gate.terms = contest.and_then(Contest::terms).unwrap_or_default();
        match contest.and_then(|it| it.lineup.computer).filter(|_| gate.is_computers()) {
            Some(strength) => {
                let mut rng = self.lesson.rng();
                gate.ask_computer(accuracy(strength), &mut rng, &mut AtPost::new(self, table))?;
            }
            None => {
                let asker = self.lesson.next_asker(&gate, site);
                gate.find_question(asker, &mut AtPost::new(self, table))?;
            }
        }
        self.put_up(Post { gate, table, site });
        Ok(())
    }

    fn put_up(&mut self, post: Post) {
        self.lesson.posts.retain(|earlier| earlier.table != post.table);
        self.lesson.posts.push(post);
    }

    /// Says whether the time of one had come.
    pub(super) fn time_out_a_gate(&mut self) -> bool {
        let is_due = |post: &Post| post.gate.wait().is_some_and(|wait| wait.is_zero());
        let due = self.lesson.posts.iter().position(is_due);
        due.is_some_and(|at| {
            self.at_post(at, |gate, class| Ok(gate.go_on_if_due(class))) == Ok(true)
        })
    }

    pub(super) fn change_teams(&mut self, change: impl FnOnce(&mut Lineup) -> Done) -> Done {
        self.lesson.teams().ok_or(Refusal::Stale)?;
        let lineup = &mut self.lesson.contest_mut().ok_or(Refusal::Stale)?.lineup;
        change(lineup)?;
        let (sides, lesson) = (lineup.sides.clone(), &mut self.lesson);
        lesson.draw.welcome(&lesson.game.members(), lesson.moment.memory.times_drawn());
        (0..self.lesson.posts.len()).try_for_each(|at| {
            self.at_post(at, |gate, class| gate.reseat(|seat| sides[seat].clone(), class))
        })
    }

    /// An open round waits for those who join during it too.
    pub(super) fn equip(&mut self, change: impl FnOnce(&mut BTreeSet<StudentId>) -> bool) {
        let lesson = &mut self.lesson;
        change(Arc::make_mut(&mut lesson.joined));
        for post in lesson.posts.iter_mut().filter(|post| post.gate.is_running()) {
            post.gate.round.equipped = Arc::clone(&lesson.joined);
        }
        self.needs(Save::Snapshot);
    }

    fn post_of(&self, id: ChallengeId) -> Result<usize, Refusal> {
        self.lesson.posts.iter().position(|post| post.gate.id == id).ok_or(Refusal::Stale)
    }

    fn at_post<T>(
        &mut self,
        at: usize,
        work: impl FnOnce(&mut Gate, &mut AtPost) -> Result<T, Objection>,
    ) -> Result<T, Refusal> {
        let mut post = self.lesson.posts.remove(at);
        let done = work(&mut post.gate, &mut AtPost::new(self, post.table));
        self.lesson.posts.insert(at, post);
        Ok(done?)
    }
}

impl Lesson {
    fn next_asker(&mut self, gate: &Gate, site: Site) -> Asker {
        // Only the bank can ask on a device, where the opponent and the teacher have no screen.
        if !gate.purpose.is_challenge() || site != Site::Computer {
            return Asker::Bank;
        }
        let aim = gate.purpose.attack().map_or(Aim::Monster, |attack| attack.aim);
        let asker = match self.plan.askers.of(aim) {
            Asker::OpponentAndTeacher => {
                self.shared_questions += 1;
                let is_teachers = self.shared_questions.is_multiple_of(2);
                if is_teachers { Asker::Teacher } else { Asker::OpponentPicks }
            }
            // A written question has no level that a card could raise.
            Asker::OpponentWrites if gate.terms.raise().is_some() => Asker::OpponentPicks,
            asker => asker,
        };
        let is_scripted = self.scripted < self.plan.script.len();
        if asker == Asker::OpponentPicks && is_scripted { Asker::Bank } else { asker }
    }
}
