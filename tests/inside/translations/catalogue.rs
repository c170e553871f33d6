//! The Fluent files of one language: which texts they hold, and which arguments each takes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::files::files_in;
use crate::locale::Language;
use crate::tests::project_path;

pub(super) type Names = BTreeSet<String>;

/// Each text under its id: `message` or `message.attribute`.
#[derive(Default)]
pub(super) struct Catalogue(BTreeMap<String, Text>);

#[derive(Default, Clone)]
pub(super) struct Text {
    /// The arguments that stand in the words.
    pub(super) shown: Names,
    /// Those, and the ones that only choose a plural or a gender.
    pub(super) needed: Names,
    quoted: Names,
}

impl Catalogue {
    pub(super) fn of(language: Language) -> Self {
        let mut catalogue = Self::default();
        let folder = project_path("assets/locales").join(language.tag());
        for file in files_in(&folder, "ftl").unwrap() {
            catalogue.read(&fs::read_to_string(&file).unwrap());
        }
        catalogue
    }

    pub(super) fn read(&mut self, source: &str) {
        let resource = fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{errors:?} in {source:.200}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.into_iter();
            let attributes = attributes.map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in attributes.chain(message.value.map(|it| (id.to_owned(), it))) {
                let mut text = Text::default();
                text.read(&pattern);
                assert!(self.0.insert(id.clone(), text).is_none(), "{id} twice");
            }
        }
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// With the arguments of the texts that it quotes.
    pub(super) fn text(&self, id: &str) -> Option<Text> {
        let mut text = self.0.get(id)?.clone();
        for quoted in &self.0[id].quoted {
            let part = self.text(quoted).unwrap_or_else(|| panic!("{id} quotes missing {quoted}"));
            text.shown.extend(part.shown);
            text.needed.extend(part.needed);
        }
        Some(text)
    }

    pub(super) fn is_quoted(&self, id: &str) -> bool {
        self.0.values().any(|text| text.quoted.contains(id))
    }
}

impl Text {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_placeable(expression);
            }
        }
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                let mut choosing = Self::default();
                choosing.read_inline(selector);
                self.needed.extend(choosing.needed);
                variants.iter().for_each(|variant| self.read(&variant.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.shown.insert(id.name.to_owned());
                self.needed.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.quoted.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            InlineExpression::Placeable { expression } => self.read_placeable(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::FunctionReference { id, .. }
            | InlineExpression::TermReference { id, .. } => {
                panic!("{}: the messages use no functions and no terms", id.name)
            }
        }
    }
}
