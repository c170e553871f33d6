//! Makes a bank of what a reader found: its title, its skills, and questions that can be posed.

use std::collections::{HashMap, HashSet};

use super::draft::{Found, Item};
use super::original::Original;
use super::{Entry, Format, Import, ImportFault, MAX_QUESTIONS, Note, Reason, Skipped};
use crate::bank::{Bank, Figure, Question, Skill, Wording, fresh_id};
use crate::locale::Language;
use crate::sheet::text::clean;

/// With these, a bank's file stays within the size that can be opened.
const MAX_PICTURE_BYTES: usize = 80 << 20;

pub(super) fn gather(found: Found, title: &str, language: Language) -> Result<Import, ImportFault> {
    match found.items.len() {
        0 => return Err(ImportFault::NoQuestions),
        1..=MAX_QUESTIONS => {}
        _ => return Err(ImportFault::TooManyQuestions { limit: MAX_QUESTIONS }),
    }
    let outer = outer_categories(&found);
    let named = outer
        .checked_sub(1)
        .and_then(|last| found.items.iter().find_map(|item| item.category.get(last)));
    let header = match (found.header, named) {
        (Some(header), Some(name)) if !is_called(&header.title, name) => {
            Bank { title: name.as_str().into(), ..header }
        }
        (Some(header), _) => header,
        (None, name) => {
            let title = name.map_or(title, String::as_str);
            Bank::new(fresh_id(title, |_| false), title)
        }
    };
    let mut skills = Skills::of(&header);
    let mut import = Import {
        format: found.format,
        // What a colleague has opened to practice may be this teacher's test.
        header: Bank { practice: false, ..header },
        entries: Vec::with_capacity(found.items.len()),
        skipped: Vec::new(),
        remarks: found.remarks,
    };
    let (mut ids, mut picture_bytes) = (Ids::default(), 0);
    for item in found.items {
        let (place, category) =
            (item.place.clone(), item.category.get(outer..).unwrap_or_default().join(" / "));
        let original = item.original.as_ref().and_then(|original| original.question.clone());
        let entry = question(item).and_then(|(mut question, notes)| {
            if import.format != Format::Bank {
                question.skill = skills.id(&mut import.header, &category, &question.skill);
            }
            let sample = import.header.pose(&question, 0, language).map_err(Reason::Unposable)?;
            question.id = ids.claim(&question.id);
            Ok(Entry { place: place.clone(), original, question, sample, notes })
        });
        if let Ok(Entry {
            question: Question { figure: Some(Figure::Picture { data, .. }), .. },
            ..
        }) = &entry
        {
            picture_bytes += data.0.len();
        }
        if picture_bytes > MAX_PICTURE_BYTES {
            return Err(ImportFault::TooManyPictures { limit_bytes: MAX_PICTURE_BYTES });
        }
        match entry {
            Ok(entry) => import.entries.push(entry),
            Err(why) => import.skipped.push(Skipped { place, why }),
        }
    }
    Ok(import)
}

fn question(item: Item) -> Result<(Question, Vec<Note>), Reason> {
    let original = match item.original {
        Some(Original { question: Some(question), is_edited: false }) => {
            return Ok((question, Vec::new()));
        }
        original => original,
    };
    let draft = item.draft?;
    let level = draft.level;
    let (mut question, mut notes) = draft.finish()?;
    notes.dedup();
    notes.extend(original.is_some().then_some(Note::Edited));
    if let Some(original) = original.and_then(|original| original.question) {
        // A spreadsheet, which alone has levels, shows no figure.
        // A template's would not fit the numbers that were exported.
        if question.figure.is_none() && !original.is_template() && level.is_some() {
            question.figure = original.figure;
        }
        (question.id, question.skill) = (original.id, original.skill);
        question.level = level.unwrap_or(original.level);
        if question.answer == original.answer {
            question.form = original.form;
            // GIFT has no units.
            question.unit = question.unit.or(original.unit.filter(|_| level.is_none()));
        }
    }
    Ok((question, notes))
}

/// How many categories hold all the questions. The innermost of them is the title.
fn outer_categories(found: &Found) -> usize {
    let mut paths = found.items.iter().map(|item| &item.category).filter(|path| !path.is_empty());
    let Some(first) = paths.next().filter(|_| found.format != Format::Spreadsheet) else {
        return 0;
    };
    let shared =
        |path: &Vec<String>| first.iter().zip(path).take_while(|(one, other)| one == other).count();
    let outer = paths.map(shared).min().unwrap_or(first.len());
    if found.header.is_some() { outer.min(1) } else { outer }
}

fn identity(name: &str) -> String {
    clean(name).split_whitespace().collect()
}

fn is_called(name: &Wording, written: &str) -> bool {
    Language::ALL.iter().any(|language| identity(name.get(*language)) == identity(written))
}

/// Finds a bank's skills by their names, and adds those that it lacks.
pub(super) struct Skills {
    by_name: HashMap<String, String>,
    ids: HashSet<String>,
}

impl Skills {
    pub(super) fn of(bank: &Bank) -> Self {
        let names = |skill: &Skill| {
            Language::ALL.map(|language| (identity(skill.name.get(language)), skill.id.clone()))
        };
        Self {
            by_name: bank.skills.iter().flat_map(names).collect(),
            ids: bank.skills.iter().map(|skill| skill.id.clone()).collect(),
        }
    }

    /// `former` is the id that an exported question had, which decides between namesakes.
    pub(super) fn id(&mut self, bank: &mut Bank, name: &str, former: &str) -> String {
        if name.is_empty() {
            return String::new();
        }
        if !former.is_empty()
            && bank.skill(former).is_some_and(|skill| is_called(&skill.name, name))
        {
            return former.to_owned();
        }
        let found = self.by_name.entry(identity(name)).or_insert_with(|| {
            let mut id = fresh_id(name, |_| false);
            if self.ids.contains(&id) {
                id = fresh_id(&format!("{} {name}", self.ids.len()), |id| self.ids.contains(id));
            }
            self.ids.insert(id.clone());
            bank.skills.push(Skill::new(id.clone(), name));
            id
        });
        found.clone()
    }
}

/// Hands out the ids of a bank's questions.
#[derive(Default)]
pub(super) struct Ids {
    taken: HashSet<String>,
    last: usize,
}

impl Ids {
    /// The one that is wanted if it is free, or else a number.
    pub(super) fn claim(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while id.is_empty() || !self.taken.insert(id.clone()) {
            self.last += 1;
            id = format!("imported-{}", self.last);
        }
        id
    }
}
