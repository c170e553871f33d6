//! A lesson as text, and back again from any version that was ever saved.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Result, Value, json};

use super::journal::Journal;
use super::{Game, Lesson, Stand, Supplies};
use crate::cards::Catalogue;
use crate::duel::PerSeat;
use crate::gate::Gate;
use crate::locale::tr;
use crate::school::DuelId;

/// A finished duel, to be shown step by step.
pub(crate) struct Replay {
    pub(crate) names: PerSeat<String>,
    pub(crate) cards: Arc<Catalogue>,
    pub(crate) journal: Journal,
}

pub(crate) struct Snapshot {
    pub(crate) duel: DuelId,
    pub(crate) title: String,
    pub(crate) is_over: bool,
    pub(crate) text: String,
    /// How many of the steps that were saved before still hold: all, unless some were undone.
    pub(crate) steps_kept: usize,
    pub(crate) new_steps: Vec<String>,
}

impl Lesson {
    pub(crate) const VERSION: u32 = 2;

    pub(crate) fn duel_id(&self) -> DuelId {
        self.save
    }

    /// Its steps count as saved from now on.
    pub(crate) fn take_snapshot(&mut self) -> Result<Snapshot> {
        let (steps_kept, steps) = self.contest().map(|it| it.journal.unsaved()).unwrap_or_default();
        let new_steps = steps.iter().map(serde_json::to_string).collect::<Result<_>>()?;
        let (title, is_over) = match &self.game {
            Game::AtTables(_) => (tr!(self.moment.language, "title-tables"), false),
            Game::OnScreen(contest) => {
                (contest.names().0.join(" × "), contest.stand == Stand::Over)
            }
        };
        self.contest_mut().into_iter().for_each(|contest| contest.journal.mark_saved());
        let text = serde_json::to_string(self)?;
        Ok(Snapshot { duel: self.save, title, is_over, text, steps_kept, new_steps })
    }

    /// It needs `resume` before it takes commands.
    pub(crate) fn read(
        version: u32,
        text: &str,
        steps: &[String],
        saved: Timestamp,
    ) -> Result<Self> {
        let mut lesson: Self = match version {
            1 => serde_json::from_str(
                &from_version_1(serde_json::from_str(text)?, saved)?.to_string(),
            )?,
            _ => serde_json::from_str(text)?,
        };
        if let Some(contest) = lesson.contest_mut() {
            let steps = steps.iter().map(|step| serde_json::from_str(step));
            contest.journal = Journal::resumed(steps.collect::<Result<_>>()?);
        }
        Ok(lesson)
    }

    pub(crate) fn resume(&mut self, supplies: Supplies) {
        self.clock.resume(&self.plan, supplies.now);
        self.moment = Supplies { library: self.game.share_of(supplies.library), ..supplies }.into();
    }

    /// To give each back what the log holds of it.
    pub(crate) fn gates_mut(&mut self) -> impl Iterator<Item = &mut Gate> {
        self.posts.iter_mut().map(|post| &mut post.gate)
    }

    pub(crate) fn into_replay(self) -> Option<Replay> {
        let Game::OnScreen(contest) = self.game else { return None };
        let names = PerSeat(contest.names().0.map(str::to_owned));
        Some(Replay { names, cards: Arc::clone(contest.duel.cards()), journal: contest.journal })
    }
}

/// Version 1 had one gate, one attack for all tables, and a bell that a pause held back.
fn from_version_1(mut lesson: Value, saved: Timestamp) -> Result<Value> {
    let at = |lesson: &Value, path: &str| lesson.pointer(path).cloned().unwrap_or_default();
    let set = |value: &mut Value, path: &str, name: &str, new: Value| {
        value
            .pointer_mut(path)
            .and_then(Value::as_object_mut)
            .map(|it| it.insert(name.to_owned(), new));
    };
    let until_bell: Option<Duration> = serde_json::from_value(at(&lesson, "/clock/until_bell"))?;
    set(
        &mut lesson,
        "/clock",
        "bell",
        json!(until_bell.and_then(|left| saved.checked_add(left).ok())),
    );

    let attack = at(&lesson, "/game/AtTables/last_attack");
    let table = at(&attack, "/by/table");
    let games = lesson.pointer_mut("/game/AtTables/games").and_then(Value::as_array_mut);
    for game in games.into_iter().flatten().filter(|game| game["number"] == table) {
        set(game, "", "last_attack", attack.clone());
    }

    let open = [("/gate", "Computer"), ("/last_gate", "Closed")]
        .map(|(path, site)| (at(&lesson, path), site));
    let is_at_tables = lesson.pointer("/game/AtTables").is_some();
    let found =
        open.into_iter().find(|(gate, _)| gate.is_object() && !(is_at_tables && attack.is_null()));
    let seconds: Option<u64> = serde_json::from_value(at(&lesson, "/plan/question_seconds"))?;
    let post = found.map(|(mut gate, site)| {
        let seat = match at(&lesson, "/game/OnScreen/lineup/sides/0") == gate["attackers"] {
            _ if is_at_tables => at(&attack, "/by/seat"),
            true => json!(crate::duel::Seat::A),
            false => json!(crate::duel::Seat::B),
        };
        let is_spoken = [
            "/stage/Working/Spoken",
            "/stage/Answering/0/Spoken",
            "/stage/Missed/0/Spoken",
            "/stage/Rebound/0/Spoken",
        ]
        .iter()
        .any(|path| gate.pointer(path).is_some());
        let time = seconds.filter(|_| !is_spoken).map(Duration::from_secs);
        let purpose = json!({ "Attack": gate["attack"] });
        for (name, value) in
            [("purpose", purpose), ("seat", seat), ("round", json!({ "time": time }))]
        {
            set(&mut gate, "", name, value);
        }
        json!({ "gate": gate, "table": table, "site": site })
    });
    set(&mut lesson, "", "posts", json!(Vec::from_iter(post)));
    Ok(lesson)
}
