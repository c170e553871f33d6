//! Turns the marks of Markdown into HTML, where `pulldown-cmark` finds them.
//!
//! All else stays as it was typed and on its line: `2*3*4`, `> 5`, `- 3` and `7)` are maths or labels.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::maths_in;
use crate::bank::import::MAX_TEXT_BYTES;

struct Writer<'a> {
    source: &'a str,
    html: String,
    /// How much of the source is dealt with.
    done: usize,
    /// Line ends that were passed over, and are put back at the end of the line.
    owed_lines: usize,
    /// For each open element, what stands for its closing mark.
    closings: Vec<Option<(Range<usize>, &'static str)>>,
    in_table: bool,
    in_code: bool,
}

pub(in crate::bank::import) fn to_html(source: &str) -> String {
    // Teachers indent choices, not code.
    let source = &source.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let mut writer = Writer {
        source,
        html: String::new(),
        done: 0,
        owed_lines: 0,
        closings: Vec::new(),
        in_table: false,
        in_code: false,
    };
    let masked = without_maths(source);
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    for (event, range) in Parser::new_ext(&masked, options).into_offset_iter() {
        writer.event(event, range);
    }
    writer.copy_to(source.len());
    writer.html
}

/// Of the same length, so that places in it are places in the source.
fn without_maths(source: &str) -> String {
    let mut masked = source.to_owned();
    let is_long = |paragraph: &str| paragraph.len() > MAX_TEXT_BYTES;
    let mut start = 0;
    for paragraph in source.split_inclusive("\n\n") {
        for piece in paragraph.split_inclusive(|sign| sign == '\n' && is_long(paragraph)) {
            for range in maths_in(if is_long(piece) { "" } else { piece }) {
                masked.replace_range(
                    start + range.start..start + range.end,
                    &"m".repeat(range.len()),
                );
            }
            start += piece.len();
        }
    }
    masked
}

