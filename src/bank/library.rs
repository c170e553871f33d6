//! Every bank: the teacher's own from the data folder, and the built-in ones.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::{Bank, BankFault, Exception, Fault, Posed, Question, Template, built_in, fresh_id};
use crate::files::{DataFolder, FileProblem, files_in};
use crate::locale::Language;
use crate::math::{self, Verdict};

/// So many questions are tried out at the start, which keeps it quick however large the banks are.
const MOST_TRIED: usize = 300;

type Trial = fn(&Bank, &Question) -> Result<(), Fault>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Library {
    own: Vec<Arc<Stored>>,
    /// Files and questions that cannot be used.
    pub(crate) problems: Vec<FileProblem<BankFault>>,
}

#[derive(Debug)]
struct Stored {
    bank: Bank,
    file: PathBuf,
    /// Tells whether someone else has changed the file since.
    stamp: Option<(SystemTime, u64)>,
}

impl Library {
    pub(crate) fn built_in() -> Self {
        Self::default()
    }

    /// It reads the formulas of a template, and draws none: a search can take long.
    pub(crate) fn load(folder: &DataFolder) -> Self {
        Self::read(folder, |bank, question| match question.is_template() {
            true => Template::new(question, bank.origin(question)).map(drop),
            false => pose_once(bank, question),
        })
    }

    /// Like `load`, and its problems also name the templates that give no question.
    pub(crate) fn examine(folder: &DataFolder) -> Self {
        Self::read(folder, pose_once)
    }

    fn read(folder: &DataFolder, trial: Trial) -> Self {
        let mut library = Self::default();
        let mut tries = MOST_TRIED;
        let loaded: Vec<_> = match files_in(&folder.banks(), "ron") {
            Ok(files) => {
                files.into_iter().map(|file| library.add(file, trial, &mut tries)).collect()
            }
            Err(problem) => vec![Err(problem.map(BankFault::File))],
        };
        library.problems.extend(loaded.into_iter().filter_map(Result::err));
        library
    }

    fn add(
        &mut self,
        file: PathBuf,
        trial: Trial,
        tries: &mut usize,
    ) -> Result<(), FileProblem<BankFault>> {
        let stamp = stamp_of(&file);
        let source = Bank::read_source(&file).map_err(|problem| problem.map(BankFault::File))?;
        let bank = Bank::parse(&file, &source).map_err(|problem| problem.map(BankFault::File))?;
        if self.stored(&bank.id).is_some() {
            return Err(FileProblem::new(file, BankFault::IdTaken(bank.id)));
        }
        let tried = bank.questions.len().min(*tries);
        *tries -= tried;
        let mut lines = None;
        for (position, question) in bank.questions[..tried].iter().enumerate() {
            if let Err(fault) = trial(&bank, question) {
                let line = lines.get_or_insert_with(|| bank.lines_in(&source))[position];
                let fault = BankFault::Question(question.id.clone(), Box::new(fault));
                self.problems.push(FileProblem::new(&file, fault).at_line(line));
            }
        }
        self.own.push(Arc::new(Stored { bank, file, stamp }));
        Ok(())
    }

    /// What students may play with no teacher there. Of a built-in bank that was edited and not
    /// opened, that is its questions as corrected, without the added ones.
    pub(crate) fn for_students(&self) -> Self {
        let open_part = |stored: &Arc<Stored>| {
            if stored.bank.practice {
                return Some(Arc::clone(stored));
            }
            let (original, mut bank) = (built_in::bank(&stored.bank.id)?, stored.bank.clone());
            bank.questions.retain(|question| original.question(&question.id).is_some());
            Some(Arc::new(Stored { bank, file: stored.file.clone(), stamp: stored.stamp }))
        };
        Self { own: self.own.iter().filter_map(open_part).collect(), problems: Vec::new() }
    }

    /// The teacher's own first. An edited copy of a built-in bank stands in its place.
    pub(crate) fn banks(&self) -> impl Iterator<Item = &Bank> {
        let others = built_in::all().iter().filter_map(|bank| self.bank(&bank.id));
        self.own_banks().filter(|bank| !built_in::exists(&bank.id)).chain(others)
    }

    pub(super) fn own_banks(&self) -> impl Iterator<Item = &Bank> {
        self.own.iter().map(|stored| &stored.bank)
    }

    pub(crate) fn bank(&self, id: &str) -> Option<&Bank> {
        self.stored(id).map(|stored| &stored.bank).or_else(|| built_in::bank(id))
    }

    fn stored(&self, id: &str) -> Option<&Stored> {
        self.own.iter().find(|stored| stored.bank.id == id).map(Arc::as_ref)
    }

    /// Whether it came with the program, and has not been edited.
    pub(crate) fn is_built_in(&self, id: &str) -> bool {
        built_in::exists(id) && self.stored(id).is_none()
    }

