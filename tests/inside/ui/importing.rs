//! The page that imports and exports.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Event, Key};

use super::Window;
use crate::bank::import::Import;
use crate::locale::Language;

const GIFT: &str = "Half of 5?{#2.5}\n\nExplain why.{}\n\nOdd one?{=3 ~%50%2}\n\n[html]See <img src='ramp.png'>.{T}";

fn page() -> Window {
    let mut window = Window::open();
    window.click("Teacher");
    window.click("Import and export");
    window
}

/// Until the other thread has read the source, however busy the computer is.
fn await_reading(window: &mut Window) {
    window.settle();
    while window.shows("Reading…") {
        std::thread::yield_now();
        window.settle();
    }
}

fn open_file(window: &mut Window, name: &str, content: &str) {
    let file = window.folder().join(name);
    fs::write(&file, content).unwrap();
    window.click("Type its path");
    window.fill("File", &file.display().to_string());
    window.press(Key::Enter);
    await_reading(window);
}

fn prompts(window: &mut Window, bank: &str) -> Vec<String> {
    let bank = window.shared().library.bank(bank).unwrap();
    bank.questions
        .iter()
        .map(|question| question.prompt.get(Language::English).to_owned())
        .collect()
}

#[test]
fn a_file_is_previewed_imported_and_ticked_for_the_next_lesson() {
    let mut window = page();
    open_file(&mut window, "revision.gift", GIFT);
    window.expect("Right: 2.5");
    window.click("With changes (2)");
    window.expect("earned partial credit");
    window.expect("“ramp.png” is missing");
    window.click("Left out (1)");
    window.expect("An open question has no key");
    assert!(window.shared().library.bank("revision").is_none());

    window.click("Import 2 questions");
    window.expect("Saved in “revision”");
    let mut window = window.restart();
    assert_eq!(prompts(&mut window, "revision"), ["Half of 5?", "Odd one?"]);
    assert!(window.shared().topics().has("revision", ""));
}

#[test]
fn a_second_import_goes_to_the_same_bank_and_adds_only_what_is_new_and_ticked() {
    let mut window = page();
    open_file(&mut window, "revision.gift", "One?{T}");
    window.click("Import 1 question");
    window.click("Import more");
    open_file(&mut window, "revision.gift", "One?{T}\n\nTwo?{F}\n\nThree?{F}");
    window.expect("One is in the bank already");
    window.click("Line 3");
    window.click("Import 1 question");
    assert_eq!(prompts(&mut window, "revision"), ["One?", "Three?"]);
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_is_previewed_page_by_page() {
    let mut window = page();
    let file = window.folder().join("many.gift");
    fs::write(&file, (1..=25).map(|n| format!("Say it.{{#{n}}}\n\n")).collect::<String>()).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(file)));
    await_reading(&mut window);
    assert!(window.shows("Import 25 questions") && !window.shows("Right: 25"));
    window.click("Next");
    window.expect("Right: 25");
}

#[test]
fn pasted_cells_are_previewed_at_once() {
    let mut window = page();
    window.harness.event(Event::Paste("7 · 8?\t56\n9 · 9?\t81".into()));
    await_reading(&mut window);
    window.fill("Name of the new bank", "Times tables");
    window.click("Use in the next lesson");
    window.click("Import 2 questions");
    assert_eq!(prompts(&mut window, "times-tables"), ["7 · 8?", "9 · 9?"]);
    assert!(!window.shared().topics().has("times-tables", ""));
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause() {
    let mut window = page();
    open_file(&mut window, "cut.xml", "<quiz>\n<question>");
    window.expect("cut.xml: The XML is broken or cut short at line 2");
}

#[test]
fn a_bank_is_exported_and_comes_back_the_same() {
    let mut window = page();
    let bank = window.shared().library.banks().next().unwrap().clone();
    window.click("Export a bank");
    window.click("For Moodle");
    window.click("Save as");
    window.fill("File", "for-moodle");
    window.press(Key::Enter);
    window.expect("Saved as");
    let file = window.folder().join("documents/for-moodle.xml");
    assert!(Import::read(&file, Language::English).unwrap().bank() == bank);
}

#[test]
fn dropping_is_offered_only_where_it_works() {
    let mut window = page();
    window.expect("Drop a file here");
    window.shared().takes_drops = false;
    window.harness.run_steps(2);
    window.expect("Import a file");
}
