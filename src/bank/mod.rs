//! Questions, templates and banks. `docs/questions.md` is the reference.
//!
//! The `Library` holds banks, a `Selection` ticks some, and the `Dealer` picks a `Question`.
//! `template` fills its numbers in, which gives a `Posed` that judges answers by itself.

mod answer;
mod blemish;
mod brackets;
mod built_in;
mod dealer;
pub(crate) mod export;
mod fault;
pub(crate) mod figure;
mod format;
mod four_choices;
pub(crate) mod import;
mod judge;
mod key_style;
mod latex;
mod layout;
mod leeway;
mod library;
pub(crate) mod lint;
mod parameter;
mod plain;
mod posed;
mod question;
mod runs;
mod selection;
mod shown;
mod skill;
mod steps;
mod syllabus;
mod template;
pub(crate) mod text;
mod unit_words;
mod wish;
mod wording;
mod wrong_answer;

pub(crate) use answer::{Answer, Choice};
pub(crate) use brackets::split_outside_brackets;
pub(crate) use built_in::built_in_sources;
#[cfg(test)]
pub(crate) use built_in::parsed_built_in_banks;
pub(crate) use dealer::Dealer;
pub(crate) use fault::{BankFault, Cause, Fault, Field};
pub(crate) use figure::{Figure, PictureData, PosedFigure};
pub(crate) use format::{Bank, fresh_id};
pub(crate) use four_choices::NoChoices;
pub(crate) use judge::Judgement;
pub(crate) use library::Library;
pub(crate) use parameter::{Parameter, Parameters};
pub(crate) use plain::plain_text;
pub(crate) use posed::{Key, Origin, Posed, PosedChoice, PosedMistake, Response, TypedKey};
pub(crate) use question::{Exception, Level, Mistake, Order, Question};
pub(crate) use selection::{QuestionRef, Selection};
pub(crate) use shown::{Blank, Expects, Shown, demands};
pub(crate) use skill::{Skill, SkillId};
pub(crate) use syllabus::{Country, Exam, SchoolYear};
pub(crate) use template::{Drawn, Template};
pub(crate) use wish::Wish;
pub(crate) use wording::Wording;