impl Writer<'_> {
    fn copy_to(&mut self, end: usize) {
        let text = self.source.get(self.done..end).unwrap_or_default();
        let (line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
        self.html.push_str(line);
        if !rest.is_empty() {
            self.html.push_str(&"\n".repeat(std::mem::take(&mut self.owed_lines)));
        }
        self.html.push_str(rest);
        self.done = self.done.max(end);
    }

    fn replace(&mut self, range: Range<usize>, html: &str) {
        if range.start >= self.done {
            self.copy_to(range.start);
            self.skip_to(range.end, html);
        }
    }

    fn skip_to(&mut self, end: usize, html: &str) {
        self.owed_lines +=
            self.source.get(self.done..end).unwrap_or_default().matches('\n').count();
        self.html.push_str(html);
        self.done = self.done.max(end);
    }

    fn event(&mut self, event: Event, range: Range<usize>) {
        let text = self.source.get(range.clone()).unwrap_or_default();
        let end = range.start + text.trim_end().len();
        match event {
            Event::Start(tag) => {
                let closing = self.start(tag, range.start..end, text.trim_end());
                self.closings.push(closing);
            }
            Event::End(tag) => {
                if let Some((mark, html)) = self.closings.pop().flatten() {
                    self.replace(mark, html);
                }
                match tag {
                    TagEnd::TableCell if self.in_table => self.copy_to(end),
                    TagEnd::TableHead | TagEnd::TableRow if self.in_table => self.skip_to(end, ""),
                    TagEnd::Table => self.end_table(end),
                    TagEnd::CodeBlock => self.in_code = false,
                    _ => {}
                }
            }
            Event::SoftBreak => self.unquote(range.end),
            Event::Code(_) => self.replace(range, &text.trim_matches('`').replace('<', "&lt;")),
            Event::Rule if !text.starts_with('_') => self.replace(range.start..end, ""),
            Event::Text(_) if self.in_code => {
                self.copy_to(range.start);
                self.html.push_str(&text.replace('<', "&lt;"));
                self.done = self.done.max(range.end);
            }
            Event::Text(_)
                if text.starts_with(['*', '_', '#', '.', ')', '-', '+', '|', '>'])
                    && self.source[..range.start].ends_with('\\') =>
            {
                self.replace(range.start - 1..range.start, "");
            }
            Event::HardBreak
                if text.starts_with('\\') && !self.source[..range.start].ends_with('\\') =>
            {
                self.replace(range.start..range.start + 1, "")
            }
            _ => {}
        }
    }

    fn start(
        &mut self,
        tag: Tag,
        Range { start, end }: Range<usize>,
        text: &str,
    ) -> Option<(Range<usize>, &'static str)> {
        let marks = |opening: usize, closing: usize, tags: [&'static str; 2]| {
            Some((opening, closing, tags))
        };
        let (opening, closing, [open, close]) = match tag {
            Tag::Strong if self.is_emphasis(start, end, 2) => marks(2, 2, ["<b>", "</b>"]),
            Tag::Emphasis if self.is_emphasis(start, end, 1) => marks(1, 1, ["<em>", "</em>"]),
            Tag::Strikethrough if text.starts_with("~~") => marks(2, 2, ["<s>", "</s>"]),
            Tag::Heading { .. } if text.starts_with('#') && !text.contains('\n') => {
                marks(text.len() - text.trim_start_matches('#').len(), 0, ["<h1>", "</h1>"])
            }
            Tag::Heading { .. } => marks(0, text.len() - text.rfind('\n')? - 1, ["", ""]),
            Tag::Link { dest_url, .. } if dest_url.contains("://") && text.starts_with('[') => {
                marks(1, text.len() - text.rfind("](")?, ["", ""])
            }
            Tag::Image { dest_url, .. } => {
                let label = text.get(2..text.find(']')?)?;
                let [address, label] =
                    [&*dest_url, label].map(|it| it.replace('"', "&quot;").replace('<', "&lt;"));
                self.replace(start..end, &format!("<img src=\"{address}\" alt=\"{label}\">"));
                None
            }
            Tag::Item if text.starts_with("* ") => marks(1, 0, ["•", ""]),
            Tag::Paragraph
                if self.source[..start].ends_with("\n> ")
                    || (start == 2 && self.source.starts_with('>')) =>
            {
                self.unquote(start - 2);
                None
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(_)) => {
                self.in_code = true;
                let fence = text.len() - text.trim_end_matches(['`', '~']).len();
                marks(text.find('\n')?, fence, ["", ""])
            }
            Tag::Table(_) => {
                self.in_table = true;
                marks(0, 0, ["<table>", ""])
            }
            // The text under a table needs no blank line.
            Tag::TableRow if !text.contains('|') => {
                self.end_table(start.saturating_sub(1));
                None
            }
            Tag::TableHead | Tag::TableRow | Tag::TableCell if self.in_table => {
                self.skip_to(start, if tag == Tag::TableCell { "<td>" } else { "<tr>" });
                None
            }
            _ => None,
        }?;
        self.replace(start..start + opening, open);
        Some((end - closing..end, close))
    }

    /// `> 5` is no quotation.
    fn unquote(&mut self, at: usize) {
        let words = self.source.get(at..).and_then(|line| line.strip_prefix("> "));
        if words.is_some_and(|it| it.trim_start_matches('*').starts_with(char::is_alphabetic)) {
            self.replace(at..at + 2, "");
        }
    }

    fn end_table(&mut self, end: usize) {
        if std::mem::take(&mut self.in_table) {
            self.skip_to(end, "</table>");
        }
    }

    /// `2*3*4` and `2**3 + 3**2` have none.
    fn is_emphasis(&self, start: usize, end: usize, width: usize) -> bool {
        let (before, after) = (&self.source[..start], &self.source[end..]);
        let inner = self.source.get(start + width..end - width).unwrap_or_default();
        let is_word = width == 2 && inner.len() > 2 && inner.chars().all(char::is_alphabetic);
        let follows_term = before.ends_with(|last: char| last.is_alphanumeric() || last == '_')
            || (before.ends_with(')')
                && after.starts_with(|next: char| next == '(' || next.is_alphanumeric()));
        let is_digit = |sign: char| sign.is_ascii_digit();
        let splits_number = inner.ends_with(is_digit) && after.starts_with(is_digit);
        let stands_free = !follows_term
            && !splits_number
            && !inner.starts_with('_')
            && (width == 2
                || (!after.starts_with(char::is_alphanumeric) && !inner.starts_with('(')));
        inner.len() < MAX_TEXT_BYTES
            && inner.contains(char::is_alphanumeric)
            && !inner.contains('\n')
            && (stands_free || is_word)
    }
}
