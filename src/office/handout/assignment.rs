//! Chooses the questions of homework and of recovery sheets.

use super::{Body, Opening};
use crate::bank::{Posed, QuestionRef};
use crate::mastery::Survey;
use crate::print::{Pool, PrintFault};
use crate::records::StudentId;
use crate::report::wording;

pub(crate) const MOST_ASSIGNED: u32 = 20;
/// More than this on one sheet would discourage.
const MOST_SKILLS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Assignment {
    /// Empty for the usual one.
    pub(crate) title: String,
    /// For homework. With none, `count` are drawn from the topics.
    pub(crate) picked: Vec<QuestionRef>,
    pub(crate) count: u32,
    /// Homework with numbers of each student's own, and not one sheet to copy.
    pub(crate) is_personal: bool,
}

impl Default for Assignment {
    fn default() -> Self {
        Self { title: String::new(), picked: Vec::new(), count: 6, is_personal: false }
    }
}

impl Assignment {
    pub(super) fn homework(
        &self,
        students: &[StudentId],
        mut pool: Pool,
    ) -> Result<Body, PrintFault> {
        if self.picked.len() > MOST_ASSIGNED as usize {
            return Err(PrintFault::TooManyQuestions(MOST_ASSIGNED));
        }
        let models = match &self.picked[..] {
            [] => pool.rising(self.count as usize)?,
            picked => picked.iter().map(|one| pool.pick(one)).collect::<Result<_, _>>()?,
        };
        let mut body = self.body(&pool);
        for &student in students {
            let own = |model: &Posed| match self.is_personal {
                true => pool.own_version(model),
                false => model.clone(),
            };
            let places: Vec<_> = models.iter().map(own).map(|posed| body.place_of(posed)).collect();
            body.add_row(student, places.into_iter().map(Some));
        }
        Ok(body)
    }

    /// For the first `most` students who need help, on their weakest skills of the pool's topics.
    pub(super) fn recovery(
        &self,
        students: &[StudentId],
        survey: &Survey,
        most: usize,
        mut pool: Pool,
    ) -> Result<Body, PrintFault> {
        let (mut body, count) = (self.body(&pool), self.count as usize);
        for &student in students {
            let own = survey.of_student(student);
            if !own.needs_help() {
                continue;
            }
            let weak = own.needing_work().map(|skill| &skill.id).filter(|id| pool.covers(id));
            let skills: Vec<_> = weak.take(MOST_SKILLS.min(count.div_ceil(2))).collect();
            let (mut places, mut openings) = (Vec::new(), Vec::new());
            for (done, skill) in skills.iter().enumerate() {
                let share = (count - places.len()).div_ceil(skills.len() - done);
                let (example, questions) = pool.drill(skill, share);
                if !questions.is_empty() {
                    let skill = wording::topic_and_skill(pool.library, skill, pool.language);
                    let before = places.len();
                    openings.push(Opening {
                        before,
                        skill,
                        example: example.map(|it| body.place_of(it)),
                    });
                    places.extend(questions.into_iter().map(|posed| Some(body.place_of(posed))));
                }
            }
            if !places.is_empty() {
                body.add_row(student, places).openings = openings;
            }
            if body.rows.len() == most {
                break;
            }
        }
        if body.rows.is_empty() { Err(PrintFault::NobodyWeak) } else { Ok(body) }
    }

    fn body(&self, pool: &Pool) -> Body {
        let title = self.title.split_whitespace().collect::<Vec<_>>().join(" ");
        Body { title, ..Body::new(pool) }
    }
}
