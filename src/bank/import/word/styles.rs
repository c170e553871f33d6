//! What a paragraph or a run takes from its style.

use std::collections::HashMap;

use roxmltree::{Document, Node};

use super::node::WordNode;

/// Styles may be based on each other in a circle.
const MOST_ANCESTORS: usize = 12;

pub(super) struct Styles<'a>(HashMap<&'a str, Node<'a, 'a>>);

impl<'a> Styles<'a> {
    pub(super) fn of(part: &'a Document) -> Self {
        let styles = part.root_element().children();
        Self(styles.filter_map(|style| Some((style.get("styleId")?, style))).collect())
    }

    /// The style, then the one that it is based on, and so on.
    pub(super) fn line(&self, id: Option<&str>) -> impl Iterator<Item = Node<'a, 'a>> {
        let first = id.and_then(|id| self.0.get(id).copied());
        std::iter::successors(first, |style| self.0.get(style.value("basedOn")?).copied())
            .take(MOST_ANCESTORS)
    }

    /// An element's own `pPr` or `rPr`, then those of its styles.
    pub(super) fn properties(
        &self,
        element: Node<'a, 'a>,
        name: &str,
        style: &str,
    ) -> Vec<Node<'a, 'a>> {
        let own = element.child(name);
        let inherited =
            self.line(own.and_then(|own| own.value(style))).filter_map(|it| it.child(name));
        own.into_iter().chain(inherited).collect()
    }

    /// Built-in styles have English names in every language's Word.
    pub(super) fn is_heading(&self, paragraph: Node<'a, 'a>) -> bool {
        let id = paragraph.child("pPr").and_then(|own| own.value("pStyle"));
        let mut names =
            self.line(id).filter_map(|style| style.value("name")).map(str::to_lowercase);
        names.any(|name| name.starts_with("heading ") || name == "title" || name == "subtitle")
    }
}
