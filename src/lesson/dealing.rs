//! What a lesson gives a gate, and what it makes of the gate's notes.

use std::sync::Arc;

use rand::RngExt;

use super::step::Step;
use super::{Change, Changes, Difficulty, Game, Lesson, Numbers, Outcome, Pace};
use crate::bank::{self, Bank, Figure, Level, Library, Posed, QuestionRef, Wish};
use crate::gate::{
    Answering, Classroom, Draft, Gate, Member, Note, Objection, Question, Raise, Round, usual_time,
};
use crate::school::{Answer, Asked, ChallengeId, DocumentId, RoundNote, Setting, Share, StudentId};

pub(super) struct AtPost<'a> {
    step: &'a mut Step,
    table: Option<u32>,
}

impl<'a> AtPost<'a> {
    pub(super) fn new(step: &'a mut Step, table: Option<u32>) -> Self {
        Self { step, table }
    }

    /// The teacher's chosen questions come first, and start again if no topic is ticked.
    fn deal_scripted(&mut self) -> Option<Posed> {
        let lesson = &mut self.step.lesson;
        let (plan, library) = (&lesson.plan, &lesson.moment.library);
        let count = plan.script.len();
        let repeats = count > 0 && plan.topics.questions(library).is_empty();
        for number in lesson.scripted..if repeats { lesson.scripted + count } else { count } {
            lesson.scripted = number + 1;
            let pool = Vec::from_iter(plan.script[number % count].find(library));
            let posed =
                lesson.dealer.deal_among(library, pool, &Wish::default(), lesson.moment.language);
            if posed.is_some() {
                return posed;
            }
        }
        None
    }

    /// A picture is the same for all, and would be saved once for each.
    fn own_numbers(&mut self, gate: &Gate, posed: &Posed) -> Vec<(StudentId, Posed)> {
        let mut rng = self.step.lesson.rng();
        let lesson = &self.step.lesson;
        let found = QuestionRef::from(&posed.origin).find(&lesson.moment.library);
        let has_picture = matches!(posed.figure, Some(Figure::Picture { .. }));
        let Some((bank, question)) = found.filter(|(_, it)| it.is_template() && !has_picture)
        else {
            return Vec::new();
        };
        let members = gate.attackers.members().iter().chain(gate.defenders.members());
        let own = |member: &Member| {
            Some((member.id, bank.pose(question, rng.random(), posed.language).ok()?))
        };
        members.filter(|member| lesson.joined.contains(&member.id)).filter_map(own).collect()
    }

    fn note_round(
        &mut self,
        gate: &Gate,
        asked: Asked,
        counts: Option<[Share; 2]>,
        is_swapped: bool,
    ) {
        let lesson = &self.step.lesson;
        let Some(class) = lesson.plan.class else { return };
        let (challenge, lesson, at) = (gate.id, lesson.id, lesson.moment.now);
        let note = RoundNote { challenge, class, lesson, at, asked, counts, is_swapped };
        self.add(Change::Round(Box::new(note)));
    }

    fn add(&mut self, change: Change) {
        self.step.lesson.moment.memory.note(&change);
        self.step.lesson.note_in_quest(&change);
        self.step.changes.rows.push(change);
    }
}

impl Lesson {
    fn questions_above<'a>(
        &self,
        level: Level,
        library: &'a Library,
    ) -> Vec<(&'a Bank, &'a bank::Question)> {
        let mut questions = self.plan.topics.questions(library);
        questions.retain(|(bank, question)| bank.origin(question).level > level);
        questions
    }
}

