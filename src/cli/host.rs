//! `mathduel host`

use std::sync::mpsc;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::print::Questions;
use super::{BadInput, Context, Outcome};
use crate::bank::Library;
use crate::cards::Collection;
use crate::duel::Setup;
use crate::files::DataFolder;
use crate::gate::Member;
use crate::host::{Entrants, Host, Start};
use crate::lesson::teams::Teams;
use crate::lesson::{Numbers, Plan, Players, TeamMaking};
use crate::locale::{Language, Worded, tr};
use crate::records::{ClassId, Records};
use crate::room::{self, Listen, Room};

const LONGEST_PAUSE: f64 = 3600.0;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// The class, by its name
    #[arg(long, value_name = "NAME")]
    class: String,
    #[command(flatten)]
    questions: Questions,
    /// An address of this computer, with or without a port; all of them if left out
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<Listen>,
    /// Between a verdict and the next question
    #[arg(long, value_name = "SECONDS", default_value = "8", value_parser = pause)]
    pause: Duration,
    /// Give each student numbers of their own
    #[arg(long)]
    own_numbers: bool,
}

#[derive(Serialize)]
struct Opening {
    url: String,
    students: Vec<Slip>,
}

#[derive(Serialize)]
struct Slip {
    name: String,
    code: String,
}

struct TooFew;

fn pause(text: &str) -> Result<Duration, String> {
    let seconds = text.replace(',', ".").parse().ok();
    let seconds = seconds.filter(|seconds| (0.0..=LONGEST_PAUSE).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("0 … {LONGEST_PAUSE}"))
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    context.require_pin()?;
    let (folder, language) = (DataFolder::open(&context.data_dir), context.language);
    folder.require_write()?;
    let records = Records::open(&folder)?;
    let class = records.find_class(&arguments.class)?.id;
    records.date_doubt(jiff::Timestamp::now()).inspect(|doubt| context.warn(doubt));
    let start = arguments.start(class, &records, &folder, context)?;
    let slips = records.passes(class)?.into_iter();
    let students = slips.map(|it| Slip { name: it.name, code: it.code.as_str().into() }).collect();

    let host = Host::start(|| records);
    let begun = host.begin(start);
    let room = arguments.listen.unwrap_or(Listen::EVERYWHERE).open(&host, class, language)?;
    host.wait(begun)?;
    context.report(&Opening { url: room.url(room.likely_address()), students }, |opening| {
        let slips = opening.students.iter().map(|slip| format!("\n{}  {}", slip.code, slip.name));
        tr!(language, "room-hosting", url = &opening.url) + &slips.collect::<String>()
    });
    keep_watch(&host, &room, context)
}

/// Tells of faults, and of whether devices get through, until the program is stopped.
fn keep_watch(host: &Host, room: &Room, context: &Context) -> ! {
    let (wake, news) = mpsc::sync_channel(1);
    let waker = move || wake.try_send(()).unwrap_or_default();
    host.wake_with(waker.clone());
    room.wake_with(waker.clone());
    let (shown, addresses, mut told) = (room.likely_address(), room::addresses(), None);
    loop {
        host.take_fault().inspect(|fault| context.warn(fault));
        let finding = (!shown.is_loopback()).then(|| room.status().finding(shown, &addresses));
        if finding != told {
            told = finding.inspect(|finding| context.warn(finding));
        }
        let _ = news.recv();
    }
}

impl Arguments {
    fn start(
        &self,
        class: ClassId,
        records: &Records,
        folder: &DataFolder,
        context: &Context,
    ) -> Result<Start, BadInput> {
        let (library, language) = (Library::load(folder), context.language);
        library.problems.iter().for_each(|problem| context.warn(problem));
        let (mut plan, seed) = (Plan::default(), self.questions.seed());
        plan.seat(Players::Teams);
        (plan.class, plan.topics) = (Some(class), self.questions.selection(&library)?);
        plan.numbers = if self.own_numbers { Numbers::Own } else { Numbers::Common };

        let present: Vec<_> = records.students(class)?.iter().map(Member::from).collect();
        let ids = [present.iter().map(|member| member.id).collect(), Vec::new()];
        let (mut teams, mut rng) = (Teams::default(), ChaCha8Rng::seed_from_u64(seed));
        teams.split(ids, TeamMaking::Balanced, |_| 0.0, &mut rng);
        let lineup = teams.lineup(&present, language).ok_or(TooFew)?;

        let cards = Collection::built_in();
        let mut decks = cards.decks_for(plan.rules);
        let decks = [(); 2].map(|()| decks.next().expect("each rule set has two built-in decks"));
        let setup = Setup::new(&cards, decks, plan.rules, plan.format.format())?;
        let entrants = Entrants::Unattended(lineup, setup, self.pause);
        Ok(Start { plan, entrants, seed, library, language })
    }
}

impl Worded for TooFew {
    fn words(&self, language: Language) -> String {
        tr!(language, "lineup-too-few")
    }
}
