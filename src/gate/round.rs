//! A round: everyone may hand in an answer, and one of them is drawn to decide (E1, E2).

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Classroom, Gate, Member, Note, Objection, Party, Purpose, Question, Ruling, Stage};
use crate::bank::{Posed, Response};
use crate::duel::{Attempt, Earning};
use crate::locale::{Language, Worded, tr};
use crate::school::{Answer, Channel, Role, Share, StudentId, Verdict};

/// With so many per cent right, most students have a neighbour to learn from.
const SPLIT: RangeInclusive<u32> = 35..=70;

/// How the class answers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answering {
    #[default]
    Drawn,
    /// The teacher counts hands or slates.
    Hands,
    Devices,
    Cards,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Round {
    pub(crate) answering: Answering,
    /// For the question, before any student's allowance.
    pub(crate) time: Option<Duration>,
    /// The class was to answer with cards, and this question cannot be asked so.
    pub(crate) suits_no_cards: bool,
    /// The question of each student who has numbers of their own.
    pub(crate) own: Arc<BTreeMap<StudentId, Posed>>,
    /// Who has a device to answer on.
    pub(crate) equipped: Arc<BTreeSet<StudentId>>,
    /// Nobody sits at the computer, so only an answer that was handed in can be drawn.
    pub(crate) is_unattended: bool,
    /// How the class did at the first try.
    pub(crate) before: Option<Share>,
    /// They can be turned until the round closes, and are logged then.
    pub(super) cards: BTreeMap<StudentId, CardShown>,
    /// The time used when a card was last shown or turned.
    pub(super) last_card_at: Duration,
    pub(super) counts: Option<[Share; 2]>,
    /// Each is a row of the log, and is read from there when the lesson is resumed.
    #[serde(skip)]
    pub(super) entries: Vec<Ruling>,
}

/// The place of a choice, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CardShown {
    Read(usize),
    /// By the teacher. The camera does not change it.
    Keyed(usize),
}

impl Answering {
    pub(crate) const ALL: [Self; 4] = [Self::Drawn, Self::Hands, Self::Devices, Self::Cards];

    pub(crate) fn collects(self) -> bool {
        matches!(self, Self::Devices | Self::Cards)
    }
}

impl Round {
    pub(crate) fn by(answering: Answering) -> Self {
        Self { answering, ..Self::default() }
    }

    pub(super) fn entry(&self, student: StudentId) -> Option<&Ruling> {
        self.entries.iter().find(|entry| entry.student.id == student)
    }

    pub(super) fn is_in(&self, student: StudentId) -> bool {
        self.cards.contains_key(&student) || self.entry(student).is_some()
    }
}

impl Gate {
    /// Takes back the logged answers to this question, each with the verdict that stands.
    pub(crate) fn recall(&mut self, answers: impl IntoIterator<Item = (Answer, Verdict)>) {
        let is_first_try = |(answer, _): &(Answer, _)| answer.occasion == self.purpose.occasion();
        let entry = |(answer, verdict): (Answer, Verdict)| {
            let excused = || Member::unnamed(answer.student);
            Ruling {
                answer: answer.id,
                student: self.member(answer.student).cloned().unwrap_or_else(excused),
                hint: answer.asked.hint(&answer.given).filter(|_| verdict == Verdict::Wrong),
                given: answer.given,
                ending: answer.ending,
                verdict,
                channel: answer.delivery.channel,
            }
        };
        self.round.entries = answers.into_iter().filter(is_first_try).map(entry).collect();
    }

    pub(super) fn question_of(&self, common: &Question, student: StudentId) -> Question {
        self.round
            .own
            .get(&student)
            .map_or_else(|| common.clone(), |own| Question::Dealt(own.clone()))
    }

    /// All who are present, but for the author of the question.
    pub(super) fn invited(&self) -> impl Iterator<Item = &Member> {
        let author = match &self.stage {
            Stage::Working(Question::Written(written)) => Some(written.author),
            _ => None,
        };
        self.members().filter(move |member| Some(member.id) != author)
    }

