//! An Elo-style estimate: ratings of students, skills and questions, moved by each answer.

use std::collections::{BTreeMap, HashMap};

use jiff::{SignedDuration, Timestamp};

use super::rating::{Pace, Rating, chance};
use super::{Grasp, SECURE_DAYS, SkillSurvey, Stage, Survey};
use crate::bank::{Level, Origin, SkillId, Wish};
use crate::school::{Share, StudentId};

/// Before anything is known, six in ten get a medium question right.
const USUAL_EASE: f64 = 0.4;
/// Longer than any school day, and shorter than from one morning to the next.
const ANOTHER_DAY: SignedDuration = SignedDuration::from_hours(16);
/// What is known halves in so many days for each day with a right answer.
const HALF_LIFE_DAYS: f64 = 45.0;
const MOST_HALF_LIVES: u32 = 8;
/// A student is asked the hardest level at which they have this chance.
const SUITING_CHANCE: f64 = 0.62;
/// The log-odds that four misses in the latest five leave at most, whatever else a student can do.
const AFTER_MISSES: f64 = -0.4;
const LATEST: u8 = 0b1_1111;
/// A hint is taken to give the answer away so often.
const LUCK_OF_A_HINT: f64 = 0.3;

#[derive(Debug, Clone, Default)]
pub(crate) struct Mastery {
    /// The time to which it has faded.
    now: Timestamp,
    skills: Vec<Skill>,
    skill_places: HashMap<SkillId, usize>,
    questions: Vec<Question>,
    question_places: HashMap<Origin, QuestionKey>,
    students: HashMap<StudentId, Learner>,
}

/// Stands for a question in the estimate that gave it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct QuestionKey(usize);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Evidence {
    pub(crate) student: StudentId,
    pub(crate) at: Timestamp,
    pub(crate) is_right: bool,
    pub(crate) luck: Luck,
}

/// What may have made an answer right without the skill.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Luck {
    /// The answers that there were to choose from; none for a typed one.
    pub(crate) options: u32,
    pub(crate) after_hint: bool,
}

#[derive(Debug, Clone)]
struct Skill {
    id: SkillId,
    ease: Rating,
    /// The sum and the number of the eases of its questions that were answered.
    questions: (f64, u32),
}

#[derive(Debug, Clone)]
struct Question {
    skill: usize,
    level: Level,
    /// Beyond what its skill and its level say.
    ease: Rating,
}

#[derive(Debug, Clone, Default)]
struct Learner {
    ability: Rating,
    skills: BTreeMap<usize, Progress>,
}

/// Of one student in one skill.
#[derive(Debug, Clone, Default)]
struct Progress {
    lead: Rating,
    /// The log-odds on a medium question, just after the last answer. Kept, so that what others
    /// answer later does not change it, and moved only halfway, so that two slips make nobody weak.
    strength: f64,
    last: Timestamp,
    share: Share,
    /// A bit for each of the latest answers, set for a miss.
    misses: u8,
    right_days: u32,
    last_right_day: Option<Timestamp>,
    first_secure: Option<Timestamp>,
}

impl Mastery {
    pub(crate) fn question(&mut self, origin: &Origin) -> QuestionKey {
        if let Some(key) = self.question_places.get(origin) {
            return *key;
        }
        let skill = *self.skill_places.entry(origin.skill_id()).or_insert_with_key(|id| {
            self.skills.push(Skill {
                id: id.clone(),
                ease: Rating::default(),
                questions: (0.0, 0),
            });
            self.skills.len() - 1
        });
        self.questions.push(Question { skill, level: origin.level, ease: Rating::default() });
        let key = QuestionKey(self.questions.len() - 1);
        self.question_places.insert(origin.clone(), key);
        key
    }

    /// Answers come in the order of time. Gives the chance that it saw for this one beforehand.
    pub(crate) fn learn(&mut self, QuestionKey(question): QuestionKey, answer: Evidence) -> f64 {
        let question = &mut self.questions[question];
        let skill = &mut self.skills[question.skill];
        let Learner { ability, skills } = self.students.entry(answer.student).or_default();
        let progress = skills.entry(question.skill).or_default();
        let forgotten = progress.forgotten(answer.at);
        progress.lead.value -= forgotten;
        let ease = ease_of(question.level) + skill.ease.value + question.ease.value;
        let known = chance(ability.value + progress.lead.value + ease);
        let forecast = known + (1.0 - known) * answer.luck.chance();
        // The slope of the answer's log-likelihood, so that a lucky pick proves less.
        let surprise = if answer.is_right { (1.0 - forecast) * known / forecast } else { -known };
        skill.questions.1 += u32::from(question.ease.is_new());
        skill.questions.0 += question.ease.learn(surprise, Pace::QUESTION);
        skill.ease.learn(surprise, Pace::SKILL);
        ability.learn(surprise, Pace::STUDENT);
        progress.lead.learn(surprise, Pace::STUDENT_IN_SKILL);
        let now = ability.value + progress.lead.value + skill.medium_ease();
        let before = if progress.share.of == 0 { now } else { progress.strength - forgotten };
        progress.strength = before.midpoint(now);
        progress.count(answer);
        self.fade_to(answer.at);
        forecast
    }

    pub(crate) fn fade_to(&mut self, now: Timestamp) {
        self.now = self.now.max(now);
    }

