//! `mathduel scan IMAGE…`

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::{Context, Outcome, Status};
use crate::locale::{Language, tr};
use crate::scan::{Letter, Reading, Sighting};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// Photos of a class that holds up its cards, as JPEG or PNG
    #[arg(required = true, value_name = "IMAGE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Scanned {
    file: String,
    cards: Vec<Card>,
}

#[derive(Serialize)]
struct Card {
    #[serde(flatten)]
    reading: Reading,
    number: u8,
    letter: Letter,
}

pub(super) fn run(Arguments { files }: Arguments, context: &Context) -> Outcome {
    let (mut names, mut sightings, mut status) = (Vec::new(), Vec::new(), Status::Success);
    for file in files {
        match Sighting::of_file(&file) {
            Ok(sighting) => {
                names.push(file.display().to_string());
                sightings.push(sighting);
            }
            Err(problem) => {
                context.warn(&problem);
                status = Status::BadInput;
            }
        }
    }
    let read = names.into_iter().zip(Sighting::read_together(&sightings));
    let scanned: Vec<_> = read.map(|(file, readings)| Scanned::new(file, &readings)).collect();
    if !scanned.is_empty() {
        context.report(&scanned, |all| {
            all.iter().map(|own| own.words(context.language)).collect::<Vec<_>>().join("\n")
        });
    }
    Ok(status)
}

impl Scanned {
    fn new(file: String, readings: &[Reading]) -> Self {
        let card = |&reading: &Reading| Card {
            reading,
            number: reading.marker.number(),
            letter: reading.letter(),
        };
        Self { file, cards: readings.iter().map(card).collect() }
    }

    fn words(&self, language: Language) -> String {
        let heading = tr!(language, "scan-found", file = &self.file, count = self.cards.len());
        let lines = self.cards.iter().map(|card| format!("\n{:>4}  {}", card.number, card.letter));
        heading + &lines.collect::<String>()
    }
}
