//! The sounds, written to files and measured there.

use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;

use crate::sound::{Mixer, SAMPLE_RATE, Sound};

const FULL_SCALE: f32 = i16::MAX as f32;

/// As a device is given them, for two and a half seconds.
fn played(sounds: &[Sound]) -> Vec<i16> {
    let (mixer, mut samples) = (Mixer::default(), vec![0; SAMPLE_RATE as usize * 5 / 2]);
    sounds.iter().for_each(|&sound| mixer.add(sound));
    samples.chunks_mut(1000).for_each(|part| mixer.fill(part, |it| (it * FULL_SCALE) as i16));
    samples
}

fn through_a_file(sound: Sound, folder: &Path) -> Vec<f64> {
    let (file, sample_format) = (folder.join(format!("{sound:?}.wav")), hound::SampleFormat::Int);
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format,
    };
    let mut writer = hound::WavWriter::create(&file, spec).unwrap();
    played(&[sound]).into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    let samples = hound::WavReader::open(&file).unwrap().into_samples::<i16>();
    samples.map(|sample| f64::from(sample.unwrap()) / f64::from(FULL_SCALE)).collect()
}

fn filtered(samples: &[f64], [b0, b1, b2]: [f64; 3], [a1, a2]: [f64; 2]) -> Vec<f64> {
    let (mut near, mut far) = (0.0, 0.0);
    let step = |&sample: &f64| {
        let out = b0 * sample + near;
        (near, far) = (b1 * sample - a1 * out + far, b2 * sample - a2 * out);
        out
    };
    samples.iter().map(step).collect()
}

/// The highest momentary loudness of ITU-R BS.1770, in LUFS: weighted for the ear, over 0.4 s.
fn loudness(samples: &[f64]) -> f64 {
    let head = filtered(samples, [1.535_125, -2.691_696, 1.198_393], [-1.690_659, 0.732_481]);
    let heard = filtered(&head, [1.0, -2.0, 1.0], [-1.990_047_5, 0.990_072_3]);
    let length = SAMPLE_RATE as usize * 2 / 5;
    let power = |window: &[f64]| window.iter().map(|it| it * it).sum::<f64>() / length as f64;
    10.0 * heard.windows(length).step_by(length / 4).map(power).fold(0.0, f64::max).log10() - 0.691
}

#[test]
fn no_sound_clips_or_clicks_and_all_are_about_as_loud() {
    let place = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("MATHDUEL_SOUNDS").map_or(place.path().to_owned(), PathBuf::from);
    for sound in Sound::iter() {
        let samples = through_a_file(sound, &folder);
        let peak = 20.0 * samples.iter().fold(0.0, |peak, it| it.abs().max(peak)).log10();
        let (loudness, length) = (loudness(&samples), sound.samples().len());
        println!("{sound:?}: {length} samples, peak {peak:.1} dBFS, {loudness:.1} LUFS");
        assert!(peak < -3.0, "{sound:?} peaks at {peak}");
        assert!((-28.0..-24.0).contains(&loudness), "{sound:?} has {loudness} LUFS");
        assert!(length < 2 * SAMPLE_RATE as usize, "{sound:?} is long");
        assert!(samples[0].abs() < 0.001 && samples[length - 1].abs() < 0.001, "{sound:?} clicks");
        assert!(samples[length..].iter().all(|&sample| sample == 0.0));
    }
}

#[test]
fn sounds_that_come_together_are_all_heard_and_do_not_clip() {
    let peak = |sounds: &[Sound]| played(sounds).into_iter().map(i16::unsigned_abs).max().unwrap();
    for sound in Sound::iter() {
        assert!((peak(&[sound]) + 1..i16::MAX as u16).contains(&peak(&[sound; 20])), "{sound:?}");
    }
}
