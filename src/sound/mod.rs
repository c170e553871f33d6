//! Short effects, synthesised when they are first wanted. Without a sound system, all is silent.

mod effect;
#[cfg(target_os = "linux")]
mod linux;
mod mixer;
mod synth;
#[cfg(windows)]
mod windows;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

pub(crate) use effect::Sound;
#[cfg(target_os = "linux")]
use linux as system;
pub(crate) use mixer::Mixer;
pub(crate) use synth::SAMPLE_RATE;
#[cfg(windows)]
use windows as system;

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    pub(super) fn open(_: super::Mixer) -> Option<()> {
        None
    }
}

/// So long the device stays open after a sound: a projector's speaker takes a moment to wake.
const LINGER: Duration = Duration::from_secs(90);
const MOST_WAITING: usize = 16;

/// The default one is heard by nobody.
#[derive(Default)]
pub(crate) struct Speaker(Option<SyncSender<Sound>>);

impl Speaker {
    /// The computer's own. It is not touched before the first sound.
    pub(crate) fn of_system() -> Self {
        let (speaker, sounds) = Self::with_listener();
        thread::spawn(move || serve(&sounds));
        speaker
    }

    pub(crate) fn with_listener() -> (Self, Receiver<Sound>) {
        let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
        (Self(Some(sender)), sounds)
    }

    /// It never waits: a sound system that hangs only loses sounds.
    pub(crate) fn play(&self, sound: Sound) {
        if let Some(sender) = &self.0 {
            let _ = sender.try_send(sound);
        }
    }
}

fn serve(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        let mixer = Mixer::default();
        mixer.add(first);
        // Without a device, the next sound tries again: a speaker may have been plugged in.
        let Some(_device) = system::open(mixer.clone()) else { continue };
        while let Ok(sound) = sounds.recv_timeout(LINGER) {
            mixer.add(sound);
        }
    }
}
