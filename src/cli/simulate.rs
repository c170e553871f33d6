//! `mathduel simulate`

use std::time::Instant;

use serde::Serialize;

use crate::cards::{Collection, Deck, Format, FormatName, RuleSet};
use crate::cli::{Context, Outcome, Status};
use crate::duel::{PerSeat, Setup};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};
use crate::simulate::{PlayerKind, Simulation, Tally};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[arg(long, default_value_t = 200, value_name = "N")]
    duels: u32,
    #[arg(long, default_value_t = 1, value_name = "S")]
    seed: u64,
    #[arg(long, value_enum, default_value_t)]
    rules: RuleSet,
    #[arg(long, value_enum, default_value_t)]
    format: FormatName,
    /// Deck ids; the rule set's first two unless set
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    decks: Vec<String>,
    #[arg(long, value_enum, value_delimiter = ',', default_value = "bot", value_name = "A,B")]
    players: Vec<PlayerKind>,
    /// The chance of a right answer, from 0 to 1
    #[arg(long, value_delimiter = ',', default_value = "1", value_name = "A,B")]
    accuracy: Vec<f64>,
    #[command(flatten)]
    numbers: Numbers,
}

/// For trying other numbers than the format's.
#[derive(Debug, clap::Args)]
struct Numbers {
    /// Life Points, in place of the format's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=99_999))]
    life: Option<u32>,
    /// Cards in the first hand, in place of the format's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=10))]
    opening_hand: Option<u8>,
    /// Monsters that each player starts with, in place of the format's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=5))]
    opening_monsters: Option<u8>,
}

impl Numbers {
    fn over(&self, format: Format) -> Format {
        Format {
            life: self.life.unwrap_or(format.life),
            opening_hand: self.opening_hand.unwrap_or(format.opening_hand),
            opening_monsters: self.opening_monsters.unwrap_or(format.opening_monsters),
            ..format
        }
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    tally: Tally,
    maths_share: f64,
    questions_in_40_minutes: f64,
}

enum Notice {
    NotAPair(&'static str),
    AccuracyOutOfRange,
    UnknownDeck { id: String, known: String },
    Took { seconds: f64 },
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    let collection = Collection::load(&DataFolder::look_into(&context.data_dir));
    collection.problems.iter().for_each(|problem| context.warn(problem));
    if !arguments.accuracy.iter().all(|chance| (0.0..=1.0).contains(chance)) {
        return Err(Notice::AccuracyOutOfRange.into());
    }
    let decks = decks(&collection, &arguments)?;
    let format = arguments.numbers.over(arguments.format.format());
    let simulation = Simulation {
        setup: Setup::new(&collection, decks.0, arguments.rules, format)?,
        players: pair(&arguments.players, "--players")?,
        accuracy: pair(&arguments.accuracy, "--accuracy")?,
        seed: arguments.seed,
    };
    let started = Instant::now();
    let tally = simulation.run(arguments.duels.into());
    context.warn(&Notice::Took { seconds: started.elapsed().as_secs_f64() });
    let report = Report {
        tally,
        maths_share: tally.maths_share(),
        questions_in_40_minutes: tally.questions_in_40_minutes(),
    };
    context.report(&report, |report| summary(report, decks, context.language));
    Ok(if tally.finished == tally.duels { Status::Success } else { Status::Failed })
}

/// One value serves both seats.
fn pair<T: Copy>(values: &[T], flag: &'static str) -> Result<PerSeat<T>, Notice> {
    match *values {
        [both] => Ok(PerSeat([both, both])),
        [first, second] => Ok(PerSeat([first, second])),
        _ => Err(Notice::NotAPair(flag)),
    }
}

fn decks<'a>(
    collection: &'a Collection,
    arguments: &Arguments,
) -> Result<PerSeat<&'a Deck>, Notice> {
    let find = |id: &String| {
        collection.deck(&id.as_str().into()).ok_or_else(|| {
            let known: Vec<_> = collection.decks.iter().map(|deck| deck.id.as_str()).collect();
            Notice::UnknownDeck { id: id.clone(), known: known.join(", ") }
        })
    };
    let mut decks = arguments.decks.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    if decks.is_empty() {
        decks.extend(collection.decks_for(arguments.rules).take(2));
    }
    pair(&decks, "--decks")
}

fn summary(report: &Report, decks: PerSeat<&Deck>, language: Language) -> String {
    let Tally { duels, finished, wins, draws, .. } = report.tally;
    tr!(
        language,
        "simulate-summary",
        duels = duels,
        finished = finished,
        first = decks.0[0].name.get(language),
        first_wins = wins[0],
        second = decks.0[1].name.get(language),
        second_wins = wins[1],
        draws = draws,
        percent = (report.maths_share * 100.0).floor(),
        questions = report.questions_in_40_minutes.floor(),
    )
}

impl Worded for Notice {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotAPair(flag) => tr!(language, "simulate-not-a-pair", flag = *flag),
            Self::AccuracyOutOfRange => tr!(language, "simulate-accuracy"),
            Self::UnknownDeck { id, known } => {
                tr!(language, "simulate-unknown-deck", id = id, known = known)
            }
            Self::Took { seconds } => {
                let seconds =
                    format!("{seconds:.2}").replace('.', &language.decimal_mark().to_string());
                tr!(language, "simulate-took", seconds = seconds)
            }
        }
    }
}
