//! A student's view as the page gets it: typeset, and in words. `assets/room/types.d.ts` mirrors it.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

use super::Shared;
use super::typeset::Rich;
use crate::bank::{Expects, Shown, plain_text};
use crate::draw::{choice_letter, described, is_large};
use crate::duel::Seat;
use crate::gate::{Aim, OwnRound, OwnStage, Purpose, Solution};
use crate::lesson::{CardNotice, Countdown, StudentView, TableGame};
use crate::locale::{Language, Worded, tr};
use crate::math::{Kind, Retype};
use crate::school::{ChallengeId, Verdict};

#[derive(Default, Serialize)]
pub(super) struct State {
    round: Option<ChallengeId>,
    open: bool,
    stage: Stage,
    name: String,
    team: Option<Team>,
    /// What the question is asked for.
    occasion: Option<String>,
    /// The cards that act on the question.
    cards: Vec<CardNotice>,
    /// What hangs on the answer, where a card has a say in it.
    stake: Option<String>,
    question: Option<Question>,
    given: Option<Rich>,
    clock: Option<Clock>,
    hint: Option<Rich>,
    news: Option<News>,
    right_answer: Option<Rich>,
    solution: Option<Rich>,
    /// The solution again, line by line.
    steps: Vec<Rich>,
    table: Option<Table>,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    #[default]
    Waiting,
    Absent,
    Asked,
    HandedIn,
    Closed,
    Marked,
}

#[derive(Serialize)]
struct Team {
    name: String,
    seat: usize,
}

#[derive(Serialize)]
struct Question {
    text: String,
    prompt: Rich,
    figure: Option<Figure>,
    #[serde(flatten)]
    form: Form,
}

#[derive(Serialize)]
pub(super) struct Figure {
    pub(super) url: String,
    spoken: String,
    /// It would be unreadable at the usual height.
    large: bool,
}

#[derive(Serialize)]
#[serde(tag = "form", rename_all = "lowercase")]
enum Form {
    Typed { kind: Kind, advice: String, demands: Vec<String>, letters: Vec<char> },
    One { choices: Vec<Choice> },
    Several { choices: Vec<Choice> },
}

#[derive(Serialize)]
struct Choice {
    letter: String,
    text: String,
    body: Rich,
}

#[derive(Serialize)]
struct Clock {
    left_ms: u128,
    running: bool,
}

/// The headline, once there is nothing to answer.
#[derive(Serialize)]
struct News {
    tone: Tone,
    title: String,
    note: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Tone {
    Right,
    Wrong,
    Void,
    Unanswered,
    Kept,
    Called,
    Plain,
}

#[derive(Serialize)]
struct Table {
    title: String,
    players: [Player; 2],
    is_over: bool,
}

#[derive(Serialize)]
struct Player {
    name: String,
    life: u32,
    seat: usize,
    is_own: bool,
}

struct Writer<'a> {
    room: &'a Shared,
    view: &'a StudentView,
    language: Language,
}

pub(super) fn of(room: &Shared, name: &str, view: Option<&StudentView>) -> State {
    let state = view.map(|view| Writer { room, view, language: room.language }.state());
    State { name: name.to_owned(), ..state.unwrap_or_default() }
}

