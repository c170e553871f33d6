//! The campaign's made-up characters, as `assets/season/cast.ron` holds them.

use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;

use super::recipe::Recipe;
use crate::cards::art::Art;
use crate::draw::art::portrait::Figure;
use crate::files::ron_file;
use crate::lesson::Foe;
use crate::locale::Translated;

pub(crate) static CAST: LazyLock<Cast> = LazyLock::new(|| {
    ron_file::parse(Path::new("cast.ron"), include_str!("../../assets/season/cast.ron"))
        .expect("the built-in cast is well formed")
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cast {
    /// Each has the id of a built-in topic.
    pub(crate) opponents: Vec<Character>,
    /// For the teacher's own topics. Their greeting names `{topic}`.
    pub(crate) stand_ins: Vec<Character>,
    pub(crate) sparring_partner: Character,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Character {
    pub(crate) id: String,
    pub(crate) name: Translated,
    pub(crate) art: Art,
    pub(crate) figure: Figure,
    pub(crate) deck: Recipe,
    /// Its plan rests on responses or Fusions, which the gentle computer hardly makes.
    #[serde(default)]
    pub(crate) is_cunning: bool,
    pub(crate) plan: Translated,
    pub(crate) greeting: Translated,
    pub(crate) on_winning: Translated,
    pub(crate) on_losing: Translated,
}

impl Character {
    /// A teacher's own topic keeps its stand-in, on every computer.
    pub(crate) fn of(foe: &Foe) -> &'static Self {
        let Foe::Topic(topic) = foe else { return &CAST.sparring_partner };
        CAST.opponents.iter().find(|it| it.id == *topic).unwrap_or_else(|| {
            &CAST.stand_ins[topic.bytes().map(usize::from).sum::<usize>() % CAST.stand_ins.len()]
        })
    }
}