    /// Whether it came with the program, even if it has been edited since.
    pub(crate) fn has_original(&self, id: &str) -> bool {
        built_in::exists(id)
    }

    pub(crate) fn fresh_bank_id(&self, title: &str) -> String {
        fresh_id(title, |id| built_in::exists(id) || self.stored(id).is_some())
    }

    /// Adds the bank, or replaces the one with its id. A file that was never read stays untouched.
    pub(crate) fn save(&mut self, folder: &DataFolder, bank: Bank) -> Result<(), FileProblem> {
        folder.require_write()?;
        let file = match self.stored(&bank.id) {
            Some(stored) => stored.keep_other_changes().map(|()| stored.file.clone())?,
            None => fresh_file(&folder.banks(), &bank.id, "ron"),
        };
        folder.write(&file, bank.to_ron(&file)?.as_bytes())?;
        self.problems.retain(|problem| problem.file != file);
        let stored = Arc::new(Stored { stamp: stamp_of(&file), bank, file });
        match self.own.iter_mut().find(|own| own.bank.id == stored.bank.id) {
            Some(own) => *own = stored,
            None => self.own.push(stored),
        }
        Ok(())
    }

    /// Sets the teacher's file aside. If it was a copy of a built-in bank, the original is back.
    pub(crate) fn remove(&mut self, folder: &DataFolder, id: &str) -> Result<(), FileProblem> {
        folder.require_write()?;
        let Some(file) = self.stored(id).map(|stored| stored.file.clone()) else { return Ok(()) };
        if file.exists() {
            let aside = fresh_file(&folder.banks(), id, "deleted");
            crate::files::rename(&file, &aside).map_err(|error| FileProblem::io(&file, &error))?;
        }
        self.problems.retain(|problem| problem.file != file);
        self.own.retain(|stored| stored.bank.id != id);
        Ok(())
    }

    pub(crate) fn topic_name(&self, topic: &str, language: Language) -> String {
        self.bank(topic).map_or(topic, |bank| bank.title.get(language)).to_owned()
    }

    /// Makes a typed answer right from now on; for a template, only with these numbers.
    pub(crate) fn accept(
        &mut self,
        folder: &DataFolder,
        posed: &Posed,
        typed: &str,
    ) -> Result<(), FileProblem<BankFault>> {
        let gone = || FileProblem::new(folder.banks(), BankFault::Gone);
        let mut bank = self.bank(&posed.origin.bank).ok_or_else(gone)?.clone();
        let question = bank.questions.iter_mut().find(|it| it.id == posed.origin.question);
        let (question, key) = question.zip(posed.typed_key()).ok_or_else(gone)?;
        // In key notation it also accepts its equals; as it was typed, at least itself.
        let read = math::Key::from_typed(key.kind, typed, posed.language).ok();
        let read = read.filter(|read| read.unit.is_none() || read.unit == key.unit);
        let serves = |accept: &String| {
            let with = super::TypedKey { accepted: vec![accept.clone()], ..key.clone() };
            with.mark(&posed.prompt, typed, posed.language) == Verdict::Right
        };
        let accept = read.map(|it| it.expected).filter(serves).unwrap_or(typed.trim().to_owned());
        if question.is_template() {
            let (prompt, key) = (posed.prompt.clone(), key.expected.clone());
            push_if_new(&mut question.exceptions, Exception { prompt, key, accept });
        } else {
            push_if_new(&mut question.accepted, accept.into());
        }
        self.save(folder, bank).map_err(|problem| problem.map(BankFault::File))
    }
}

impl Stored {
    /// If the file was changed by hand meanwhile, a copy of it is kept; if broken, it is refused.
    fn keep_other_changes(&self) -> Result<(), FileProblem> {
        let stamp = stamp_of(&self.file);
        if stamp.is_none() || stamp == self.stamp {
            return Ok(());
        }
        Bank::read(&self.file)?;
        let copy = fresh_file(self.file.parent().unwrap_or(&self.file), &self.bank.id, "replaced");
        fs::copy(&self.file, &copy).map(drop).map_err(|error| FileProblem::io(&copy, &error))
    }
}

fn pose_once(bank: &Bank, question: &Question) -> Result<(), Fault> {
    bank.pose(question, 0, Language::English).map(drop)
}

fn push_if_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

fn fresh_file(folder: &Path, id: &str, extension: &str) -> PathBuf {
    let file = |stem: &str| folder.join(format!("{stem}.{extension}"));
    // Windows keeps these names for devices.
    let is_device = |stem: &str| {
        let letters = stem.trim_end_matches(|sign: char| sign.is_ascii_digit());
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&letters)
    };
    file(&fresh_id(id, |stem| is_device(stem) || file(stem).exists()))
}

fn stamp_of(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