impl Writer<'_> {
    fn state(&self) -> State {
        let view = self.view;
        let Some(seat) = view.seat else {
            let stage = if view.teams.is_some() { Stage::Absent } else { Stage::Waiting };
            return State { stage, ..State::default() };
        };
        let team = view.teams.as_ref().map(|teams| teams[seat].name.clone());
        let table = view.table.as_ref().map(|game| self.table(game, seat));
        let name = team.or_else(|| table.as_ref().map(|table| table.title.clone()));
        let team = name.map(|name| Team { name, seat: seat as usize });
        State { team, table, ..view.round.as_ref().map(|it| self.round(it)).unwrap_or_default() }
    }

    fn round(&self, round: &OwnRound) -> State {
        let (language, question) = (self.language, &round.question);
        let rich = |text: &str| self.room.typesetter.text(text, question.language);
        let news = |tone, title, note| {
            Some(News { tone, title: tr!(language, title), note: Some(tr!(language, note)) })
        };
        let state = State {
            round: Some(round.id),
            stage: Stage::Closed,
            occasion: self.view.purpose.map(|purpose| self.occasion(purpose)),
            cards: self.view.acting.clone(),
            stake: self.stake(),
            question: Some(self.question(round)),
            given: round
                .given
                .as_deref()
                .filter(|it| !it.is_empty())
                .map(|it| self.given(question, it)),
            ..State::default()
        };
        match &round.stage {
            OwnStage::Open(hint) => {
                let (stage, news) = match round.given {
                    None => (Stage::Asked, None),
                    Some(_) => (
                        Stage::HandedIn,
                        news(Tone::Kept, "room-handed-in", "room-handed-in-advice"),
                    ),
                };
                let clock = self.view.time.map(|time| Clock {
                    left_ms: time.left(self.room.host.now()).as_millis(),
                    running: matches!(time, Countdown::Until(_)),
                });
                State { open: true, stage, news, clock, hint: hint.as_deref().map(rich), ..state }
            }
            OwnStage::Closed { is_drawn: true } => {
                State { news: news(Tone::Called, "room-drawn", "room-drawn-advice"), ..state }
            }
            OwnStage::Closed { is_drawn: false } => {
                State { news: news(Tone::Plain, "room-closed", "room-look-up"), ..state }
            }
            OwnStage::Discussing => {
                State { news: news(Tone::Plain, "room-discuss", "room-discuss-advice"), ..state }
            }
            OwnStage::Marked { verdict, hint, has_decided, solution } => {
                let posed = Solution::posed(solution);
                State {
                    stage: Stage::Marked,
                    news: Some(self.verdict(*verdict, *has_decided)),
                    hint: hint.as_deref().filter(|_| *verdict == Some(Verdict::Wrong)).map(rich),
                    right_answer: posed.map(|posed| rich(&posed.right_answer())),
                    solution: posed
                        .filter(|it| !it.solution.is_empty())
                        .map(|it| rich(&it.solution)),
                    steps: posed.into_iter().flat_map(|it| it.steps()).map(rich).collect(),
                    ..state
                }
            }
        }
    }

    fn occasion(&self, purpose: Purpose) -> String {
        let language = self.language;
        match purpose {
            Purpose::Attack(attack) if self.view.table.is_some() => match attack.aim {
                Aim::Monster => tr!(language, "gate-stake-monster"),
                Aim::Direct => tr!(language, "gate-stake-direct", life = attack.stake()),
            },
            Purpose::Attack(_) if self.view.is_attacking => tr!(language, "room-you-attack"),
            Purpose::Attack(_) => tr!(language, "room-you-defend"),
            Purpose::Card(_) if self.view.is_attacking => tr!(language, "acting-asks-you"),
            Purpose::Card(_) => tr!(language, "acting-asks-others"),
            Purpose::WarmUp => tr!(language, "room-warm-up"),
            Purpose::SecondTry => tr!(language, "room-second-try"),
            Purpose::ExitTicket => tr!(language, "print-exit-ticket"),
        }
    }

    fn stake(&self) -> Option<String> {
        let (view, language) = (self.view, self.language);
        let attack =
            view.purpose?.attack().filter(|_| view.is_attacking && !view.acting.is_empty())?;
        let cost = match attack.aim {
            Aim::Monster => tr!(language, "gate-stake-monster"),
            Aim::Direct => tr!(language, "gate-stake-direct", life = attack.stake()),
        };
        Some(format!("{} · {cost}", tr!(language, "gate-atk", atk = attack.atk)))
    }

    fn verdict(&self, verdict: Option<Verdict>, has_decided: bool) -> News {
        let language = self.language;
        let (tone, title) = match verdict {
            Some(Verdict::Right) => (Tone::Right, tr!(language, "gate-right")),
            Some(Verdict::Wrong) => (Tone::Wrong, tr!(language, "gate-wrong")),
            Some(Verdict::Void) => (Tone::Void, tr!(language, "gate-void")),
            None => (Tone::Unanswered, tr!(language, "room-unanswered")),
        };
        let attack = self.view.purpose.and_then(Purpose::attack).filter(|_| has_decided);
        let note = attack.and_then(|attack| match (verdict?, &self.view.table, attack.aim) {
            (Verdict::Right, None, _) if self.view.needs_second => {
                Some(tr!(language, "acting-now-second"))
            }
            (Verdict::Right, None, _) => Some(tr!(language, "room-you-decided")),
            // The class is not told whose wrong answer it was, and a neighbour may look (E3).
            (_, None, _) => None,
            (Verdict::Right | Verdict::Void, ..) => Some(tr!(language, "gate-goes-through")),
            (Verdict::Wrong, _, Aim::Monster) => Some(tr!(language, "gate-no-battle")),
            (Verdict::Wrong, Some(game), Aim::Direct) => {
                let name = &game.players[self.view.seat?].name;
                Some(tr!(language, "gate-penalty", name = name, life = attack.stake()))
            }
        });
        News { tone, title, note }
    }

    fn question(&self, round: &OwnRound) -> Question {
        let question = &round.question;
        let rich = |text: &str| self.room.typesetter.text(text, question.language);
        let prompt = rich(&question.prompt);
        let choice = |(index, text): (usize, &String)| Choice {
            letter: choice_letter(index),
            text: plain_text(text),
            body: rich(text),
        };
        let choices = question.choices().iter().enumerate().map(choice).collect();
        let form = match &question.expects {
            Expects::Typed(blank) => Form::Typed {
                kind: blank.kind,
                advice: match blank.kind {
                    Kind::Text => tr!(self.language, "pad-text-hint"),
                    kind => Retype::NotOfKind(kind).words(self.language),
                },
                demands: blank.demands.clone(),
                letters: prompt.letters(),
            },
            Expects::One(_) | Expects::Truth => Form::One { choices },
            Expects::Several(_) => Form::Several { choices },
        };
        Question { text: plain_text(&question.prompt), prompt, figure: Figure::of(round), form }
    }

    /// As it was read. A student's own words are never taken for an author's markup.
    fn given(&self, question: &Shown, given: &str) -> Rich {
        let language = question.language;
        let set = match &question.expects {
            Expects::Typed(blank) if blank.kind == Kind::Text => None,
            Expects::Typed(_) => {
                question.preview(given).ok().and_then(|it| Rich::maths(&it, language))
            }
            _ => (question.choices().iter().find(|choice| plain_text(choice) == given))
                .map(|choice| self.room.typesetter.text(choice, language)),
        };
        set.unwrap_or_else(|| Rich::words(given))
    }

    fn table(&self, game: &TableGame, own: Seat) -> Table {
        let player = |seat: Seat| Player {
            name: game.players[seat].name.clone(),
            life: game.life[seat],
            seat: seat as usize,
            is_own: seat == own,
        };
        let title = tr!(self.language, "tables-table", number = game.number);
        Table { title, players: Seat::BOTH.map(player), is_over: game.is_over() }
    }
}

impl Figure {
    /// Its address changes with it, so that a browser may keep it.
    pub(super) fn of(OwnRound { id, question, .. }: &OwnRound) -> Option<Self> {
        let figure = question.figure.as_ref()?;
        let (spoken, large) = (described(figure, question.language), is_large(figure));
        let mut fingerprint = DefaultHasher::new();
        (id, &question.prompt, &spoken).hash(&mut fingerprint);
        Some(Self { url: format!("/api/figure?{:x}", fingerprint.finish()), spoken, large })
    }
}