impl Classroom for AtPost<'_> {
    fn next_id(&mut self) -> ChallengeId {
        let lesson = &mut self.step.lesson;
        lesson.chances_taken += 1;
        lesson.id.child(lesson.chances_taken, lesson.moment.now)
    }

    fn deal(&mut self, gate: &Gate) -> Result<Posed, Objection> {
        if let Some(posed) = self.step.lesson.deal_missed(gate).or_else(|| self.deal_scripted()) {
            return Ok(posed);
        }
        let lesson = &mut self.step.lesson;
        let wish = lesson.moment.memory.wish_of(gate.attackers.members());
        let wish = match lesson.plan.difficulty {
            Difficulty::Mixed => wish.at_level(Some(lesson.dealer.level_in_turn())),
            Difficulty::ByRecord => wish,
            Difficulty::ByMonster => {
                wish.at_level(gate.purpose.attack().and_then(|it| it.stars).map(Level::of_monster))
            }
            Difficulty::Always(level) => wish.at_level(Some(level)),
        };
        let (library, language) = (&lesson.moment.library, lesson.moment.language);
        lesson
            .dealer
            .deal(library, &lesson.plan.topics, &wish, language)
            .ok_or(Objection::NoQuestions)
    }

    /// No card takes the place of a question that the teacher has chosen.
    fn raise(&mut self, gate: &Gate) -> Raise {
        let lesson = &self.step.lesson;
        let mut trial = Step { lesson: lesson.clone(), changes: Changes::default() };
        let usual = AtPost::new(&mut trial, self.table).deal(gate).ok().map(|it| it.origin.level);
        let is_scripted = trial.lesson.scripted != lesson.scripted;
        let has_harder = |&level: &Level| {
            !is_scripted && !lesson.questions_above(level, &lesson.moment.library).is_empty()
        };
        usual.filter(has_harder).map_or(Raise::FirstOfTwo, Raise::Above)
    }

    fn deal_above(&mut self, gate: &Gate, level: Level) -> Result<Posed, Objection> {
        let lesson = &mut self.step.lesson;
        let (library, language) = (Arc::clone(&lesson.moment.library), lesson.moment.language);
        let pool = lesson.questions_above(level, &library);
        let posed = lesson.dealer.deal_among(
            &library,
            pool,
            &Wish::default().at_level(Some(level)),
            language,
        );
        // The teacher may have changed the bank since.
        posed.map_or_else(|| self.deal(gate), Ok)
    }

    fn vary(&mut self, posed: &Posed) -> Option<Posed> {
        let lesson = &mut self.step.lesson;
        let library = &lesson.moment.library;
        let pool = vec![QuestionRef::from(&posed.origin).find(library)?];
        lesson.dealer.deal_among(library, pool, &Wish::default(), posed.language)
    }

    fn round_for(&mut self, gate: &Gate, question: &mut Question) -> Round {
        let (plan, lesson) = (Arc::clone(&self.step.lesson.plan), &mut self.step.lesson);
        // At a table only the attacker is asked, on a device or not.
        let mut round = Round::by(lesson.teams().map_or(Answering::Drawn, |_| plan.answering));
        (round.equipped, round.is_unattended) =
            (Arc::clone(&lesson.joined), lesson.is_unattended());
        round.time = question.posed().and_then(|posed| match plan.pace {
            Pace::Untimed => plan.fixed_question_time(),
            Pace::ByLevel => plan.fixed_question_time().or_else(|| Some(usual_time(posed))),
        });
        match (round.answering, question) {
            (Answering::Cards, Question::Dealt(posed) | Question::Picked(posed)) => {
                match posed.as_choices(lesson.rng().random()) {
                    Ok(choices) => *posed = choices,
                    Err(_) => round.suits_no_cards = true,
                }
            }
            (Answering::Cards, _) => round.suits_no_cards = true,
            (Answering::Devices, Question::Spoken(_)) => round.answering = Answering::Drawn,
            (Answering::Devices, Question::Dealt(posed) | Question::Picked(posed))
                if plan.numbers == Numbers::Own =>
            {
                round.own = Arc::new(self.own_numbers(gate, posed).into_iter().collect());
            }
            _ => {}
        }
        if round.suits_no_cards {
            round.answering = Answering::Drawn;
        }
        round
    }

    fn first_topic(&self) -> String {
        let lesson = &self.step.lesson;
        lesson.plan.topic_ids(&lesson.moment.library).into_iter().next().unwrap_or_default()
    }

    fn take_prepared(&mut self, id: DocumentId) -> Option<Draft> {
        let draft = self.step.lesson.moment.memory.take_prepared(id)?;
        self.add(Change::PreparedUsed(id));
        Some(draft)
    }

    fn pay_for_hint(&mut self, gate: &Gate) -> Result<(), Objection> {
        if self.step.lesson.game.setting() == Setting::Practice {
            return Ok(());
        }
        let contest = self.step.lesson.contest_mut().ok_or(Objection::NotNow)?;
        contest.buy_hint(gate.seat).map_err(|_| Objection::TooLittleInsight)
    }

    fn spend_swap(&mut self) -> Result<(), Objection> {
        let contest = self.step.lesson.contest_mut().ok_or(Objection::NotNow)?;
        contest.swap_question().map_err(|_| Objection::NotNow)
    }

    fn draw(&mut self, among: &[Member]) -> Option<Member> {
        let mut rng = self.step.lesson.rng();
        self.step.lesson.draw.draw(among, &mut rng)
    }

    fn forget_draw(&mut self, student: StudentId) {
        self.step.lesson.draw.forget(student);
    }

    fn note(&mut self, gate: &Gate, note: Note) {
        let lesson = &mut self.step.lesson;
        let at = lesson.moment.now;
        let change = match note {
            Note::Answered(asked, source, ruling, occasion, delivery) => {
                Change::Answer(Box::new(Answer {
                    id: ruling.answer,
                    student: ruling.student.id,
                    at,
                    asked: *asked,
                    given: ruling.given,
                    ending: ruling.ending,
                    verdict: ruling.verdict,
                    time: Some(gate.time_used),
                    setting: lesson.game.setting(),
                    occasion,
                    source,
                    lesson: Some(lesson.id),
                    challenge: Some(gate.id),
                    delivery,
                }))
            }
            Note::Drawn(answer) => Change::Drawn(answer),
            Note::Overruled(answer, verdict) => Change::Overrule(answer, verdict),
            Note::Round(asked, counts) => return self.note_round(gate, *asked, counts, false),
            Note::Swapped(asked) => return self.note_round(gate, *asked, None, true),
            Note::HandedBack(reason) => {
                return self.step.changes.outcome = Outcome::HandedBack(reason);
            }
            Note::Decided(attempt) => {
                return match (&mut lesson.game, self.table) {
                    _ if !gate.purpose.is_challenge() => {}
                    (Game::OnScreen(contest), _) => contest.settle(gate, attempt),
                    (Game::AtTables(tables), table) => {
                        table.into_iter().for_each(|it| tables.settle(it, attempt))
                    }
                };
            }
        };
        self.add(change);
    }
}
