//! All that one student's page shows, read from the records.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::rewards::Earned;
use super::{Encounter, OpenTopics, Rival};
use crate::bank::{Country, Library, SkillId};
use crate::cards::DeckId;
use crate::lesson::Foe;
use crate::mastery::{Basis, Grasp, Stage, Survey};
use crate::records::{
    DuelId, DuelSummary, Progress, Records, RecordsError, Result, Student, Verdict,
};

/// So many skills fill one short duel.
const MOST_DUE: usize = 3;

#[derive(Debug, Clone)]
pub(crate) struct Season {
    /// One for each open topic, in the order of the curriculum.
    pub(crate) rivals: Vec<Rival>,
    /// Its skills are those that are due.
    pub(crate) sparring_partner: Rival,
    /// The topics that are open or that the student has met; those that were met come first.
    pub(crate) map: Vec<Region>,
    /// The latest first.
    pub(crate) duels: Vec<PastDuel>,
    pub(crate) last_deck: Option<DeckId>,
    pub(crate) earned: Earned,
    /// Why a duel is missing, if one is.
    pub(crate) problem: Option<RecordsError>,
}

#[derive(Debug, Clone)]
pub(crate) struct Region {
    pub(crate) topic: String,
    pub(crate) is_open: bool,
    /// With no grasp before the first answer.
    pub(crate) skills: Vec<(SkillId, Option<Grasp>)>,
}

#[derive(Debug, Clone)]
pub(crate) enum PastDuel {
    Campaign { encounter: Encounter, has_replay: bool },
    Other(DuelSummary),
}

impl Season {
    pub(crate) fn read(
        records: &Records,
        student: &Student,
        library: &Library,
        country: Country,
    ) -> Result<Self> {
        let mastery = records.mastery(student.class, None, Basis::WithPractice)?;
        let survey = mastery.survey(&[student.id]);
        let (open, mut map) = (OpenTopics::read(records, student.class)?, regions(library));
        for region in &mut map {
            region.is_open = open.has(&region.topic, library, country);
        }
        let kept = Encounter::all_of(records, student.id)?;
        let (encounters, duels) = (kept.readable, records.duels_of(student.id)?);
        let saved: HashSet<DuelId> = duels.iter().map(|(duel, _)| duel.id).collect();
        let rival = |foe, skills| Rival::new(foe, skills, &encounters, &saved);
        let open_regions = || map.iter().filter(|region| region.is_open);
        let skills_of =
            |region: &Region| Vec::from_iter(region.skills.iter().map(|it| it.0.clone()));
        let rivals =
            open_regions().map(|it| rival(Foe::Topic(it.topic.clone()), skills_of(it))).collect();
        let open_skills: HashSet<SkillId> = open_regions().flat_map(skills_of).collect();
        let mut due = due(records, student, &survey)?;
        due.retain(|skill| open_skills.contains(skill));
        due.truncate(MOST_DUE);
        Ok(Self {
            rivals,
            sparring_partner: rival(Foe::Review, due),
            map: surveyed(map, &survey),
            duels: past(&encounters, duels),
            last_deck: encounters.first().map(|it| it.deck.clone()),
            earned: Earned::with(records, &mastery, student.id)?,
            problem: kept.problems.into_iter().next(),
        })
    }

    /// An unfinished duel, or an unbeaten opponent on a topic that the student has met, or else
    /// the first of those with the fewest stars.
    pub(crate) fn next_rival(&self) -> Option<&Rival> {
        let is_new = |rival: &Rival| {
            let is_its = |region: &&Region| rival.foe == Foe::Topic(region.topic.clone());
            !self.map.iter().find(is_its).is_some_and(Region::is_met)
        };
        self.rivals.iter().min_by_key(|it| (it.unfinished.is_none(), it.stars, is_new(it)))
    }

    pub(crate) fn rival(&self, foe: &Foe) -> Option<&Rival> {
        self.rivals.iter().find(|rival| rival.foe == *foe)
    }

    pub(crate) fn stars(&self) -> usize {
        self.rivals.iter().map(|rival| rival.stars).sum()
    }
}

impl Region {
    pub(crate) fn is_met(&self) -> bool {
        self.skills.iter().any(|(_, grasp)| grasp.is_some())
    }

    pub(crate) fn secure(&self) -> usize {
        self.skills.iter().filter_map(|it| it.1).filter(|it| it.stage == Stage::Secure).count()
    }
}

impl PastDuel {
    pub(crate) fn at(&self) -> Timestamp {
        match self {
            Self::Campaign { encounter, .. } => encounter.begun,
            Self::Other(duel) => duel.saved,
        }
    }
}

/// Every topic that has questions for students: the teacher's own, and then the curriculum.
fn regions(library: &Library) -> Vec<Region> {
    let (library, mut regions) = (library.for_students(), Vec::new());
    for bank in library.banks() {
        bank.questions
            .iter()
            .for_each(|question| _ = place(&mut regions, &bank.skill_of(question)));
    }
    regions.sort_by_key(|region| library.bank(&region.topic).map_or(0, |bank| bank.position));
    regions
}

/// Where the student's grasp of this skill goes. It is added if the map lacks it.
fn place<'a>(map: &'a mut Vec<Region>, skill: &SkillId) -> &'a mut Option<Grasp> {
    let at = map.iter().rposition(|region| region.topic == skill.topic).unwrap_or_else(|| {
        map.push(Region { topic: skill.topic.clone(), is_open: false, skills: Vec::new() });
        map.len() - 1
    });
    let skills = &mut map[at].skills;
    let at = skills.iter().position(|(id, _)| id == skill).unwrap_or_else(|| {
        skills.push((skill.clone(), None));
        skills.len() - 1
    });
    &mut skills[at].1
}

fn surveyed(mut map: Vec<Region>, survey: &Survey) -> Vec<Region> {
    for skill in survey.skills().iter().filter(|skill| !skill.id.topic.is_empty()) {
        *place(&mut map, &skill.id) = Some(skill.whole);
    }
    map.retain(|region| region.is_open || region.is_met());
    map.sort_by_key(|region| !region.is_met());
    map
}

/// What the estimate says needs work, the weakest first. Then, since it says nothing before
/// several answers, the skills whose latest answer was a miss.
fn due(records: &Records, student: &Student, survey: &Survey) -> Result<Vec<SkillId>> {
    let mut due: Vec<_> = survey.needing_work().map(|skill| skill.id.clone()).collect();
    let mut seen: HashSet<_> = due.iter().cloned().collect();
    for (origin, verdict) in records.recent_answers(student.id, Basis::WithPractice)?.iter().rev() {
        if seen.insert(origin.skill_id()) && *verdict == Verdict::Wrong {
            due.push(origin.skill_id());
        }
    }
    Ok(due)
}

fn past(encounters: &[Encounter], saved: Vec<(DuelSummary, Progress)>) -> Vec<PastDuel> {
    let finished = saved.into_iter().filter(|(_, progress)| *progress == Progress::Finished);
    let mut finished: HashMap<_, _> = finished.map(|(duel, _)| (duel.id, duel)).collect();
    let mut duels = Vec::new();
    for encounter in encounters.iter().filter(|it| it.fortune.is_some()).cloned() {
        let has_replay = finished.remove(&encounter.duel).is_some();
        duels.push(PastDuel::Campaign { encounter, has_replay });
    }
    duels.extend(finished.into_values().map(PastDuel::Other));
    duels.sort_by_key(|duel| Reverse(duel.at()));
    duels
}
