//! What there is to go on with when the program starts, and a new teacher's next step.

use crate::lesson::{Plan, Players, Preset};
use crate::locale::{Language, tr};
use crate::records::{Class, ClassId, DuelSummary, Kept, Progress, Records, Result};

/// A computer that has seen so many duels and no class is not a teacher's.
const DUELS_WITHOUT_A_CLASS: usize = 5;

/// A part that cannot be read hides no other.
pub(crate) struct Welcome {
    pub(crate) unfinished: Kept<DuelSummary>,
    pub(crate) presets: Kept<Preset>,
    pub(crate) first_step: Option<FirstStep>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum FirstStep {
    AddClass,
    StartLesson(Class),
}

impl Welcome {
    pub(crate) fn read(records: &Records) -> Self {
        let mut unfinished = Kept::from(records.listed_duels(Progress::Running));
        let presets = Kept::from(Preset::all(records));
        let first_step = FirstStep::of(records, unfinished.readable.len()).unwrap_or_else(|why| {
            unfinished.problems.push(why);
            None
        });
        Self { first_step: first_step.filter(|_| presets.readable.is_empty()), unfinished, presets }
    }
}

impl FirstStep {
    fn of(records: &Records, unfinished: usize) -> Result<Option<Self>> {
        let duels = unfinished + records.listed_duels(Progress::Finished)?.readable.len();
        // Students who just play get a class of this name.
        let usual = Language::ALL.map(|language| tr!(language, "setup-first-class"));
        let is_teachers = |class: &Class| !usual.contains(&class.name) || class.students > 2;
        let can_play = |class: &Class| is_teachers(class) && class.students >= 2;
        Ok(match duels {
            _ if records.refusal().is_some() => None,
            ..DUELS_WITHOUT_A_CLASS if !records.all_classes()?.iter().any(is_teachers) => {
                Some(Self::AddClass)
            }
            0 => records.classes()?.into_iter().find(can_play).map(Self::StartLesson),
            _ => None,
        })
    }
}

/// The plan, with the whole of this class in two teams.
pub(crate) fn team_lesson(plan: &Plan, class: ClassId) -> Plan {
    let mut plan = plan.clone();
    plan.seat(Players::Teams);
    plan.class = Some(class);
    plan
}
