//! How the main screens look: against their snapshots, and at every size and in every language.
//!
//! `MATHDUEL_BLESS=1` writes new snapshots. `MATHDUEL_PICTURES=FOLDER` keeps full-size pictures.

use std::env;
use std::path::PathBuf;

use eframe::egui::vec2;
use egui_kittest::kittest::NodeT;
use image::RgbImage;

use super::Window;
use super::tour::tour;
use crate::locale::Language::{self, English, German, Portuguese};
use crate::tests::project_path;

const SNAPSHOT_SCALE: u32 = 4;
const COLOUR_TOLERANCE: u8 = 24;
/// Room for a date, a time or a folder's name that differs.
const PIXELS_TOLERATED: usize = 260;
const SNAPSHOTS: [&str; 14] = [
    "title",
    "setup",
    "teams",
    "board",
    "question",
    "right",
    "solution",
    "closing",
    "tables",
    "tournament",
    "decks",
    "lesson",
    "classes",
    "questions",
];

/// Language, window and text size.
type Setting = (Language, [f32; 2], u32);
const USUAL: Setting = (English, [1366.0, 768.0], 100);
const HARDEST: [Setting; 3] = [
    (German, [1024.0, 768.0], 100),
    (Portuguese, [1366.0, 768.0], 200),
    (English, [3840.0, 2160.0], 100),
];

impl Window {
    fn look_with(&mut self, (language, size, text_percent): Setting) {
        (self.shared().language, self.shared().settings.text_percent) = (language, text_percent);
        // The harness takes a size in points, which the zoom follows a frame later.
        for _ in 0..3 {
            self.harness.set_size(vec2(size[0], size[1]) / self.harness.ctx.zoom_factor());
            self.harness.step();
        }
        self.settle();
    }

    fn keep_picture(&self, name: &str) {
        if let Some(folder) = env::var_os("MATHDUEL_PICTURES").map(PathBuf::from) {
            self.picture().save(folder.join(name).with_extension("png")).unwrap();
        }
    }

    /// Screens scroll up and down, and never sideways.
    fn controls_out_of_reach(&self) -> Vec<String> {
        let width = self.harness.ctx.content_rect().width() * self.harness.ctx.pixels_per_point();
        let controls = self.controls().into_iter().filter(|(_, node)| {
            let bounds = node.accesskit_node().bounding_box().unwrap_or_default();
            bounds.x0 < -1.0 || bounds.x1 > f64::from(width) + 1.0
        });
        controls.map(|(name, _)| name).collect()
    }
}

fn shrunk(picture: &RgbImage) -> RgbImage {
    let (width, height) = (picture.width() / SNAPSHOT_SCALE, picture.height() / SNAPSHOT_SCALE);
    image::imageops::thumbnail(picture, width, height)
}

fn differing_pixels(one: &RgbImage, other: &RgbImage) -> usize {
    assert_eq!(one.dimensions(), other.dimensions());
    let differs = |(one, other): (u8, u8)| one.abs_diff(other) > COLOUR_TOLERANCE;
    one.pixels().zip(other.pixels()).filter(|(a, b)| a.0.into_iter().zip(b.0).any(differs)).count()
}

#[test]
fn the_main_screens_look_like_their_snapshots() {
    let (mut changed, mut seen) = (Vec::new(), 0);
    tour(&mut |window, name| {
        window.keep_picture(name);
        if !SNAPSHOTS.contains(&name) {
            return;
        }
        let (path, now) =
            (project_path(&format!("tests/snapshots/{name}.png")), shrunk(&window.picture()));
        if env::var_os("MATHDUEL_BLESS").is_some() {
            now.save(&path).unwrap();
        }
        let pixels = differing_pixels(&now, &image::open(path).unwrap().into_rgb8());
        changed.extend((pixels > PIXELS_TOLERATED).then(|| format!("{name}: {pixels} pixels")));
        seen += 1;
    });
    assert_eq!((changed, seen), (Vec::new(), SNAPSHOTS.len()));
}

#[test]
fn every_screen_holds_at_every_size_in_every_language() {
    let mut faults = Vec::new();
    tour(&mut |window, name| {
        for setting @ (language, [width, _], _) in HARDEST {
            window.look_with(setting);
            if width < 2000.0 {
                window.keep_picture(&format!("{name}-{}", language.tag()));
            }
            let lost = window.controls_out_of_reach();
            faults.extend((!lost.is_empty()).then(|| format!("{name}, {setting:?}: {lost:?}")));
        }
        window.look_with(USUAL);
    });
    assert!(faults.is_empty(), "{faults:#?}");
}
