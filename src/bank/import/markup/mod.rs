//! Turns HTML and Markdown into our text with maths, and takes out pictures and tables.

mod html;
mod latex;
pub(super) mod markdown;
mod mathml;
mod picture;
mod tags;

use std::borrow::Cow;

use super::Note;
use crate::bank::Figure;
pub(super) use latex::maths_in;
use picture::Picture;
pub(super) use picture::{Files, MAX_PICTURE_BYTES};

/// Stands in the text where a table was.
const TABLE: char = '\u{fffc}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Markup {
    Html,
    Markdown,
    Plain,
    /// Text whose line breaks count, and in which some HTML may stand.
    Auto,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Rich {
    text: String,
    pictures: Vec<Picture>,
    tables: Vec<Vec<Vec<String>>>,
    has_media: bool,
    /// Over, under or through its text, where they may carry meaning.
    has_lines: bool,
}

impl Markup {
    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "html" => Some(Self::Html),
            "markdown" => Some(Self::Markdown),
            "plain" | "plain_text" => Some(Self::Plain),
            "moodle" | "moodle_auto_format" => Some(Self::Auto),
            _ => None,
        }
    }
}

impl Rich {
    pub(super) fn plain(text: &str) -> Self {
        Self { text: tidy(text), ..Self::default() }
    }

    pub(super) fn read(source: &str, markup: Markup, files: &Files) -> Self {
        let mut rich = match markup {
            Markup::Plain => Self::plain(source),
            Markup::Auto if !source.contains(['<', '&', '«']) => Self::plain(source),
            Markup::Markdown => html::read(&markdown::to_html(source), Markup::Auto, files),
            Markup::Html | Markup::Auto => html::read(source, markup, files),
        };
        for text in rich.texts() {
            if let Cow::Owned(mended) = latex::mended(text) {
                *text = mended;
            }
        }
        rich
    }

    /// Of text that has no files beside it.
    pub(super) fn auto(source: &str) -> Self {
        Self::read(source, Markup::Auto, &Files::default())
    }

    fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        self.tables.iter_mut().flatten().flatten().chain([&mut self.text])
    }

    pub(super) fn contains(&self, sign: char) -> bool {
        self.tables.iter().flatten().flatten().chain([&self.text]).any(|text| text.contains(sign))
    }

    /// A copy with its text changed in one way, and the cells of its tables in another.
    pub(super) fn changed(
        &self,
        text: impl Fn(&str) -> String,
        cell: impl Fn(&str) -> String,
    ) -> Self {
        let mut copy = Self { text: text(&self.text), ..self.clone() };
        copy.tables.iter_mut().flatten().flatten().for_each(|own| *own = cell(own));
        copy
    }

    pub(super) fn add_picture(&mut self, address: &str, files: &Files) {
        self.pictures.push(Picture::at(address, "", files));
    }

    pub(super) fn words(&self) -> &str {
        self.text.trim_matches([TABLE, '\n'])
    }

    pub(super) fn is_only_picture(&self) -> bool {
        self.text.is_empty() && (self.has_media || !self.pictures.is_empty())
    }

    /// Changes the text and the cells of its tables.
    pub(super) fn rewrite<Error>(
        &mut self,
        change: impl Fn(&str) -> Result<String, Error>,
    ) -> Result<(), Error> {
        for text in self.texts() {
            *text = change(text)?;
        }
        Ok(())
    }

    /// The first picture is the figure, or else the only table.
    pub(super) fn into_prompt(mut self, notes: &mut Vec<Note>) -> (String, Option<Figure>) {
        let mut figure = None;
        for picture in std::mem::take(&mut self.pictures) {
            match figure {
                None => figure = picture.figure().map_err(|note| notes.push(note)).ok(),
                Some(_) => notes.push(picture.left_out()),
            }
        }
        if let (None, [rows]) = (&figure, &self.tables[..]) {
            let cells = |row: &Vec<String>| row.iter().map(|cell| cell.as_str().into()).collect();
            figure = Some(Figure::Table(rows.iter().map(cells).collect()));
            self.tables.clear();
        }
        (self.into_answer(notes), figure)
    }

    /// Of what a student must see whole, so that whatever is left out is grave.
    pub(super) fn into_answer(mut self, notes: &mut Vec<Note>) -> String {
        notes.extend(self.pictures.drain(..).map(Picture::left_out));
        notes.extend(std::mem::take(&mut self.has_media).then_some(Note::ObjectLeftOut));
        self.into_text(notes)
    }

    pub(super) fn into_text(self, notes: &mut Vec<Note>) -> String {
        notes.extend(self.pictures.into_iter().map(|picture| Note::PictureLeftOut(picture.name)));
        notes.extend(self.has_lines.then_some(Note::LinesLeftOut));
        notes.extend(self.has_media.then_some(Note::MediaLeftOut));
        notes.extend((!self.tables.is_empty()).then_some(Note::TableAsText));
        let mut tables = self.tables.iter().map(|rows| as_lines(rows));
        tidy(
            &self
                .text
                .split(TABLE)
                .flat_map(|part| [part.to_owned(), tables.next().unwrap_or_default()])
                .collect::<String>(),
        )
    }
}

fn as_lines(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| row.join(" | ")).collect::<Vec<_>>().join("\n")
}

/// Single spaces, and no empty lines.
fn tidy(text: &str) -> String {
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
