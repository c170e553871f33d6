//! Scenarios: a position, the choices and the outcome, as files. `docs/scenarios.md` has the format.

mod checks;
mod format;
mod moves;
mod player;

use std::path::{Path, PathBuf};

use crate::cards::{CardFault, Catalogue, validate};
use crate::duel::{LayoutFault, WhyNot};
use crate::files::{FileProblem, read_text, ron_file};
use crate::locale::{Language, Worded, tr};
pub(crate) use format::Scenario;

const MAX_FILE_BYTES: u64 = 8 << 20;

/// The scenarios of one file, with the cards that they may use.
pub(crate) struct ScenarioFile {
    path: PathBuf,
    text: String,
    catalogue: Catalogue,
    pub(crate) scenarios: Vec<Scenario>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Failure {
    scenario: Box<str>,
    /// Counted from 1, with its text. None if the position itself is at fault.
    step: Option<(usize, Box<str>)>,
    mismatch: Mismatch,
}

#[derive(Debug, Clone, PartialEq)]
enum Mismatch {
    Layout(LayoutFault),
    Refused(WhyNot),
    Allowed,
    NoSuchCard(String),
    /// What was there instead, in the notation of the file.
    Found(String),
    ChecksNothing,
}

impl ScenarioFile {
    pub(crate) fn read(path: &Path, known: &Catalogue) -> Result<Self, FileProblem<CardFault>> {
        let as_card_fault = |problem: FileProblem| problem.map(CardFault::File);
        let text = read_text(path, MAX_FILE_BYTES).map_err(as_card_fault)?;
        let file: format::File =
            ron_file::parse_versioned(path, &text, format::VERSION).map_err(as_card_fault)?;
        let mut catalogue = known.clone();
        for card in file.cards {
            let line = || ron_file::line_of_id(&text, card.id.as_str());
            validate(&card).map_err(|fault| FileProblem::new(path, fault).at_line(line()))?;
            catalogue.insert(card);
        }
        Ok(Self { path: path.to_owned(), text, catalogue, scenarios: file.scenarios })
    }

    pub(crate) fn run(&self, scenario: &Scenario) -> Result<(), FileProblem<Failure>> {
        player::play(scenario, &self.catalogue).map_err(|failure| {
            let line = self.text.lines().position(|line| line.contains(&scenario.name));
            FileProblem::new(&self.path, failure).at_line(line.map(|line| line + 1))
        })
    }
}

impl From<WhyNot> for Mismatch {
    fn from(reason: WhyNot) -> Self {
        Self::Refused(reason)
    }
}

impl Worded for Failure {
    fn words(&self, language: Language) -> String {
        let cause = match &self.mismatch {
            Mismatch::Layout(fault) => fault.words(language),
            Mismatch::Refused(reason) => {
                let name = format!("{reason:?}");
                tr!(language, "scenario-refused", name = name, reason = reason.words(language))
            }
            Mismatch::Allowed => tr!(language, "scenario-allowed"),
            Mismatch::NoSuchCard(id) => tr!(language, "scenario-no-such-card", id = id),
            Mismatch::Found(found) => tr!(language, "scenario-found", found = found),
            Mismatch::ChecksNothing => tr!(language, "scenario-checks-nothing"),
        };
        let name = &*self.scenario;
        match &self.step {
            Some((number, step)) => {
                tr!(
                    language,
                    "scenario-step",
                    name = name,
                    number = number,
                    step = &**step,
                    cause = cause
                )
            }
            None => tr!(language, "scenario-whole", name = name, cause = cause),
        }
    }
}
