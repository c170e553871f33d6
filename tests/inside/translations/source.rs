//! What the program asks of the translations: its calls of `tr!`, and the strings that may be ids.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::Names;
use crate::tests::project_path;

pub(super) struct Source {
    pub(super) files: Vec<File>,
    /// The strings of all files.
    strings: Names,
    /// The guided duel and the puzzles name attributes.
    course: String,
}

#[derive(Default)]
pub(super) struct File {
    pub(super) path: PathBuf,
    pub(super) calls: Vec<Call>,
    pub(super) strings: Names,
}

pub(super) struct Call {
    /// Nothing if it is computed.
    pub(super) id: Option<String>,
    pub(super) arguments: Names,
}

impl Source {
    pub(super) fn of_program() -> Self {
        let course = fs::read_to_string(project_path("assets/learn/course.ron")).unwrap();
        Self::new(files_under(&project_path("src")), course)
    }

    pub(super) fn new(files: Vec<File>, course: String) -> Self {
        let strings = files.iter().flat_map(|file| file.strings.clone()).collect();
        Self { files, strings, course }
    }

    /// In full, or in one of the two ways in which an attribute's id is put together.
    pub(super) fn names(&self, id: &str) -> bool {
        self.strings.contains(id)
            || id.split_once('.').is_some_and(|(message, attribute)| {
                let (before, after) = (format!("{message}.{{"), format!("}}.{attribute}"));
                let is_listed = self.strings.contains(attribute)
                    || self.course.contains(&format!("\"{attribute}\""));
                is_listed && self.strings.iter().any(|it| it.starts_with(&before))
                    || self.strings.contains(message)
                        && self.strings.iter().any(|it| it.ends_with(&after))
            })
    }
}

fn files_under(path: &Path) -> Vec<File> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        vec![File::new(path, &fs::read_to_string(path).unwrap())]
    } else {
        Vec::new()
    }
}

impl File {
    pub(super) fn new(path: &Path, code: &str) -> Self {
        let mut file = Self { path: path.to_owned(), ..Self::default() };
        file.read(code.parse().unwrap());
        file
    }

    fn read(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            self.strings.extend(string(token));
            let TokenTree::Group(group) = token else { continue };
            if matches!(&tokens[..at], [.., TokenTree::Ident(name), bang] if name == "tr" && is(bang, '!'))
            {
                self.calls.push(Call::new(group.stream()));
            }
            self.read(group.stream());
        }
    }
}

impl Call {
    fn new(tokens: TokenStream) -> Self {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut parts = tokens.split(|token| is(token, ',')).skip(1);
        let id = match parts.next() {
            Some([only]) => string(only),
            _ => None,
        };
        let name = |part: &[TokenTree]| match part {
            [TokenTree::Ident(name), equals, ..] if is(equals, '=') => Some(name.to_string()),
            _ => None,
        };
        Self { id, arguments: parts.filter_map(name).collect() }
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}
