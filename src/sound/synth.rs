//! Turns notes into samples, and makes all sounds as loud as each other.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) const SAMPLE_RATE: u32 = 48_000;
const RATE: f32 = SAMPLE_RATE as f32;
/// The root mean square of each sound's loudest stretch: 25 dB under full scale.
const LOUDNESS: f32 = 0.056;
/// In seconds. The ear adds up over about so long.
const STRETCH: f32 = 0.3;
/// In seconds. A note that started at once would click.
const ONSET: f32 = 0.004;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Timbre {
    Bell,
    Horn,
    Drum,
    /// Noise about the pitch, which swells before it fades.
    Air,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Note {
    pub(super) timbre: Timbre,
    /// Its start and its length, in seconds.
    pub(super) time: (f32, f32),
    /// It glides from one to the other, in hertz.
    pub(super) pitch: (f32, f32),
}

pub(super) fn render(notes: &[Note]) -> Vec<f32> {
    let mut samples = Vec::new();
    for note in notes {
        let (start, length) = ((note.time.0 * RATE) as usize, (note.time.1 * RATE) as usize);
        samples.resize(samples.len().max(start + length), 0.0);
        note.add_to(&mut samples[start..][..length]);
    }
    let gain = LOUDNESS / loudest_stretch(&samples);
    samples.iter().map(|sample| sample * gain).collect()
}

fn loudest_stretch(samples: &[f32]) -> f32 {
    let length = (STRETCH * RATE) as usize;
    let energy = |start| samples[start..].iter().take(length).map(|it| it * it).sum::<f32>();
    let most = (0..samples.len()).step_by(length / 10).map(energy).fold(0.0, f32::max);
    (most / length as f32).sqrt()
}

impl Note {
    fn add_to(self, samples: &mut [f32]) {
        let (length, (from, to)) = (samples.len() as f32, self.pitch);
        let (mut phase, mut air) = (0.0_f32, Air::default());
        for (at, sample) in samples.iter_mut().enumerate() {
            let done = at as f32 / length;
            let step = TAU * from * (to / from).powf(done) / RATE;
            phase = (phase + step) % TAU;
            let (left, overtone) = (1.0 - done, |number: f32| (number * phase).sin());
            let wave = match self.timbre {
                Timbre::Bell => {
                    let shimmer = 0.4 * overtone(2.0) + 0.2 * left * overtone(4.0);
                    (overtone(1.0) + left * shimmer) * left.powi(3)
                }
                Timbre::Horn => {
                    let brass = 0.5 * overtone(2.0) + 0.35 * overtone(3.0) + 0.15 * overtone(5.0);
                    0.6 * (overtone(1.0) + brass) * (3.0 * left).min(1.0)
                }
                // Driven hard, so that a small speaker has overtones to play.
                Timbre::Drum => (3.0 * left * overtone(1.0)).tanh() * left,
                Timbre::Air => 2.5 * air.next(step) * (PI * done.sqrt()).sin(),
            };
            *sample += wave * (at as f32 / RATE / ONSET).min(1.0);
        }
    }
}

/// Noise through a band-pass filter.
struct Air {
    noise: ChaCha8Rng,
    low: f32,
    band: f32,
}

impl Default for Air {
    fn default() -> Self {
        Self { noise: ChaCha8Rng::seed_from_u64(0), low: 0.0, band: 0.0 }
    }
}

impl Air {
    /// `step` is the band's middle, in radians a sample.
    fn next(&mut self, step: f32) -> f32 {
        self.low += step * self.band;
        self.band += step * (self.noise.random_range(-1.0..1.0) - self.low - 0.7 * self.band);
        self.band
    }
}