    /// Those without a device work on paper, and are waited for only if they are the most.
    pub(super) fn are_all_in(&self) -> bool {
        let round = &self.round;
        let (equipped, others): (Vec<_>, Vec<_>) =
            self.invited().map(|member| member.id).partition(|id| round.equipped.contains(id));
        let are_in = |students: &[StudentId]| students.iter().all(|&id| round.is_in(id));
        let are_enough = round.is_unattended || equipped.len() >= others.len();
        let needs_no_others =
            round.answering == Answering::Devices && are_enough && !equipped.is_empty();
        round.answering.collects() && are_in(&equipped) && (needs_no_others || are_in(&others))
    }

    /// A student's first answer stands.
    pub(super) fn hand_in(
        &mut self,
        student: StudentId,
        response: &Response,
        channel: Channel,
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        if self.round.entry(student).is_some() {
            return Ok(());
        }
        let (Stage::Working(question), true) =
            (self.stage.clone(), self.round.answering.collects())
        else {
            return Err(Objection::NotNow);
        };
        let member = self.invited().find(|it| it.id == student).ok_or(Objection::NotNow)?.clone();
        let own = self.question_of(&question, student);
        if let Some(ruling) = self.judge(&member, &own, response, class)? {
            let ruling = Ruling { channel, ..ruling };
            self.log(&question, &ruling, Role::Alongside, class);
            self.round.entries.push(ruling);
        }
        Ok(())
    }

    /// Cards of students who are not here, and letters that are no choice, are ignored.
    pub(super) fn show_cards(
        &mut self,
        cards: Vec<(StudentId, CardShown)>,
    ) -> Result<(), Objection> {
        let posed = self.open_question().and_then(Question::posed);
        let choices = posed.map_or(0, |posed| posed.choices().len());
        let is_news = |(student, card): &(StudentId, CardShown)| {
            let (CardShown::Read(place) | CardShown::Keyed(place)) = *card;
            let stands = match (self.round.cards.get(student), card) {
                (Some(CardShown::Keyed(_)), CardShown::Read(_)) => true,
                (earlier, _) => earlier == Some(card),
            };
            place < choices && !stands && self.invited().any(|member| member.id == *student)
        };
        let news: Vec<_> = cards.into_iter().filter(is_news).collect();
        if self.round.answering != Answering::Cards || news.is_empty() {
            return Err(Objection::NotNow);
        }
        self.round.cards.extend(news);
        self.round.last_card_at = self.time_used;
        Ok(())
    }

    /// They count as handed in, as they were last shown.
    pub(super) fn collect_cards(&mut self, class: &mut impl Classroom) {
        for (student, card) in std::mem::take(&mut self.round.cards) {
            let (place, channel) = match card {
                CardShown::Read(place) => (place, Channel::Card),
                CardShown::Keyed(place) => (place, Channel::Keyed),
            };
            // Only the card of a student who was excused since is refused.
            let _ = self.hand_in(student, &Response::Picked(vec![place]), channel, class);
        }
    }

    pub(super) fn end_round(&mut self, question: Question, class: &mut impl Classroom) {
        self.collect_cards(class);
        let needs_answerer = self.purpose.is_challenge()
            || self.round.answering == Answering::Drawn
            || question.unchecked().is_some();
        if !needs_answerer || self.draw(question.clone(), class).is_none() {
            // With nobody to answer, the duel goes on, and no card pays for that.
            let pays = matches!(self.purpose, Purpose::Card(_)) || self.terms.raise().is_some();
            class.note(self, Note::Decided(if pays { Attempt::Failed } else { Attempt::Passed }));
            self.stage = Stage::Settled(question, None, None);
        }
    }

