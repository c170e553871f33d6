//! Reads HTML as a browser would show it: `2<sup>5</sup>` is `2^5`, never `25`.

use html5gum::{Token, Tokenizer};

use super::mathml::{MathMl, escaped};
use super::picture::Picture;
use super::{Embedded, Markup, Rich, TABLE, as_lines, tags, tidy};
use crate::bank::import::MAX_TEXT_BYTES;
use crate::sheet::text::clean;

const MAX_PICTURES: usize = 20;
const MAX_CELLS: usize = 2000;
const MAX_NESTING: usize = 8;
/// Only so far back is the start of a formula looked for.
const LONGEST_FORMULA: usize = 1000;

#[derive(Default)]
struct Reader {
    rich: Rich,
    /// Where each raised or lowered stretch that is open starts in the text.
    scripts: Vec<usize>,
    /// For each open list, its last number if it is numbered.
    lists: Vec<Option<usize>>,
    table: Option<Table>,
    maths: Option<MathMl>,
    /// The element whose content is not shown.
    hidden: Option<String>,
    in_pre: bool,
}

#[derive(Default)]
struct Table {
    rows: Vec<Vec<String>>,
    /// Where the open cell starts in the text.
    cell: Option<usize>,
    inner_tables: usize,
    size: (usize, usize),
}

pub(super) fn read(source: &str, markup: Markup, files: &[Embedded]) -> Rich {
    let mut reader = Reader::default();
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    for Ok(token) in Tokenizer::new(&tags::escape_others(source, markup)) {
        match token {
            Token::StartTag(tag) => {
                let name = string(&tag.name);
                let attribute =
                    |name: &str| tag.attributes.get(name.as_bytes()).map(|value| string(value));
                reader.start(&name, attribute, files);
                if tag.self_closing {
                    reader.end(&name);
                }
            }
            Token::EndTag(tag) => reader.end(&string(&tag.name)),
            Token::String(text) => reader.text(&clean(&string(&text)), markup),
            _ => {}
        }
        // Whoever takes the text refuses it for its length.
        if reader.rich.text.len() > 4 * MAX_TEXT_BYTES {
            return reader.rich;
        }
    }
    reader.end_table();
    Rich { text: tidy(&reader.rich.text), ..reader.rich }
}

impl Reader {
    fn push(&mut self, text: &str) {
        self.rich.text.push_str(text);
    }

    fn text(&mut self, text: &str, markup: Markup) {
        match &mut self.maths {
            _ if self.hidden.is_some() => {}
            Some(maths) => maths.text(text),
            None if markup == Markup::Auto || self.in_pre => self.push(text),
            None if text.trim().is_empty() => self.push(" "),
            None => self.push(&text.replace('\n', " ")),
        }
    }

    fn start(
        &mut self,
        name: &str,
        attribute: impl Fn(&str) -> Option<String>,
        files: &[Embedded],
    ) {
        if self.hidden.is_some() {
            return;
        }
        if name == "math" || self.maths.is_some() {
            return self.maths.get_or_insert_default().start(name, attribute);
        }
        match name {
            "script" if attribute("type").is_some_and(|kind| kind.starts_with("math/tex")) => {
                self.push("\\(")
            }
            "latex" => self.push("\\("),
            "script" | "style" | "xml" | "title" => self.hidden = Some(name.to_owned()),
            "svg" | "video" | "audio" | "iframe" | "object" => {
                (self.hidden, self.rich.has_media) = (Some(name.to_owned()), true);
            }
            "sup" | "sub" if self.scripts.len() < MAX_NESTING => {
                self.scripts.push(self.rich.text.len())
            }
            "img" => self.picture(&attribute, files),
            "ol" | "ul" => self.lists.push((name == "ol").then_some(0)),
            "li" => {
                let number = self.lists.last_mut().and_then(Option::as_mut).map(|number| {
                    *number += 1;
                    format!("\n{number}. ")
                });
                self.push(number.as_deref().unwrap_or("\n• "));
            }
            "table" => match &mut self.table {
                Some(table) => table.inner_tables += 1,
                None => self.table = Some(Table::default()),
            },
            "tr" | "td" | "th" => self.start_cell(name),
            _ => self.block(name, true),
        }
    }

    fn end(&mut self, name: &str) {
        if self.hidden.is_some() {
            self.hidden.take_if(|hidden| hidden == name);
        } else if let Some(maths) = &mut self.maths {
            if let Some(latex) = maths.end() {
                self.maths = None;
                self.push(&format!("\\({latex}\\)"));
            }
        } else {
            match name {
                "script" | "latex" => self.push("\\)"),
                "sup" | "sub" => self.end_script(if name == "sup" { '^' } else { '_' }),
                "ol" | "ul" => {
                    self.lists.pop();
                    self.push("\n");
                }
                "table" => match &mut self.table {
                    Some(Table { inner_tables: count @ 1.., .. }) => *count -= 1,
                    _ => self.end_table(),
                },
                _ => self.block(name, false),
            }
        }
    }

