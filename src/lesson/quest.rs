//! A duel of a student's campaign: a miss comes back, and a loss ends with a second try.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::step::{Done, Step};
use super::{Change, Lesson, Refusal, Site, Stand};
use crate::bank::{Origin, Posed, QuestionRef, Wish};
use crate::cards::DeckId;
use crate::duel::Seat;
use crate::gate::{Gate, Party, Purpose};
use crate::school::{AnswerId, Occasion, Share, Verdict};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Quest {
    foe: Foe,
    /// The student's.
    deck: DeckId,
    begun: Timestamp,
    tries: Vec<Try>,
    /// The try whose question is open again.
    returning: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Foe {
    /// The opponent of this topic.
    Topic(String),
    /// The sparring partner, who asks what is due.
    Review,
}

/// How a duel went for the student.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fortune {
    Won,
    Lost,
    Drawn,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Try {
    answer: AnswerId,
    origin: Origin,
    verdict: Verdict,
    repeats: Option<usize>,
    is_after_duel: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct QuestView {
    pub(crate) foe: Foe,
    pub(crate) deck: DeckId,
    pub(crate) begun: Timestamp,
    /// Once the duel is over.
    pub(crate) fortune: Option<Fortune>,
    pub(crate) in_duel: Share,
    pub(crate) second_tries: Share,
    pub(crate) second_tries_left: usize,
}

impl Quest {
    pub(crate) fn new(foe: Foe, deck: DeckId, begun: Timestamp) -> Self {
        Self { foe, deck, begun, tries: Vec::new(), returning: None }
    }

    fn misses(&self) -> impl Iterator<Item = (usize, &Try)> {
        let all = self.tries.iter().enumerate();
        all.filter(|(_, it)| it.verdict == Verdict::Wrong && !it.is_after_duel)
    }

    /// Another question comes between a miss and its return, and between two returns.
    fn owed(&self) -> Option<usize> {
        self.tries.last().filter(|last| last.repeats.is_none())?;
        let has_returned = |at: usize| self.tries.iter().any(|it| it.repeats == Some(at));
        self.misses().map(|(at, _)| at).find(|&at| at + 1 < self.tries.len() && !has_returned(at))
    }

    /// Each missed question once, without those that have had theirs.
    fn second_tries(&self) -> Vec<usize> {
        let mut first: Vec<usize> = Vec::new();
        for (at, miss) in self.misses().filter(|(_, it)| it.repeats.is_none()) {
            if first.iter().all(|&earlier| self.tries[earlier].origin != miss.origin) {
                first.push(at);
            }
        }
        first.into_iter().skip(self.tries.iter().filter(|it| it.is_after_duel).count()).collect()
    }

    fn share(&self, is_after_duel: bool) -> Share {
        let counts = |it: &&Try| it.is_after_duel == is_after_duel && it.verdict != Verdict::Void;
        let one = |it: &Try| Share { right: (it.verdict == Verdict::Right).into(), of: 1 };
        Share::of_all(self.tries.iter().filter(counts).map(one))
    }
}

impl Lesson {
    pub(crate) fn quest_view(&self) -> Option<QuestView> {
        let contest = self.contest()?;
        let quest = contest.lineup.quest.as_ref()?;
        let outcome = contest.duel.outcome().filter(|_| contest.stand == Stand::Over);
        let fortune = outcome.map(|outcome| match outcome.winner {
            Some(Seat::A) => Fortune::Won,
            Some(Seat::B) => Fortune::Lost,
            None => Fortune::Drawn,
        });
        Some(QuestView {
            foe: quest.foe.clone(),
            deck: quest.deck.clone(),
            begun: quest.begun,
            fortune,
            in_duel: quest.share(false),
            second_tries: quest.share(true),
            second_tries_left: match fortune {
                Some(Fortune::Lost | Fortune::Drawn) => quest.second_tries().len(),
                Some(Fortune::Won) | None => 0,
            },
        })
    }

    fn quest_mut(&mut self) -> Option<&mut Quest> {
        self.contest_mut()?.lineup.quest.as_mut()
    }

    /// A missed question with new numbers, if its turn has come. For one that has no numbers to
    /// change, another of its skill stands in, since its solution has been shown.
    pub(super) fn deal_missed(&mut self, gate: &Gate) -> Option<Posed> {
        let quest = self.quest_mut().filter(|_| matches!(gate.attackers, Party::Student(_)))?;
        let at = match gate.purpose {
            Purpose::SecondTry => quest.second_tries().first().copied(),
            // A question that is put aside for another must not be dealt again at once.
            _ => quest.owed().filter(|_| quest.returning.is_none()),
        };
        quest.returning = at;
        let origin = quest.tries[at?].origin.clone();
        let library = &self.moment.library;
        let missed = QuestionRef::from(&origin).find(library)?;
        let mut pool = Vec::new();
        if !missed.1.is_template() {
            pool = self.plan.topics.questions(library);
            pool.retain(|(bank, it)| bank.skill_of(it) == origin.skill_id());
        }
        if pool.is_empty() {
            pool.push(missed);
        }
        let wish = Wish::default().at_level(Some(origin.level));
        self.dealer.deal_among(library, pool, &wish, self.moment.language)
    }

    pub(super) fn note_in_quest(&mut self, change: &Change) {
        let Some(quest) = self.quest_mut() else { return };
        match change {
            Change::Answer(answer) => quest.tries.push(Try {
                answer: answer.id,
                origin: answer.asked.origin.clone(),
                verdict: answer.verdict,
                repeats: quest.returning.take(),
                is_after_duel: answer.occasion == Occasion::SecondTry,
            }),
            Change::Overrule(answer, verdict) => {
                let overruled = quest.tries.iter_mut().filter(|it| it.answer == *answer);
                overruled.for_each(|it| it.verdict = *verdict);
            }
            _ => {}
        }
    }
}

impl Step {
    pub(super) fn try_again(&mut self) -> Done {
        self.lesson.quest_view().filter(|it| it.second_tries_left > 0).ok_or(Refusal::Stale)?;
        let sides = self.free_contest()?.lineup.sides.0.clone();
        self.open_gate(Purpose::SecondTry, Seat::A, sides, None, Site::Computer)
    }
}