    /// Without regard to the answers. Nothing, if there is nobody to draw.
    pub(super) fn draw(&mut self, question: Question, class: &mut impl Classroom) -> Option<()> {
        let mut among: Vec<Member> = match &self.stage {
            Stage::Rebound(..) => self.defenders.members().to_vec(),
            _ if self.purpose.is_challenge() => self.attackers.members().to_vec(),
            _ => self.members().cloned().collect(),
        };
        let can_answer = |id| !self.round.is_unattended || self.round.is_in(id);
        among.retain(|member| {
            can_answer(member.id) && !self.allowances.passed_over.contains(&member.id)
        });
        let student = class.draw(&among)?;
        self.typing.clear();
        match (&self.stage, self.round.entry(student.id).cloned()) {
            (Stage::Rebound(_, first, _), _) => {
                self.stage = Stage::Rebound(question, first.clone(), student)
            }
            (_, None) => self.stage = Stage::Answering(question, student),
            (_, Some(entry)) => {
                class.note(self, Note::Drawn(entry.answer));
                self.decide(question, entry, class);
            }
        }
        self.leave_time_to_walk();
        Some(())
    }

    pub(super) fn count(
        &mut self,
        question: &Question,
        right: [u32; 2],
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        let [attackers, defenders] = self.team_sizes();
        let counts =
            [Share { right: right[0], of: attackers }, Share { right: right[1], of: defenders }];
        if self.round.answering != Answering::Hands || counts.iter().any(|it| it.right > it.of) {
            return Err(Objection::NotNow);
        }
        self.round.counts = Some(counts);
        class.note(self, Note::Round(Box::new(question.asked()), Some(counts)));
        Ok(())
    }

    pub(super) fn team_sizes(&self) -> [u32; 2] {
        [&self.attackers, &self.defenders].map(|party| party.members().len() as u32)
    }

    /// The attackers' and the defenders'. Who could have answered and did not, lowers it.
    pub(super) fn shares(&self) -> Option<[Share; 2]> {
        let round = &self.round;
        let share = |party: &Party| {
            Share::of_all(party.members().iter().map(|member| {
                let could =
                    round.answering == Answering::Cards || round.equipped.contains(&member.id);
                match round.entry(member.id).map(|entry| entry.verdict) {
                    Some(Verdict::Right) => Share { right: 1, of: 1 },
                    Some(Verdict::Wrong) => Share { right: 0, of: 1 },
                    Some(Verdict::Void) => Share::default(),
                    None => Share { right: 0, of: could.into() },
                }
            }))
        };
        let collected = || [share(&self.attackers), share(&self.defenders)];
        round.counts.or_else(|| round.answering.collects().then(collected))
    }

    pub(super) fn is_split(&self) -> bool {
        let percent = self.shares().and_then(|shares| Share::of_all(shares).percent());
        self.purpose != Purpose::SecondTry && percent.is_some_and(|it| SPLIT.contains(&it))
    }

    /// What the attackers and the defenders get Insight for (Q1).
    pub(crate) fn earnings(&self) -> [Vec<Earning>; 2] {
        let Stage::Settled(_, first, rebound) = &self.stage else { return Default::default() };
        let is_right = |ruling: &&Ruling| ruling.verdict == Verdict::Right;
        let mut earnings = match self.shares() {
            Some(shares) => shares.map(|Share { right, of }| {
                Vec::from_iter((right > 0).then_some(Earning::Round { right, of }))
            }),
            None => [&self.attackers, &self.defenders].map(|party| {
                let own = first.iter().filter(is_right).filter(|it| party.has(it.student.id));
                own.map(|_| Earning::Answer).collect()
            }),
        };
        let computers = self.computers.iter().filter(|it| it.attempt == Attempt::Passed);
        earnings[0].extend(computers.map(|_| Earning::Answer));
        let won = if self.is_computers() { Earning::Correction } else { Earning::Rebound };
        earnings[1].extend(rebound.iter().filter(is_right).map(|_| won));
        earnings
    }
}

impl Worded for Answering {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Drawn => tr!(language, "answering-drawn"),
            Self::Hands => tr!(language, "answering-hands"),
            Self::Devices => tr!(language, "answering-devices"),
            Self::Cards => tr!(language, "answering-cards"),
        }
    }
}
