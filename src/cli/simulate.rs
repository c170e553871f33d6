//! `mathduel simulate`

use std::time::Instant;

use clap::builder::RangedI64ValueParser;
use serde::Serialize;

use crate::cards::{Collection, Deck, Format, FormatName, InsightAmounts, RuleSet};
use crate::cli::{Context, Outcome, Status};
use crate::duel::{PerSeat, Setup};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};
use crate::simulate::{Answerers, LessonTime, LevelMix, PlayerKind, Sides, Simulation, Tally};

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
    /// Easy, medium and hard questions, in proportion; as in the built-in banks unless set
    #[arg(long, value_delimiter = ',', value_name = "E,M,H")]
    levels: Vec<f64>,
    /// Play with Insight, which the computer spends on cards
    #[arg(long)]
    insight: bool,
    /// Who answers, and so what earns Insight
    #[arg(long, requires = "insight", value_enum, default_value_t)]
    answerers: Answerers,
    /// The share of wrong answers that a hint puts right; above 0, a side buys every hint it can
    #[arg(long, requires = "insight", value_delimiter = ',', default_value = "0")]
    #[arg(value_name = "A,B")]
    hint_worth: Vec<f64>,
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
    /// Insight for a round in which all are right, in place of the format's
    #[arg(long, requires = "insight", value_name = "N", value_parser = amount(0))]
    round_earns: Option<u32>,
    /// Insight for a right rebound, in place of the format's
    #[arg(long, requires = "insight", value_name = "N", value_parser = amount(0))]
    rebound_earns: Option<u32>,
    /// Insight for a single player's right answer, in place of the format's
    #[arg(long, requires = "insight", value_name = "N", value_parser = amount(0))]
    answer_earns: Option<u32>,
    /// The price of a card, in place of the format's
    #[arg(long, requires = "insight", value_name = "N", value_parser = amount(1))]
    card_costs: Option<u32>,
    /// The price of a hint, in place of the format's
    #[arg(long, requires = "insight", value_name = "N", value_parser = amount(1))]
    hint_costs: Option<u32>,
    /// Let an empty Deck or a card's own win beat a player who has earned more attacks
    #[arg(long)]
    unearned_wins: bool,
}

fn amount(least: i64) -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(least..=9999)
}

impl Numbers {
    fn over(&self, format: Format) -> Format {
        Format {
            life: self.life.unwrap_or(format.life),
            opening_hand: self.opening_hand.unwrap_or(format.opening_hand),
            opening_monsters: self.opening_monsters.unwrap_or(format.opening_monsters),
            insight: InsightAmounts {
                round: self.round_earns.unwrap_or(format.insight.round),
                rebound: self.rebound_earns.unwrap_or(format.insight.rebound),
                answer: self.answer_earns.unwrap_or(format.insight.answer),
                card: self.card_costs.unwrap_or(format.insight.card),
                hint: self.hint_costs.unwrap_or(format.insight.hint),
            },
            earned_wins: format.earned_wins && !self.unearned_wins,
            ..format
        }
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    tally: Tally,
    #[serde(flatten)]
    time: LessonTime,
}

enum Notice {
    NotAPair(&'static str),
    NotAShare(&'static str),
    NotLevels,
    UnknownDeck { id: String, known: String },
    Took { seconds: f64 },
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    let collection = Collection::load(&DataFolder::look_into(&context.data_dir));
    collection.problems.iter().for_each(|problem| context.warn(problem));
    let sides = Sides {
        answerers: arguments.answerers,
        hint_worth: shares(&arguments.hint_worth, "--hint-worth")?,
    };
    let level_mix = match arguments.levels[..] {
        [] => LevelMix::usual(),
        [easy, medium, hard] => LevelMix::new([easy, medium, hard]),
        _ => None,
    };
    let level_mix = level_mix.ok_or(Notice::NotLevels)?;
    let decks = decks(&collection, &arguments)?;
    let format = arguments.numbers.over(arguments.format.format());
    let setup = Setup::new(&collection, decks.0, arguments.rules, format)?;
    let simulation = Simulation {
        setup: if arguments.insight { setup.with_insight() } else { setup },
        players: pair(&arguments.players, "--players")?,
        accuracy: shares(&arguments.accuracy, "--accuracy")?,
        sides: arguments.insight.then_some(sides),
        seed: arguments.seed,
    };
    let started = Instant::now();
    let tally = simulation.run(arguments.duels.into());
    context.warn(&Notice::Took { seconds: started.elapsed().as_secs_f64() });
    let report = Report { tally, time: LessonTime::of(&tally, level_mix) };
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

fn shares(values: &[f64], flag: &'static str) -> Result<PerSeat<f64>, Notice> {
    let are_shares = values.iter().all(|share| (0.0..=1.0).contains(share));
    if are_shares { pair(values, flag) } else { Err(Notice::NotAShare(flag)) }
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
    let answers = report.time.answers_per_student;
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
        percent = (report.time.maths_share * 100.0).floor(),
        questions = report.time.questions_in_40_minutes.floor(),
        drawn = decimal(answers.drawn, 1, language),
        devices = decimal(answers.devices, 1, language),
        cards = decimal(answers.cards, 1, language),
    )
}

fn decimal(value: f64, places: usize, language: Language) -> String {
    format!("{value:.places$}").replace('.', &language.decimal_mark().to_string())
}

impl Worded for Notice {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotAPair(flag) => tr!(language, "simulate-not-a-pair", flag = *flag),
            Self::NotAShare(flag) => tr!(language, "simulate-not-a-share", flag = *flag),
            Self::NotLevels => tr!(language, "simulate-not-levels"),
            Self::UnknownDeck { id, known } => {
                tr!(language, "simulate-unknown-deck", id = id, known = known)
            }
            Self::Took { seconds } => {
                tr!(language, "simulate-took", seconds = decimal(*seconds, 2, language))
            }
        }
    }
}
