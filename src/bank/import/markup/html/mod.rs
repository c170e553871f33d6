//! Reads HTML as a browser would show it: `2<sup>5</sup>` is `2^5`, never `25`.

mod lists;
mod scripts;
mod table;
mod unseen;

use std::ops::Range;

use html5gum::{Token, Tokenizer};

use super::mathml::MathMl;
use super::picture::{Picture, with_drawings_as_pictures};
use super::{Files, Markup, Rich, tags, tidy};
use crate::bank::import::MAX_TEXT_BYTES;
use crate::sheet::text::clean;
use lists::List;
use table::Table;
use unseen::{Unseen, is_unseen};

const MAX_PICTURES: usize = 20;
const MAX_NESTING: usize = 8;

#[derive(Default)]
struct Reader {
    rich: Rich,
    /// Where each raised or lowered stretch that is open starts in the text.
    scripts: Vec<usize>,
    /// For each open `span`, the tag that its style imitates.
    spans: Vec<Option<&'static str>>,
    lists: Vec<List>,
    table: Option<Table>,
    maths: Option<MathMl>,
    /// Where the last formula from MathML stands in the text.
    last_formula: Range<usize>,
    hidden: Option<Unseen>,
    in_pre: bool,
}

pub(super) fn read(source: &str, markup: Markup, files: &Files) -> Rich {
    let mut reader = Reader::default();
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let source = tags::escape_others(&with_drawings_as_pictures(source), markup);
    for Ok(token) in Tokenizer::new(&source) {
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

    fn start(&mut self, name: &str, attribute: impl Fn(&str) -> Option<String>, files: &Files) {
        if let Some(hidden) = &mut self.hidden {
            return hidden.start(name);
        }
        if name == "math" || self.maths.is_some() {
            return self.maths.get_or_insert_default().start(name, attribute);
        }
        match name {
            _ if is_unseen(name, &attribute) => self.hidden = Unseen::new(name),
            "script" if attribute("type").is_some_and(|kind| kind.starts_with("math/tex")) => {
                // MathJax gives a formula as MathML first, and then its source.
                if self.last_formula.end > 0
                    && self.rich.text.trim_end().len() == self.last_formula.end
                {
                    self.take_from(self.last_formula.start);
                }
                self.last_formula = 0..0;
                self.push("\\(")
            }
            "latex" | "tex" => self.push("\\("),
            "script" | "style" | "xml" | "title" => self.hidden = Unseen::new(name),
            "svg" | "video" | "audio" | "iframe" | "object" | "embed" | "canvas" | "jsxgraph" => {
                (self.hidden, self.rich.has_media) = (Unseen::new(name), true);
            }
            "sup" | "sub" if self.scripts.len() < MAX_NESTING => {
                self.scripts.push(self.rich.text.len())
            }
            "span" => self.start_span(&attribute("style").unwrap_or_default().replace(' ', "")),
            "u" | "s" | "strike" | "del" => self.rich.has_lines = true,
            "img" => self.picture(&attribute, files),
            "ol" | "ul" => self.lists.push(List::new(name, &attribute)),
            "li" => {
                let label = self.lists.last_mut().map(|list| list.label(attribute("value")));
                self.push(&format!("\n{} ", label.as_deref().unwrap_or("•")));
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
            self.hidden.take_if(|hidden| hidden.end(name));
        } else if let Some(maths) = &mut self.maths {
            if let Some(latex) = maths.end() {
                self.maths = None;
                let start = self.rich.text.len();
                self.push(&format!("\\({latex}\\)"));
                self.last_formula = start..self.rich.text.len();
            }
        } else {
            match name {
                "script" | "latex" | "tex" => self.push("\\)"),
                "span" => {
                    if let Some(Some(tag)) = self.spans.pop() {
                        self.end(tag);
                    }
                }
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

    /// Text that was pasted from a word processor is raised by its style.
    fn start_span(&mut self, style: &str) {
        let scripts = [("vertical-align:super", "sup"), ("vertical-align:sub", "sub")];
        let tag = scripts.into_iter().find(|(rule, _)| style.contains(rule)).map(|(_, tag)| tag);
        self.rich.has_lines |=
            ["overline", "underline", "line-through"].iter().any(|line| style.contains(line));
        self.spans.push(tag);
        if tag.is_some() && self.scripts.len() < MAX_NESTING {
            self.scripts.push(self.rich.text.len());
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
            && self.rich.text.rsplit('\n').next().is_some_and(|line| {
                line.trim().len() <= 3
                    || line.len() <= 6
                        && line
                            .trim_end()
                            .strip_suffix('.')
                            .is_some_and(|it| it.chars().all(|sign| "ivxIVX".contains(sign)))
            });
        if BLOCKS.contains(&name) && !follows_bullet {
            self.push("\n");
        }
    }

    fn picture(&mut self, attribute: &impl Fn(&str) -> Option<String>, files: &Files) {
        let [address, words, class] =
            ["src", "alt", "class"].map(|name| attribute(name).unwrap_or_default());
        let is_formula = ["texrender", "equation_image", "latex", "mathquill"]
            .iter()
            .any(|known| class.contains(known))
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
}
