//! What a page holds and does not show, and the second copy of a formula that was pasted from one.

const WITHOUT_END: [&str; 6] = ["img", "br", "hr", "input", "source", "embed"];
const TYPESETTERS: [&str; 4] = ["katex", "MathJax", "mjx", "mwe-math"];

/// An element whose content is passed over.
pub(super) struct Unseen {
    name: String,
    /// How many of its name are open.
    depth: usize,
}

impl Unseen {
    pub(super) fn new(name: &str) -> Option<Self> {
        (!WITHOUT_END.contains(&name)).then(|| Self { name: name.to_owned(), depth: 1 })
    }

    pub(super) fn start(&mut self, name: &str) {
        self.depth += usize::from(name == self.name);
    }

    /// Says whether that was its own end.
    pub(super) fn end(&mut self, name: &str) -> bool {
        self.depth -= usize::from(name == self.name);
        self.depth == 0
    }
}

pub(super) fn is_unseen(name: &str, attribute: &impl Fn(&str) -> Option<String>) -> bool {
    let [class, style, aria] =
        ["class", "style", "aria-hidden"].map(|it| attribute(it).unwrap_or_default());
    let is_typeset = name == "nobr"
        || name.starts_with("mjx-")
        || TYPESETTERS.iter().any(|it| class.contains(it));
    let is_hidden =
        matches!(name, "span" | "div") && style.replace(' ', "").contains("display:none");
    // Typesetters hide the source that we read, and mark their own drawing as a copy.
    class == "MathJax_Preview" || if is_typeset { aria == "true" } else { is_hidden }
}
