//! Plays through DirectSound.

use tinyaudio::{OutputDevice, OutputDeviceParameters};

use super::{Mixer, SAMPLE_RATE};

const CHANNELS: usize = 2;

/// It plays until it is dropped.
pub(super) fn open(mixer: Mixer) -> Option<OutputDevice> {
    let sample_rate = SAMPLE_RATE as usize;
    let channel_sample_count = sample_rate / 20;
    let wanted =
        OutputDeviceParameters { sample_rate, channels_count: CHANNELS, channel_sample_count };
    let fill =
        move |samples: &mut [f32]| mixer.fill(samples.as_chunks_mut().0, |it| [it; CHANNELS]);
    tinyaudio::run_output_device(wanted, fill).ok()
}
