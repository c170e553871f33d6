//! Puts maths into words, for screen readers.

use ratex_parser::ParseNode;

use super::formula::Formula;
use super::markup::{Part, parts};
use crate::locale::{Language, tr};

/// The text of a question, with its maths in words.
pub(crate) fn spoken(text: &str, language: Language) -> String {
    let part = |part| match part {
        Part::Words(words) => words.into_owned(),
        Part::Maths { latex, source } => say(&latex, language).unwrap_or_else(|| source.to_owned()),
    };
    parts(text, language).into_iter().map(part).collect()
}

pub(crate) fn spoken_maths(latex: &str, language: Language) -> String {
    say(latex, language).unwrap_or_else(|| latex.to_owned())
}

fn say(latex: &str, language: Language) -> Option<String> {
    let words = Speaker(language).row(Formula::parse(latex)?.nodes());
    Some(words.split_whitespace().collect::<Vec<_>>().join(" "))
}

struct Speaker(Language);

impl Speaker {
    fn row(&self, nodes: &[ParseNode]) -> String {
        nodes.iter().map(|node| self.node(node)).collect()
    }

    /// Digits come without spaces around them, so that they join into numbers.
    fn node(&self, node: &ParseNode) -> String {
        let words = match node {
            ParseNode::TextOrd { text, .. } if !text.starts_with('\\') => return text.clone(),
            ParseNode::OrdGroup { body, .. } => match body.as_slice() {
                [ParseNode::Atom { text, .. }] if text == "," => return text.clone(),
                body => return self.row(body),
            },
            ParseNode::Accent { base, .. } => return self.node(base),
            ParseNode::Atom { text, .. }
            | ParseNode::MathOrd { text, .. }
            | ParseNode::TextOrd { text, .. } => self.symbol(text),
            ParseNode::Op { name, .. } => self.symbol(name.as_deref().unwrap_or_default()),
            ParseNode::Text { body, .. }
            | ParseNode::Styling { body, .. }
            | ParseNode::Sizing { body, .. }
            | ParseNode::Color { body, .. }
            | ParseNode::MClass { body, .. }
            | ParseNode::HtmlMathMl { mathml: body, .. } => self.row(body),
            ParseNode::OperatorName { body, .. } => self.row(body).replace(' ', ""),
            ParseNode::Font { body, .. }
            | ParseNode::Overline { body, .. }
            | ParseNode::Underline { body, .. } => self.node(body),
            ParseNode::LeftRight { body, left, right, .. } => {
                [self.symbol(left), self.row(body), self.symbol(right)].join(" ")
            }
            ParseNode::Array { body, .. } => {
                let cells = |row: &Vec<_>| row.iter().map(|c| self.node(c)).collect::<Vec<_>>();
                body.iter().map(|row| cells(row).join(" , ")).collect::<Vec<_>>().join(" ; ")
            }
            ParseNode::SupSub { base, sup, sub, .. } => {
                self.scripts([base, sub, sup].map(|part| part.as_deref().map(|p| self.node(p))))
            }
            ParseNode::GenFrac { numer, denom, has_bar_line, .. } => {
                let (top, bottom) = (self.node(numer), self.node(denom));
                if *has_bar_line {
                    tr!(self.0, "draw-say-fraction", top = top, bottom = bottom)
                } else {
                    tr!(self.0, "draw-say-choose", top = top, bottom = bottom)
                }
            }
            ParseNode::Sqrt { body, index: None, .. } => {
                tr!(self.0, "draw-say-square-root", body = self.node(body))
            }
            ParseNode::Sqrt { body, index: Some(index), .. } => {
                tr!(self.0, "draw-say-root", index = self.node(index), body = self.node(body))
            }
            _ => String::new(),
        };
        format!(" {words} ")
    }

    fn scripts(&self, [base, below, above]: [Option<String>; 3]) -> String {
        let below = below.map(|index| tr!(self.0, "draw-say-index", index = index));
        let above = above.map(|power| match power.trim() {
            "2" => tr!(self.0, "draw-say-squared"),
            "3" => tr!(self.0, "draw-say-cubed"),
            "circ" => "°".to_owned(),
            short if !short.contains(' ') => tr!(self.0, "draw-say-power", power = short),
            long => tr!(self.0, "draw-say-long-power", power = long),
        });
        [base, below, above].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Screen readers know the names of most signs, but skip or misread these.
    fn symbol(&self, symbol: &str) -> String {
        match symbol {
            "+" => tr!(self.0, "draw-say-plus"),
            "-" | "−" => tr!(self.0, "draw-say-minus"),
            "=" => tr!(self.0, "draw-say-equals"),
            "<" => tr!(self.0, "draw-say-less"),
            ">" => tr!(self.0, "draw-say-greater"),
            r"\le" | r"\leq" | "≤" => tr!(self.0, "draw-say-at-most"),
            r"\ge" | r"\geq" | "≥" => tr!(self.0, "draw-say-at-least"),
            r"\pm" | "±" => tr!(self.0, "draw-say-plus-minus"),
            r"\infty" | "∞" => tr!(self.0, "draw-say-infinity"),
            r"\cup" | "∪" => tr!(self.0, "draw-say-union"),
            r"\in" | "∈" => tr!(self.0, "draw-say-in"),
            "!" => tr!(self.0, "draw-say-factorial"),
            "(" => tr!(self.0, "draw-say-open"),
            ")" => tr!(self.0, "draw-say-close"),
            r"\cdot" | r"\times" => tr!(self.0, "draw-say-times"),
            r"\circ" => "circ".to_owned(),
            "." => String::new(),
            _ => ratex_font::get_math_symbol(symbol)
                .and_then(|known| known.codepoint)
                .map_or_else(|| symbol.trim_start_matches('\\').to_owned(), String::from),
        }
    }
}
