//! Questions, templates and banks.

mod answer;
mod brackets;
pub(crate) mod export;
mod figure;
mod format;
pub(crate) mod import;
mod parameter;
mod posed;
mod question;
pub(crate) mod text;
mod wording;

pub(crate) use answer::{Answer, Choice};
pub(crate) use figure::{Figure, PictureData, PosedFigure};
pub(crate) use format::{Bank, Skill, fresh_id};
pub(crate) use parameter::{Parameter, Parameters};
pub(crate) use posed::{Key, Origin, Posed, PosedChoice, PosedMistake, Response, TypedKey};
pub(crate) use question::{Level, Mistake, Order, Question};
pub(crate) use wording::Wording;
