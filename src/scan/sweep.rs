//! Adds up what many pictures show of one round. No I/O and no clock.

use std::collections::{BTreeMap, BTreeSet};

use super::sighting::Handedness;
use super::{Marker, Reading, Sighting, Turns};

/// Frames of video that must agree on a card.
const FRAMES_TO_READ: u32 = 3;
/// More of them to change a reading, since a card often swings as it is lowered.
pub(super) const FRAMES_TO_CHANGE: u32 = 5;
/// A card that is out of sight for more frames than this starts again.
const LONGEST_GAP: u64 = 10;
/// So that the camera's mirror can be switched in the middle of a round.
const MOST_VOTES: i32 = 3;

#[derive(Debug, Clone)]
pub(crate) struct Sweep {
    expected: BTreeSet<Marker>,
    read: BTreeMap<Marker, Turns>,
    streaks: BTreeMap<Marker, Streak>,
    frames: u64,
    /// A phone's photos and a webcam's frames need not be the same way round.
    photos: Mirror,
    video: Mirror,
}

/// The latest frames in which a card was seen, as far back as they agree.
#[derive(Debug, Clone, Copy)]
struct Streak {
    turns: Turns,
    length: u32,
    last_frame: u64,
}

/// What is known of whether a source mirrors its pictures.
#[derive(Debug, Clone, Copy, Default)]
struct Mirror {
    votes: i32,
}

impl Sweep {
    /// For the cards of those who are present. Any other is ignored.
    pub(crate) fn new(expected: impl IntoIterator<Item = Marker>) -> Self {
        Self {
            expected: expected.into_iter().collect(),
            read: BTreeMap::new(),
            streaks: BTreeMap::new(),
            frames: 0,
            photos: Mirror::default(),
            video: Mirror::default(),
        }
    }

    /// A photo counts at once. Gives the readings that are new or changed.
    pub(crate) fn add_photo(&mut self, photo: &Sighting) -> Vec<Reading> {
        let mut readings = self.photos.read(photo);
        readings.retain(|&reading| {
            self.streaks.remove(&reading.marker);
            self.accept(reading)
        });
        readings
    }

    /// A frame of video counts when others agree. Gives the readings that are new or changed.
    pub(crate) fn add_frame(&mut self, frame: &Sighting) -> Vec<Reading> {
        self.frames += 1;
        let mut readings = self.video.read(frame);
        readings.retain(|&reading| {
            let is_read = self.read.contains_key(&reading.marker);
            let needed = if is_read { FRAMES_TO_CHANGE } else { FRAMES_TO_READ };
            self.extend_streak(reading) >= needed && self.accept(reading)
        });
        readings
    }

    pub(crate) fn readings(&self) -> impl Iterator<Item = Reading> {
        self.read.iter().map(|(&marker, &turns)| Reading { marker, turns })
    }

    fn extend_streak(&mut self, Reading { marker, turns }: Reading) -> u32 {
        let goes_on =
            |own: &&Streak| own.turns == turns && self.frames - own.last_frame <= LONGEST_GAP;
        let length = 1 + self.streaks.get(&marker).filter(goes_on).map_or(0, |own| own.length);
        self.streaks.insert(marker, Streak { turns, length, last_frame: self.frames });
        length
    }

    /// Whether it is news.
    fn accept(&mut self, Reading { marker, turns }: Reading) -> bool {
        self.expected.contains(&marker) && self.read.insert(marker, turns) != Some(turns)
    }
}

impl Mirror {
    /// Nothing, until some card has shown which way round the pictures are, and nothing from a
    /// picture that contradicts the earlier ones without outweighing them.
    fn read(&mut self, picture: &Sighting) -> Vec<Reading> {
        let own = picture.votes();
        self.votes = (self.votes + own).clamp(-MOST_VOTES, MOST_VOTES);
        let way = Handedness::by_votes(self.votes).filter(|_| own * self.votes >= 0);
        way.map(|way| picture.readings(way)).unwrap_or_default()
    }
}
