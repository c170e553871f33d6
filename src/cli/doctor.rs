//! `mathduel doctor`

use serde::Serialize;

use crate::bank::Library;
use crate::cards::Collection;
use crate::cli::{BadInput, Context, Outcome, Status};
use crate::files::{DataFolder, FileProblem};
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{self, AutomaticBackup, Records};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// If the records are damaged, set them aside and bring back the last good backup
    #[arg(long)]
    repair: bool,
}

#[derive(Serialize)]
struct Findings {
    folder: String,
    healthy: bool,
    repaired: bool,
    problems: Vec<String>,
    last_good_backup: Option<String>,
}

/// It shows no record, so only a repair needs the PIN.
pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    let (language, root) = (context.language, &context.data_dir);
    std::fs::read_dir(root).map_err(|error| FileProblem::io(root, &error))?;
    let repaired = arguments.repair && repair(context)?;
    let folder = DataFolder::look_into(root);
    let mut problems = worded(&records::examine(&folder), language);
    problems.extend(worded(&Library::examine(&folder).problems, language));
    problems.extend(worded(&Collection::load(&folder).problems, language));
    let backup = records::last_good_backup(&folder);
    let findings = Findings {
        folder: root.display().to_string(),
        healthy: problems.is_empty(),
        repaired,
        problems,
        last_good_backup: backup.as_ref().map(|backup| backup.file.display().to_string()),
    };
    context.report(&findings, |findings| findings.text(backup.as_ref(), language));
    Ok(if findings.healthy { Status::Success } else { Status::Failed })
}

/// Whether there was damage, and a backup to undo it.
fn repair(context: &Context) -> Result<bool, BadInput> {
    context.require_pin()?;
    let folder = DataFolder::open(&context.data_dir);
    folder.require_write()?;
    let mut records = Records::open_examined(&folder)?;
    let Some(backup) = records.damage().and_then(|damage| damage.last_good) else {
        return Ok(false);
    };
    records.repair_from(&backup)?;
    Ok(true)
}

fn worded(problems: &[impl Worded], language: Language) -> Vec<String> {
    problems.iter().map(|problem| problem.words(language)).collect()
}

impl Findings {
    fn text(&self, backup: Option<&AutomaticBackup>, language: Language) -> String {
        let mut lines = self.problems.clone();
        lines.extend(self.repaired.then(|| tr!(language, "data-restored")));
        lines.extend(self.healthy.then(|| tr!(language, "records-healthy", folder = &self.folder)));
        lines.push(match backup {
            Some(AutomaticBackup { file, taken, .. }) => {
                let (file, time) = (file.display().to_string(), dates::moment(*taken, language));
                tr!(language, "records-last-good", file = file, time = time)
            }
            None => tr!(language, "records-no-good-backup"),
        });
        lines.join("\n")
    }
}
