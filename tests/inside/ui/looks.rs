//! How the main screens look: against their snapshots, and at every size and in every language.
//!
//! `MATHDUEL_BLESS=1` writes new snapshots. `MATHDUEL_PICTURES=FOLDER` keeps full-size pictures.

use std::env;

use eframe::egui::vec2;
use egui_kittest::kittest::NodeT;
use image::RgbImage;

use super::Window;
use super::tour::tour;
use crate::locale::Language::{self, English, German, Portuguese};
use crate::tests::project_path;
use crate::ui::Route;
use crate::ui::teacher::Tab;

/// Processors round the edge of a shape differently. No pixel may differ by more than this.
const ROUNDING: u8 = 8;
const SNAPSHOTS: &[&str] = &[
    "title",
    "setup",
    "saved",
    "teams",
    "board",
    "question",
    "right",
    "solution",
    "desk-question",
    "rebound",
    "round",
    "closing",
    "tables",
    "tournament",
    "decks",
    "lesson",
    "classes",
    "results",
    "questions",
];

impl Window {
    fn look_with(&mut self, language: Language, size: [f32; 2], text_percent: u32) {
        (self.shared().language, self.shared().settings.text_percent) = (language, text_percent);
        self.harness.set_size(vec2(size[0], size[1]) / self.harness.ctx.zoom_factor());
        self.harness.run_steps(2);
        self.settle();
    }

    /// For a screen that the tour does not pass: in every language, and at twice the text size.
    pub(super) fn look_at(&mut self, name: &str) {
        for (language, percent) in [(German, 200), (German, 100), (Portuguese, 100), (English, 100)]
        {
            self.look_with(language, [1366.0, 768.0], percent);
            self.look_with(language, [1366.0, 768.0], percent);
            self.keep_picture(&format!("{}-{percent}-{name}", language.tag()));
            assert_eq!(self.controls_out_of_reach(), [""; 0], "{name} in {language:?}");
        }
    }

    fn snapshot(&self) -> RgbImage {
        let folder = self.folder().display().to_string();
        assert!(!self.shows(&folder), "a screen that names the test's folder cannot be a snapshot");
        // Shrunk afterwards, so that every pixel of small print counts.
        let picture = self.picture();
        image::imageops::thumbnail(&picture, picture.width() / 2, picture.height() / 2)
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

fn differing_pixels(one: &RgbImage, other: &RgbImage) -> usize {
    assert_eq!(one.dimensions(), other.dimensions());
    let differs = |(one, other): (u8, u8)| one.abs_diff(other) > ROUNDING;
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
        let (path, now) = (project_path(&format!("tests/snapshots/{name}.png")), window.snapshot());
        if env::var_os("MATHDUEL_BLESS").is_some() {
            now.save(&path).unwrap();
        }
        let pixels = differing_pixels(&now, &image::open(path).unwrap().into_rgb8());
        changed.extend((pixels > 0).then(|| format!("{name}: {pixels} pixels")));
        seen += 1;
    });
    assert_eq!((changed, seen), (Vec::new(), SNAPSHOTS.len()));
}

#[test]
fn one_changed_digit_in_small_print_is_a_changed_snapshot() {
    let snapshot = |student: &str| {
        let mut window = Window::open();
        let records = &window.records();
        records.add_students(records.add_class("A").unwrap(), &[student.to_owned()]).unwrap();
        window.go(Route::Teacher(Tab::Classes));
        window.expect(student);
        window.snapshot()
    };
    let before = snapshot("Ana Seno 6");
    assert_eq!(differing_pixels(&before, &snapshot("Ana Seno 6")), 0);
    assert!(differing_pixels(&before, &snapshot("Ana Seno 8")) > 0);
}

/// The tour finds its way in English, at the size and text size that are looked at.
fn every_screen_holds(language: Language, size: [f32; 2], text_percent: u32) {
    let mut faults = Vec::new();
    tour(&mut |window, name| {
        window.look_with(language, size, text_percent);
        window.keep_picture(&format!("{}-{text_percent}-{name}", language.tag()));
        let lost = window.controls_out_of_reach();
        faults.extend((!lost.is_empty()).then(|| format!("{name}: {lost:?}")));
        window.look_with(English, size, text_percent);
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_holds_on_a_projector_in_portuguese() {
    every_screen_holds(Portuguese, [1366.0, 768.0], 100);
}

#[test]
fn every_screen_holds_at_1024_by_768_in_german() {
    every_screen_holds(German, [1024.0, 768.0], 100);
}

#[test]
fn every_screen_holds_at_twice_the_text_size() {
    every_screen_holds(Portuguese, [1366.0, 768.0], 200);
}

#[test]
fn every_screen_holds_at_4k() {
    every_screen_holds(English, [3840.0, 2160.0], 100);
}