    fn block(&mut self, name: &str, opens: bool) {
        const BLOCKS: [&str; 16] = [
            "p",
            "div",
            "br",
            "hr",
            "pre",
            "blockquote",
            "center",
            "caption",
            "dt",
            "dd",
            "h1",
            "h2",
            "h3",
            "h4",
            "h5",
            "h6",
        ];
        if name == "pre" {
            self.in_pre = opens;
        }
        // `<li><p>` must not part a number from its item.
        let follows_bullet = opens
            && !self.lists.is_empty()
            && self.rich.text.rsplit('\n').next().is_some_and(|line| line.trim().len() <= 3);
        if BLOCKS.contains(&name) && !follows_bullet {
            self.push("\n");
        }
    }

    fn picture(&mut self, attribute: &impl Fn(&str) -> Option<String>, files: &[Embedded]) {
        let [address, words, class] =
            ["src", "alt", "class"].map(|name| attribute(name).unwrap_or_default());
        let is_formula = ["texrender", "equation_image"].iter().any(|known| class.contains(known))
            || ["/filter/tex/", "latex.codecogs"].iter().any(|known| address.contains(known));
        if is_formula && !words.is_empty() {
            self.push(&format!("\\({}\\)", words.trim_start_matches("LaTeX:").trim()));
        } else if self.rich.pictures.len() < MAX_PICTURES {
            self.rich.pictures.push(Picture::at(&address, &words, files));
        }
    }

    /// What has been written since this place. A tag that closed out of turn may have taken it.
    fn take_from(&mut self, start: usize) -> String {
        let text = &mut self.rich.text;
        if text.is_char_boundary(start) { text.split_off(start) } else { String::new() }
    }

    fn end_script(&mut self, sign: char) {
        let Some(start) = self.scripts.pop() else { return };
        let written = self.take_from(start);
        let (script, before) = (written.trim(), &self.rich.text);
        let follows_digit = before.ends_with(|last: char| last.is_ascii_digit());
        let follows_term = before.ends_with(|last: char| last.is_alphanumeric() || last == ')')
            && !before.ends_with("\\)");
        let is_simple =
            script.chars().all(|sign| sign.is_ascii_digit()) || script.chars().count() == 1;
        let typed = match (sign, script) {
            (_, "") => String::new(),
            _ if is_in_maths(before) => format!("{sign}{{{script}}}"),
            ('^', "o" | "º") if follows_digit => "º".to_owned(),
            ('^', "°" | "ª" | "st" | "nd" | "rd" | "th") => script.to_owned(),
            ('^', _) if follows_term && is_simple => format!("^{script}"),
            ('^', _) if follows_term && !script.contains('\\') => format!("^({script})"),
            _ if script.contains(['{', '\\']) => {
                format!("\\({{}}{sign}{{{}}}\\)", script.replace("\\(", "").replace("\\)", ""))
            }
            _ => format!("\\({}{sign}{{{}}}\\)", self.take_base(), escaped(script)),
        };
        self.push(&typed);
        if written.ends_with(' ') {
            self.push(" ");
        }
    }

    /// The lone letter that an index belongs to, or else an empty group.
    fn take_base(&mut self) -> String {
        let text = &self.rich.text;
        match text.strip_suffix(|last: char| last.is_ascii_alphabetic()) {
            Some(before) if !before.ends_with(char::is_alphabetic) => self.take_from(before.len()),
            _ => "{}".to_owned(),
        }
    }

    fn start_cell(&mut self, name: &str) {
        if self.table.as_ref().is_none_or(|table| table.inner_tables > 0 || table.is_full()) {
            return self.push(if name == "tr" { "\n" } else { " | " });
        }
        self.end_cell();
        let Some(table) = &mut self.table else { return };
        if name == "tr" || table.rows.is_empty() {
            table.rows.push(Vec::new());
        }
        table.cell = (name != "tr").then_some(self.rich.text.len());
    }

    fn end_cell(&mut self) {
        let Some(start) = self.table.as_mut().and_then(|table| table.cell.take()) else { return };
        let content = tidy(&self.take_from(start));
        if let Some(table) = &mut self.table
            && let Some(row) = table.rows.last_mut()
        {
            table.size = (table.size.0 + 1, table.size.1 + content.len());
            row.push(content);
        }
    }

    fn end_table(&mut self) {
        self.end_cell();
        let Some(mut table) = self.table.take() else { return };
        table.rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let width = table.rows.iter().map(Vec::len).max().unwrap_or_default();
        // A table of one row or one column only arranges things on the page.
        if width < 2 || table.rows.len() < 2 || table.is_full() {
            return self.push(&format!("\n{}\n", as_lines(&table.rows)));
        }
        table.rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        self.rich.tables.push(table.rows);
        self.push(&format!("\n{TABLE}\n"));
    }
}

impl Table {
    fn is_full(&self) -> bool {
        let (cells, bytes) = self.size;
        cells >= MAX_CELLS || bytes >= MAX_TEXT_BYTES
    }
}

fn is_in_maths(before: &str) -> bool {
    let recent =
        &before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_FORMULA))..];
    let is_open = |opening, closing| recent.rfind(opening) > recent.rfind(closing);
    is_open("\\(", "\\)") || is_open("\\[", "\\]") || recent.matches("$$").count() % 2 == 1
}
