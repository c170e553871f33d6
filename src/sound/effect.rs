//! The sounds, and their notes.

use std::sync::OnceLock;

use strum::{EnumCount, EnumIter};

use super::synth::Timbre::{self, Air, Bell, Drum, Horn};
use super::synth::{self, Note};

/// Of those that fall due together, the last in this order is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumIter)]
pub(crate) enum Sound {
    Draw,
    Place,
    Turn,
    Gain,
    Summon,
    Activate,
    Attack,
    Destroy,
    Damage,
    Clash,
    /// One of a clock's last seconds.
    Tick,
    Wrong,
    Right,
    Defeat,
    Win,
    /// By a card's own condition.
    CardWin,
}

impl Sound {
    pub(crate) fn samples(self) -> &'static [f32] {
        static MADE: [OnceLock<Vec<f32>>; Sound::COUNT] = [const { OnceLock::new() }; _];
        MADE[self as usize].get_or_init(|| synth::render(&self.notes()))
    }

    fn notes(self) -> Vec<Note> {
        let glide = |timbre, time, pitch| Note { timbre, time, pitch };
        match self {
            Self::Draw => vec![glide(Air, (0.0, 0.18), (700.0, 1900.0))],
            Self::Place => vec![
                glide(Air, (0.0, 0.07), (1500.0, 900.0)),
                glide(Drum, (0.03, 0.14), (260.0, 150.0)),
            ],
            Self::Turn => tune(Bell, 0.0, [0.12, 0.45], &[7, 12]),
            Self::Gain => tune(Bell, 0.0, [0.05, 0.25], &[16, 19, 24]),
            Self::Summon => [
                vec![glide(Drum, (0.0, 0.25), (200.0, 100.0))],
                tune(Bell, 0.04, [0.0, 0.5], &[0, 7, 12]),
            ]
            .concat(),
            Self::Activate => tune(Bell, 0.0, [0.045, 0.35], &[12, 14, 18, 21, 26]),
            Self::Attack => vec![
                glide(Air, (0.0, 0.35), (400.0, 2000.0)),
                glide(Horn, (0.05, 0.25), (196.0, 294.0)),
            ],
            Self::Destroy => vec![
                glide(Air, (0.0, 0.45), (2400.0, 250.0)),
                glide(Drum, (0.0, 0.18), (320.0, 110.0)),
            ],
            Self::Damage => vec![glide(Drum, (0.0, 0.35), (240.0, 85.0))],
            // The blow falls when the cards meet on the screen.
            Self::Clash => vec![
                glide(Air, (0.0, 0.28), (300.0, 900.0)),
                glide(Drum, (0.27, 0.35), (190.0, 70.0)),
                glide(Air, (0.27, 0.25), (2200.0, 600.0)),
            ],
            Self::Tick => tune(Bell, 0.0, [0.0, 0.2], &[21]),
            // Soft, for a whole class hears it.
            Self::Wrong => tune(Bell, 0.0, [0.16, 0.45], &[4, 0]),
            Self::Right => tune(Bell, 0.0, [0.08, 0.5], &[12, 16, 19]),
            Self::Defeat => tune(Horn, 0.0, [0.24, 0.3], &[7, 3, 2, 0]),
            Self::Win => [
                tune(Horn, 0.0, [0.13, 0.15], &[0, 4, 7]),
                tune(Horn, 0.42, [0.0, 0.9], &[4, 7, 12]),
            ]
            .concat(),
            Self::CardWin => [
                tune(Bell, 0.0, [0.16, 0.7], &[12, 14, 16, 19, 21]),
                tune(Horn, 0.85, [0.0, 1.0], &[0, 7, 16]),
                tune(Bell, 0.85, [0.07, 0.8], &[24, 28, 31]),
            ]
            .concat(),
        }
    }
}

/// From `start`, notes that are so many seconds apart and so long, in semitones above middle C.
fn tune(timbre: Timbre, start: f32, [apart, length]: [f32; 2], semitones: &[u8]) -> Vec<Note> {
    let note = |(place, &semitone): (u8, &u8)| {
        let hertz = 261.63 * (f32::from(semitone) / 12.0).exp2();
        Note { timbre, time: (start + apart * f32::from(place), length), pitch: (hertz, hertz) }
    };
    (0..).zip(semitones).map(note).collect()
}
