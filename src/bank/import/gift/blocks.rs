//! Splits a GIFT file into its questions, also where blank lines are missing or too many.

use super::{escapes, is_answer_group};

pub(super) enum Block<'a> {
    Category(&'a str),
    Question(Source<'a>),
}

#[derive(Default)]
pub(super) struct Source<'a> {
    /// Where its text starts.
    pub(super) line: usize,
    pub(super) text: String,
    /// Without their slashes.
    pub(super) comments: Vec<&'a str>,
    /// Braces that have opened and not closed.
    depth: isize,
    has_answers: bool,
}

pub(super) fn split(text: &str) -> Vec<Block<'_>> {
    let (mut blocks, mut open) = (Vec::new(), Source::default());
    let (mut comments, mut after_blank) = (Vec::new(), false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() {
            after_blank = true;
        } else if let Some(comment) = line.strip_prefix("//") {
            comments.push(comment);
        } else if let Some(path) = line.strip_prefix("$CATEGORY:") {
            blocks.extend(open.close());
            blocks.push(Block::Category(path.trim()));
        } else {
            let masked = escapes::mask(line);
            if open.ends_before(&masked, after_blank) {
                blocks.extend(open.close());
            }
            open.push(number, line, &masked);
            open.comments.append(&mut comments);
            after_blank = false;
        }
    }
    blocks.extend(open.close());
    blocks
}

impl<'a> Source<'a> {
    fn ends_before(&self, line: &str, after_blank: bool) -> bool {
        let is_only_title =
            || self.text.len() > 4 && self.text.starts_with("::") && self.text.ends_with("::");
        if line.starts_with("::") {
            after_blank || self.has_answers
        } else if self.depth > 0 {
            after_blank && !line.starts_with(['=', '~', '#', '}'])
        } else if self.has_answers {
            after_blank
                || (self.text.ends_with('}')
                    && line.match_indices('{').any(|(at, _)| is_answer_group(&line[at..])))
        } else {
            after_blank && !line.starts_with('{') && !is_only_title()
        }
    }

    fn push(&mut self, number: usize, line: &str, masked: &str) {
        if self.text.is_empty() {
            self.line = number;
        } else {
            self.text.push('\n');
        }
        self.text.push_str(line);
        for sign in masked.chars() {
            self.depth += isize::from(sign == '{') - isize::from(sign == '}');
            self.has_answers |= sign == '{';
        }
    }

    fn close(&mut self) -> Option<Block<'a>> {
        Some(std::mem::take(self)).filter(|source| !source.text.is_empty()).map(Block::Question)
    }
}
