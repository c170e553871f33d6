//! Automatic numbering: a document stores how to count, and not the `3.` or `b)` that it shows.

use std::collections::{HashMap, HashSet};

use roxmltree::{Document, Node};

use super::node::WordNode;
use super::styles::Styles;
use super::symbols;
use crate::bank::import::numerals::Numerals;

const LEVELS: usize = 9;
const LONGEST_LABEL: usize = 100;

pub(super) struct Numbering<'a> {
    lists: HashMap<&'a str, List<'a>>,
    /// Lists with one definition count on together.
    counts: HashMap<&'a str, [Option<u32>; LEVELS]>,
    /// A list that starts afresh does so only once a level.
    restarted: HashSet<(&'a str, usize)>,
}

struct List<'a> {
    definition: &'a str,
    levels: [Option<Node<'a, 'a>>; LEVELS],
    restarts: [Option<u32>; LEVELS],
}

impl<'a> Numbering<'a> {
    pub(super) fn of(part: &'a Document, styles: &Styles<'a>) -> Self {
        let all = |name| part.root_element().children().filter(move |node| node.name() == name);
        let level_of =
            |node: Node| node.get("ilvl")?.parse::<usize>().ok().filter(|at| *at < LEVELS);
        let mut definitions = HashMap::new();
        for definition in all("abstractNum") {
            let mut levels = [None; LEVELS];
            definition
                .children()
                .filter_map(|it| Some((level_of(it)?, it)))
                .for_each(|(at, it)| levels[at] = Some(it));
            definitions.insert(
                definition.get("abstractNumId"),
                (levels, definition.value("numStyleLink")),
            );
        }
        let ids: HashMap<_, _> =
            all("num").map(|list| (list.get("numId"), list.value("abstractNumId"))).collect();
        let list = |node: Node<'a, 'a>| {
            let own = node.value("abstractNumId")?;
            let linked = styles
                .line(definitions.get(&Some(own))?.1)
                .find_map(|style| style.child("pPr")?.child("numPr")?.value("numId"));
            let definition = linked.and_then(|id| *ids.get(&Some(id))?).unwrap_or(own);
            let mut list = List {
                definition,
                levels: definitions.get(&Some(definition))?.0,
                restarts: [None; LEVELS],
            };
            for (at, change) in node.children().filter_map(|it| Some((level_of(it)?, it))) {
                list.levels[at] = change.child("lvl").or(list.levels[at]);
                list.restarts[at] = change.value("startOverride").and_then(|it| it.parse().ok());
            }
            Some((node.get("numId")?, list))
        };
        Self {
            lists: all("num").filter_map(list).collect(),
            counts: HashMap::new(),
            restarted: HashSet::new(),
        }
    }

    /// Counts a paragraph, and gives its label. `properties` are its own, then its styles'.
    pub(super) fn next(&mut self, properties: &[Node<'a, 'a>]) -> Option<String> {
        let setting = |name| properties.iter().find_map(|it| it.child("numPr")?.value(name));
        let (id, list) = self.lists.get_key_value(setting("numId")?)?;
        let style = properties.first().and_then(|it| it.value("pStyle"));
        let of_style = || {
            list.levels.iter().position(|level| {
                style.is_some() && level.and_then(|it| it.value("pStyle")) == style
            })
        };
        let at = setting("ilvl").and_then(|it| it.parse().ok()).or_else(of_style).unwrap_or(0);
        let level = (*list.levels.get(at)?)?;
        let start = |at: usize| {
            list.restarts[at].or_else(|| list.levels[at]?.value("start")?.parse().ok()).unwrap_or(1)
        };
        let counts = self.counts.entry(list.definition).or_default();
        let is_restarted = list.restarts[at].is_some() && self.restarted.insert((id, at));
        counts[at] = Some(
            counts[at].filter(|_| !is_restarted).map_or(start(at), |last| last.saturating_add(1)),
        );
        for (count, deeper) in counts.iter_mut().zip(list.levels).skip(at + 1) {
            count.take_if(|_| deeper.is_none_or(|it| it.value("lvlRestart") != Some("0")));
        }
        let mut label: String = level.value("lvlText")?.chars().take(LONGEST_LABEL).collect();
        if level.value("numFmt") == Some("bullet") {
            let font = level.child("rPr").and_then(|it| it.child("rFonts")?.get("ascii"));
            return Some(
                symbols::bullet(
                    label.chars().next().filter(|it| *it != ' ')?,
                    font.unwrap_or_default(),
                )
                .to_owned(),
            );
        }
        for (at, level) in list.levels.iter().enumerate() {
            let number = counts[at].unwrap_or(start(at));
            let written = match level.and_then(|it| it.value("numFmt")) {
                Some("lowerLetter") => Numerals::Letters.write(number),
                Some("upperLetter") => Numerals::CapitalLetters.write(number),
                Some("lowerRoman") => Numerals::Roman.write(number),
                Some("upperRoman") => Numerals::CapitalRoman.write(number),
                Some("none") => String::new(),
                _ => Numerals::Digits.write(number),
            };
            label = label.replace(&format!("%{}", at + 1), &written);
        }
        // A label with nothing after its number would look like the text's own.
        let is_open = label.ends_with(char::is_alphanumeric) && !label.contains('.');
        Some(if is_open { label + ")" } else { label })
    }
}
