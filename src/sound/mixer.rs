//! Adds up the sounds that are playing.

use std::slice;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Sound;

const MOST_AT_ONCE: usize = 4;

/// What is left of a sound.
type Voice = slice::Iter<'static, f32>;

/// Its clones are the same mixer: one thread adds sounds, and the device's takes samples.
#[derive(Clone, Default)]
pub(crate) struct Mixer(Arc<Mutex<Vec<Voice>>>);

impl Mixer {
    pub(crate) fn add(&self, sound: Sound) {
        let (voice, mut voices) = (sound.samples().iter(), self.voices());
        if voices.len() == MOST_AT_ONCE {
            voices.drain(..1);
        }
        voices.push(voice);
    }

    pub(crate) fn fill<Frame>(&self, frames: &mut [Frame], from_sample: impl Fn(f32) -> Frame) {
        let mut voices = self.voices();
        for frame in frames {
            // The curve rounds off what sounds together would clip.
            *frame = from_sample(voices.iter_mut().filter_map(Voice::next).sum::<f32>().tanh());
        }
        voices.retain(|voice| voice.len() > 0);
    }

    fn voices(&self) -> MutexGuard<'_, Vec<Voice>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
