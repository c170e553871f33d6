//! The languages hold the same texts with the same arguments, and the source asks for just those.

mod catalogue;
mod source;

use std::path::Path;

use catalogue::{Catalogue, Names};
use source::{File, Source};

use crate::locale::Language;

struct Translations {
    languages: Vec<(Language, Catalogue)>,
    source: Source,
}

impl Translations {
    /// What the program can ask for. A language may have further texts, as parts of its own.
    fn common_ids(&self) -> Names {
        let ids = self.languages.iter().flat_map(|(_, catalogue)| catalogue.ids());
        ids.filter(|id| self.source.names(id)).cloned().collect()
    }

    /// In any language, since one may need a gender that another does not.
    fn arguments(&self, id: &str) -> Names {
        let texts = self.languages.iter().filter_map(|(_, catalogue)| catalogue.text(id));
        texts.flat_map(|text| text.needed).collect()
    }

    fn faults(&self) -> Vec<String> {
        [self.unmatched(), self.unused(), self.wrong_calls(), self.unserved()].concat()
    }

    fn unmatched(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for id in self.common_ids() {
            let mut first = None;
            for (language, catalogue) in &self.languages {
                match catalogue.text(&id).map(|text| text.shown) {
                    None => faults.push(format!("{language:?} lacks {id}")),
                    Some(shown) if *first.get_or_insert(shown.clone()) != shown => {
                        faults.push(format!("{id} shows {shown:?} in {language:?}, unlike before"));
                    }
                    Some(_) => {}
                }
            }
        }
        faults
    }

    fn unused(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (language, catalogue) in &self.languages {
            let is_used = |id: &str| self.source.names(id) || catalogue.is_quoted(id);
            let unused = catalogue.ids().filter(|id| !is_used(id));
            faults.extend(unused.map(|id| format!("{id} in {language:?} is never used")));
        }
        faults
    }

    fn wrong_calls(&self) -> Vec<String> {
        let (ids, mut faults) = (self.common_ids(), Vec::new());
        for call in self.source.files.iter().flat_map(|file| &file.calls) {
            let Some(id) = &call.id else { continue };
            let (given, needed) = (&call.arguments, self.arguments(id));
            if !ids.contains(id) {
                faults.push(format!("there is no {id}"));
            } else if *given != needed {
                faults.push(format!("{id} takes {needed:?}, and is given {given:?}"));
            }
        }
        faults
    }

    /// Which call a computed id reaches cannot be read off the source, so this asks only for one
    /// near the id that would serve it. Each text that a test shows is checked in full as it runs.
    fn unserved(&self) -> Vec<String> {
        let files = &self.source.files;
        let is_served = |id: &String| {
            let (needed, message) = (self.arguments(id), id.split('.').next().unwrap_or(id));
            let names_it = |it: &String| it.split('.').next() == Some(message);
            let mut homes = files.iter().filter(|file| file.strings.iter().any(names_it));
            needed.is_empty()
                || homes.any(|home| {
                    let near = files.iter().filter(|file| file.path.parent() == home.path.parent());
                    near.flat_map(|file| &file.calls)
                        .any(|call| call.id.is_none() && call.arguments.is_superset(&needed))
                })
        };
        let calls = files.iter().flat_map(|file| &file.calls);
        let called: Names = calls.filter_map(|call| call.id.clone()).collect();
        let computed = &self.common_ids() - &called;
        let unserved = computed.iter().filter(|id| !is_served(id));
        unserved.map(|id| format!("no call gives {id} its {:?}", self.arguments(id))).collect()
    }
}

#[test]
fn the_languages_and_the_source_agree_on_texts_attributes_and_arguments() {
    let languages = Language::ALL.map(|language| (language, Catalogue::of(language))).into();
    let faults = Translations { languages, source: Source::of_program() }.faults();
    assert!(faults.is_empty(), "{faults:#?}");
}

fn faults_of(english: &str, german: &str, code: &str) -> Vec<String> {
    let read = |(language, text)| {
        let mut catalogue = Catalogue::default();
        catalogue.read(text);
        (language, catalogue)
    };
    let languages = [(Language::English, english), (Language::German, german)].map(read).into();
    let source = Source::new(vec![File::new(Path::new("src/a.rs"), code)], String::new());
    Translations { languages, source }.faults()
}

#[test]
fn a_language_may_have_a_grammar_of_its_own() {
    let german = "a = { a.the } { $x }\n .the = { $noun ->\n [card] die\n *[other] das\n }";
    let faults = faults_of("a = the { $x }", german, r#"tr!(l, "a", x = f(1, 2), noun = n)"#);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let (plain, with_x, with_tip) = ("a = A", "a = { $x }", "a = A\n .tip = T");
    let cases = [
        (with_tip, plain, r#"tr!(l, "a"); tr!(l, "a.tip")"#, "German lacks a.tip"),
        (with_tip, plain, r#"tr!(l, "a"); format!("{id}.tip")"#, "German lacks a.tip"),
        (plain, with_tip, r#"tr!(l, "a")"#, "a.tip in German is never used"),
        (plain, plain, r#"// tr!(l, "a")"#, "a in English is never used"),
        (plain, plain, r#"tr!(l, "a"); tr!(l, "a.tip")"#, "there is no a.tip"),
        (with_x, plain, r#"tr!(l, "a", x = 1)"#, "a shows {} in German, unlike before"),
        (with_x, with_x, r#"tr!(l, "a", y = 1)"#, r#"a takes {"x"}, and is given {"y"}"#),
        (plain, plain, r#"tr!(l, "a", y = 1)"#, r#"a takes {}, and is given {"y"}"#),
        (with_x, with_x, r#"let id = "a"; tr!(l, id, y = 1)"#, r#"no call gives a its {"x"}"#),
    ];
    for (english, german, code, fault) in cases {
        assert_eq!(faults_of(english, german, code).first().map(String::as_str), Some(fault));
    }
}
