//! Reads the parts of a Moodle XML element, wherever the program that wrote it put them.

use roxmltree::Node;

use crate::bank::import::markup::{Files, Markup, Rich};
use crate::sheet::text::clean;

#[derive(Clone, Copy)]
pub(super) struct Element<'a, 'input>(pub(super) Node<'a, 'input>);

impl<'a, 'input> Element<'a, 'input> {
    pub(super) fn children(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.0.children().filter(move |child| child.has_tag_name(name)).map(Self)
    }

    fn child(self, name: &'static str) -> Option<Self> {
        self.children(name).next()
    }

    pub(super) fn attribute(self, name: &str) -> &'a str {
        self.0.attribute(name).unwrap_or_default().trim()
    }

    pub(super) fn comments(self) -> impl Iterator<Item = &'a str> {
        self.0.children().filter(Node::is_comment).filter_map(|comment| comment.text())
    }

    /// The source from its first element to its last, which is all that Moodle reads of it.
    pub(super) fn source_after_comment(self) -> String {
        let (first, last) = (self.0.first_element_child(), self.0.last_element_child());
        let range =
            first.zip(last).map_or(0..0, |(first, last)| first.range().start..last.range().end);
        format!("{} {}", self.attribute("type"), &self.0.document().input_text()[range])
    }

    /// Of its `text` element, or else its own.
    pub(super) fn text(self) -> String {
        let Some(Self(text)) = self.child("text") else { return own_text(self.0) };
        // Some programs write their HTML straight into the XML.
        let source = |child: Node| match child.text() {
            Some(words) if child.is_text() => words.to_owned(),
            _ => text.document().input_text()[child.range()].to_owned(),
        };
        clean(text.children().map(source).collect::<String>().trim())
    }

    /// The text of this child.
    pub(super) fn value(self, name: &'static str) -> String {
        self.child(name).map(Self::text).unwrap_or_default()
    }

    pub(super) fn flag(self, name: &'static str) -> Option<bool> {
        match self.value(name).to_lowercase().as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }

    /// That of a question's text, which its choices have unless they name their own.
    pub(super) fn markup(self) -> Markup {
        self.child("questiontext")
            .and_then(|text| Markup::named(text.attribute("format")))
            .unwrap_or(Markup::Auto)
    }

    pub(super) fn own_rich(self, usual: Markup) -> Rich {
        let markup = Markup::named(self.attribute("format")).unwrap_or(usual);
        let text = self.text();
        // Programs that call a choice plain often fill it with HTML all the same.
        let is_mislabelled =
            markup == Markup::Plain && self.0.has_tag_name("answer") && text.contains("</");
        let markup = if is_mislabelled { Markup::Auto } else { markup };
        Rich::read(&text, markup, &self.files())
    }

    pub(super) fn rich(self, name: &'static str) -> Rich {
        self.child(name).map(|child| child.own_rich(Markup::Auto)).unwrap_or_default()
    }

    /// Another text, read as the question's own would be.
    pub(super) fn as_prompt(self, source: &str) -> Rich {
        let files = self.child("questiontext").map(Self::files).unwrap_or_default();
        Rich::read(source, self.markup(), &files)
    }

    pub(super) fn prompt(self) -> Rich {
        let mut prompt = self.rich("questiontext");
        // Before Moodle 2, a question had one picture beside its text.
        let name = self.value("image");
        if !name.is_empty() {
            let data = self.value("image_base64");
            let mut files = Files::default();
            if !data.is_empty() {
                files.add_base64(name.rsplit('/').next().unwrap_or(&name), &data);
            }
            prompt.add_picture(&name, &files);
        }
        prompt
    }

    fn files(self) -> Files<'a> {
        let mut files = Files::default();
        for file in self.children("file") {
            files.add_base64(file.attribute("name"), file.0.text().unwrap_or_default());
        }
        files
    }
}

fn own_text(node: Node) -> String {
    clean(
        node.children()
            .filter(Node::is_text)
            .filter_map(|text| text.text())
            .collect::<String>()
            .trim(),
    )
}
