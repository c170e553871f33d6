//! Card faces, card art, figures and typeset maths, as shapes for screen and paper alike.

pub(crate) mod art;
mod colour;
mod drawing;
mod face;
mod figure;
mod flow;
pub(crate) mod fonts;
mod formula;
mod markup;
mod paragraph;
mod question;
mod raster;
mod shaping;
mod speech;
mod steps;
mod style;
mod svg;
mod table;

pub(crate) use colour::{Colour, Finish, Inks, Paint, Pen};
pub(crate) use drawing::{Drawing, Shape, arrowhead, polygon, polyline};
pub(crate) use face::{CARD_SIZE, Face, NIGHT, Skin, Stats};
pub(crate) use figure::{
    Lettering, PHONE_LETTERS, crowded_label, described, figure, figure_png, is_large, phone_room,
    png_file,
};
pub(crate) use flow::{Flowing, flow, flow_maths};
pub(crate) use paragraph::{label, largest_within, maths, title_within, typeset, words};
pub(crate) use question::{Space, Statement, choice_letter, prompt_within, question, question_in};
pub(crate) use raster::rasterise;
pub(crate) use speech::{spoken, spoken_maths};
pub(crate) use steps::{numbered_steps, steps};
pub(crate) use style::{Align, Style};
pub(crate) use svg::svg;
pub(crate) use table::{Cells, Table};
