//! Plays through PulseAudio, or through PipeWire, which speaks its protocol.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::{Mixer, SAMPLE_RATE};

const SAMPLE_BYTES: usize = size_of::<f32>();
/// A sixteenth of a second. The server's own choice is two seconds.
const BUFFER_BYTES: u32 = SAMPLE_RATE / 16 * SAMPLE_BYTES as u32;

/// It plays until it is dropped.
pub(super) fn open(mixer: Mixer) -> Option<PlaybackStream> {
    let client = Client::from_env(c"Math Duel").ok()?;
    let format = SampleFormat::Float32Le;
    let wanted = PlaybackStreamParams {
        sample_spec: SampleSpec { format, channels: 1, sample_rate: SAMPLE_RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let fill = move |bytes: &mut [u8]| {
        let (samples, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
        mixer.fill(samples, f32::to_le_bytes);
        samples.len() * SAMPLE_BYTES
    };
    let runtime = tokio::runtime::Builder::new_current_thread().build().ok()?;
    runtime.block_on(client.create_playback_stream(wanted, fill.as_playback_source())).ok()
}
