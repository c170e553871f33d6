//! Writes MathML as LaTeX.

const MAX_DEPTH: usize = 32;

/// The elements that are open, each with the LaTeX of its children so far.
#[derive(Default)]
pub(super) struct MathMl {
    open: Vec<Element>,
    /// The LaTeX that the MathML was made from, if it says.
    source: Option<String>,
}

#[derive(Default)]
struct Element {
    name: String,
    /// Of `mfenced`, or the encoding of an annotation.
    attributes: [Option<String>; 2],
    children: Vec<String>,
}

impl MathMl {
    pub(super) fn start(&mut self, name: &str, attribute: impl Fn(&str) -> Option<String>) {
        self.source = self.source.take().or_else(|| attribute("alttext"));
        if self.open.len() < MAX_DEPTH {
            let attributes =
                [attribute("open").or_else(|| attribute("encoding")), attribute("close")];
            self.open.push(Element { name: name.to_owned(), attributes, children: Vec::new() });
        }
    }

    pub(super) fn text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut().filter(|_| !text.trim().is_empty()) {
            element.children.push(text.trim().replace(['\u{2061}', '\u{2062}'], ""));
        }
    }

    /// The whole formula, once its outermost element ends.
    pub(super) fn end(&mut self) -> Option<String> {
        let element = self.open.pop()?;
        if element.name == "annotation"
            && element.attributes[0].as_deref().is_some_and(|it| it.to_lowercase().contains("tex"))
        {
            self.source = Some(element.children.concat());
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.children.push(element.latex());
                None
            }
            None => Some(self.source.take().unwrap_or_else(|| element.latex())),
        }
    }
}

impl Element {
    fn latex(&self) -> String {
        let all = self.children.concat();
        match (self.name.as_str(), &self.children[..]) {
            ("annotation" | "annotation-xml", _) => String::new(),
            ("mi" | "mo" | "mn", _) => escaped(&all),
            ("mtext", _) => format!("\\text{{{}}}", escaped(&all)),
            ("mfrac", [above, below]) => format!("\\frac{{{above}}}{{{below}}}"),
            ("msqrt", _) => format!("\\sqrt{{{all}}}"),
            ("mroot", [base, index]) => format!("\\sqrt[{index}]{{{base}}}"),
            ("msup", [base, above]) => format!("{{{base}}}^{{{above}}}"),
            ("msub", [base, below]) => format!("{{{base}}}_{{{below}}}"),
            ("mover", [base, above]) => format!("\\overset{{{above}}}{{{base}}}"),
            ("munder", [base, below]) => format!("\\underset{{{below}}}{{{base}}}"),
            ("msubsup" | "munderover", [base, below, above]) => {
                format!("{{{base}}}_{{{below}}}^{{{above}}}")
            }
            ("mfenced", items) => {
                let fence = |at: usize, usual| match self.attributes[at].as_deref().unwrap_or(usual)
                {
                    "" => ".".to_owned(),
                    sign => escaped(sign),
                };
                format!("\\left{}{}\\right{}", fence(0, "("), items.join(", "), fence(1, ")"))
            }
            ("mtable", rows) => format!("\\begin{{matrix}}{}\\end{{matrix}}", rows.join("\\\\ ")),
            ("mtr", cells) => cells.join(" & "),
            _ => all,
        }
    }
}

pub(super) fn escaped(text: &str) -> String {
    let pieces = text
        .chars()
        .flat_map(|sign| "{}%&#$".contains(sign).then_some('\\').into_iter().chain([sign]));
    pieces.collect()
}
