//! From the patterns in a picture to cards, whether or not the picture is mirrored.
//!
//! Seven markers are their own mirror image at another turn, and two are nearly each other's. So
//! no card is read by itself: the other markers tell which way round the whole picture is.

use std::sync::LazyLock;

use image::GrayImage;

use super::card::Pattern;
use super::{Marker, Reading, Turns, reader};

static READINGS: LazyLock<Vec<(Pattern, Reading)>> = LazyLock::new(|| {
    let readings =
        Marker::all().flat_map(|marker| Turns::ALL.map(|turns| Reading { marker, turns }));
    readings.map(|reading| (reading.pattern(), reading)).collect()
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Handedness {
    True,
    Mirrored,
}

/// Each as shares of the picture's width and height.
pub(crate) type Corners = [[f32; 2]; 4];

/// All that is kept of a picture.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Sighting(Vec<Square>);

/// A pattern that is a marker's, one way round or both.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Square {
    pattern: Pattern,
    corners: Corners,
}

impl Square {
    pub(super) fn new(pattern: Pattern, corners: Corners) -> Option<Self> {
        let square = Self { pattern, corners };
        square.reading(Handedness::True).or(square.reading(Handedness::Mirrored)).map(|_| square)
    }

    fn reading(&self, handedness: Handedness) -> Option<Reading> {
        self.within(0, handedness)
    }

    fn within(&self, cells: u32, handedness: Handedness) -> Option<Reading> {
        let seen = match handedness {
            Handedness::True => self.pattern,
            Handedness::Mirrored => self.pattern.mirrored(),
        };
        READINGS.iter().find(|(pattern, _)| pattern.distance(seen) <= cells).map(|known| known.1)
    }
}

impl Sighting {
    pub(super) fn of(picture: &GrayImage) -> Self {
        reader::look_at(picture)
    }

    pub(super) fn new(squares: Vec<Square>) -> Self {
        Self(squares)
    }

    /// Positive if the picture is true, and negative if it is mirrored: a vote for each marker
    /// that one misread cell could not have turned round.
    pub(super) fn votes(&self) -> i32 {
        let cannot_be =
            |way| self.0.iter().filter(|square| square.within(1, way).is_none()).count();
        cannot_be(Handedness::Mirrored) as i32 - cannot_be(Handedness::True) as i32
    }

    /// The cards in each of several pictures from one camera. A picture that cannot tell whether
    /// it is mirrored follows the others, and if none can, it is taken as it is.
    pub(crate) fn read_together(pictures: &[Self]) -> Vec<Vec<Reading>> {
        let usual = Handedness::by_votes(pictures.iter().map(Self::votes).sum());
        let way =
            |own: &Self| Handedness::by_votes(own.votes()).or(usual).unwrap_or(Handedness::True);
        pictures.iter().map(|own| own.readings(way(own))).collect()
    }

    /// By marker, and turned as they are in the room. A marker that shows two answers gives none.
    pub(super) fn readings(&self, handedness: Handedness) -> Vec<Reading> {
        let mut readings: Vec<_> =
            self.0.iter().filter_map(|own| own.reading(handedness)).collect();
        readings.sort();
        readings.dedup();
        let by_marker = readings.chunk_by(|a, b| a.marker == b.marker);
        by_marker.filter(|same| same.len() == 1).map(|same| same[0]).collect()
    }

    /// Where the markers are.
    pub(crate) fn outlines(&self) -> impl Iterator<Item = Corners> {
        self.0.iter().map(|square| square.corners)
    }
}

impl Handedness {
    pub(super) fn by_votes(votes: i32) -> Option<Self> {
        match votes {
            ..0 => Some(Self::Mirrored),
            0 => None,
            1.. => Some(Self::True),
        }
    }
}
