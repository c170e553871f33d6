//! Turns HTML and Markdown into our text with maths, and takes out pictures and tables.

mod html;
mod markdown;
mod mathml;
mod picture;
mod tags;

use super::Note;
use crate::bank::Figure;
use picture::Picture;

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

/// A file that is embedded beside a text: its name, and its content in Base64.
pub(super) type Embedded<'a> = (&'a str, &'a str);

#[derive(Debug, Default)]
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

    pub(super) fn read(source: &str, markup: Markup, files: &[Embedded]) -> Self {
        match markup {
            Markup::Plain => Self::plain(source),
            Markup::Auto if !source.contains(['<', '&', '«']) => Self::plain(source),
            Markup::Markdown => html::read(&markdown::to_html(source), Markup::Auto, files),
            Markup::Html | Markup::Auto => html::read(source, markup, files),
        }
    }

    pub(super) fn add_picture(&mut self, address: &str, files: &[Embedded]) {
        self.pictures.push(Picture::at(address, "", files));
    }

    pub(super) fn words(&self) -> &str {
        self.text.trim_matches([TABLE, '\n'])
    }

    pub(super) fn is_only_picture(&self) -> bool {
        self.text.is_empty() && !self.pictures.is_empty()
    }

    /// Changes the text and the cells of its tables.
    pub(super) fn rewrite<Error>(
        &mut self,
        change: impl Fn(&str) -> Result<String, Error>,
    ) -> Result<(), Error> {
        for text in self.tables.iter_mut().flatten().flatten().chain([&mut self.text]) {
            *text = change(text)?;
        }
        Ok(())
    }

    /// The first picture is the figure, or else the only table.
    pub(super) fn into_prompt(mut self, notes: &mut Vec<Note>) -> (String, Option<Figure>) {
        let mut figure = None;
        for picture in std::mem::take(&mut self.pictures) {
            match picture.figure() {
                Ok(first) if figure.is_none() => figure = Some(first),
                Ok(_) => notes.push(Note::PictureLeftOut(picture.name)),
                Err(note) => notes.push(note),
            }
        }
        if let (None, [rows]) = (&figure, &self.tables[..]) {
            let cells = |row: &Vec<String>| row.iter().map(|cell| cell.as_str().into()).collect();
            figure = Some(Figure::Table(rows.iter().map(cells).collect()));
            self.tables.clear();
        }
        (self.into_text(notes), figure)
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