    /// The mean chance on a medium question, over all the skills that the class has met.
    pub(crate) fn strength(&self, student: StudentId) -> f64 {
        let chances = (0..self.skills.len()).map(|skill| chance(self.log_odds(student, skill)));
        chances.sum::<f64>() / self.skills.len().max(1) as f64
    }

    pub(crate) fn survey(&self, students: &[StudentId]) -> Survey {
        let mut skills = BTreeMap::<usize, Vec<_>>::new();
        for student in students {
            for (skill, progress) in self.students.get(student).iter().flat_map(|it| &it.skills) {
                skills.entry(*skill).or_default().push((*student, progress.grasp(self.now)));
            }
        }
        let named = |(skill, students): (usize, _)| {
            SkillSurvey::new(self.skills[skill].id.clone(), students)
        };
        Survey::new(skills.into_iter().map(named).collect())
    }

    /// The skills that have ever been secure, in the order in which they first were. A question
    /// that was in no topic shows no skill.
    pub(crate) fn ever_secure(&self, student: StudentId) -> Vec<(Timestamp, SkillId)> {
        let skills = self.students.get(&student).into_iter().flat_map(|it| &it.skills);
        let mut secure: Vec<_> = skills
            .filter_map(|(skill, it)| Some((it.first_secure?, self.skills[*skill].id.clone())))
            .filter(|(_, skill)| !skill.topic.is_empty())
            .collect();
        secure.sort();
        secure
    }

    /// The levels that suit the middle one of these students, and the skills that they need.
    pub(crate) fn wish_of(&self, students: &[StudentId]) -> Wish {
        let suiting = |log_odds: &dyn Fn(StudentId) -> f64| {
            let mut all: Vec<f64> = students.iter().map(|student| log_odds(*student)).collect();
            all.sort_by(f64::total_cmp);
            let middle = all.get(all.len() / 2).copied().unwrap_or_default();
            let suits =
                |level: &Level| chance(middle + ease_of(*level) - USUAL_EASE) >= SUITING_CHANCE;
            Level::ALL.into_iter().rfind(suits).unwrap_or(Level::Easy)
        };
        let in_skill = |(place, skill): (usize, &Skill)| {
            (skill.id.clone(), suiting(&|student| self.log_odds(student, place)))
        };
        Wish {
            level: Some(suiting(&|student| self.ability(student) + USUAL_EASE)),
            levels: self.skills.iter().enumerate().map(in_skill).collect(),
            due: self.survey(students).needing_work().map(|it| it.id.clone()).collect(),
            ..Wish::default()
        }
    }

    fn ability(&self, student: StudentId) -> f64 {
        self.students.get(&student).map_or(0.0, |learner| learner.ability.value)
    }

    /// On a medium question.
    fn log_odds(&self, student: StudentId, skill: usize) -> f64 {
        match self.students.get(&student).and_then(|learner| learner.skills.get(&skill)) {
            Some(progress) => progress.strength - progress.forgotten(self.now),
            None => self.ability(student) + self.skills[skill].medium_ease(),
        }
    }
}

fn ease_of(level: Level) -> f64 {
    USUAL_EASE
        + match level {
            Level::Easy => 0.7,
            Level::Medium => 0.0,
            Level::Hard => -0.8,
        }
}

impl Luck {
    fn chance(self) -> f64 {
        let picked = if self.options > 1 { 1.0 / f64::from(self.options) } else { 0.0 };
        picked + (1.0 - picked) * if self.after_hint { LUCK_OF_A_HINT } else { 0.0 }
    }
}

impl Skill {
    fn medium_ease(&self) -> f64 {
        USUAL_EASE + self.ease.value + self.questions.0 / f64::from(self.questions.1.max(1))
    }
}

impl Progress {
    /// Time takes a student back to an even chance at most, and lifts nobody.
    fn forgotten(&self, now: Timestamp) -> f64 {
        let days = now.duration_since(self.last).as_secs_f64().max(0.0) / 86_400.0;
        let half_life = HALF_LIFE_DAYS * f64::from(self.right_days.clamp(1, MOST_HALF_LIVES));
        self.strength.max(0.0) * (1.0 - (-days / half_life).exp2())
    }

    fn count(&mut self, Evidence { at, is_right, luck, .. }: Evidence) {
        self.last = at;
        self.share = Share::of_all([self.share, Share { right: is_right.into(), of: 1 }]);
        self.misses = (self.misses << 1 | u8::from(!is_right)) & LATEST;
        if self.misses.count_ones() >= 4 {
            self.strength = self.strength.min(AFTER_MISSES);
        }
        let is_another_day =
            self.last_right_day.is_none_or(|it| at.duration_since(it) >= ANOTHER_DAY);
        if is_right && is_another_day && !luck.after_hint {
            (self.right_days, self.last_right_day) = (self.right_days + 1, Some(at));
        }
        if self.first_secure.is_none()
            && self.right_days >= SECURE_DAYS
            && self.grasp(at).stage == Stage::Secure
        {
            self.first_secure = Some(at);
        }
    }

    fn grasp(&self, now: Timestamp) -> Grasp {
        let chances = [self.strength, self.strength - self.forgotten(now)].map(chance);
        Grasp::of_one(self.share.into(), self.right_days, chances)
    }
}
