//! Card faces, card art, figures and typeset maths, as shapes for screen and paper alike.

pub(crate) mod art;
mod colour;
mod drawing;
mod face;
pub(crate) mod fonts;
mod formula;
mod paragraph;
mod raster;
mod speech;
mod style;
mod table;

pub(crate) use colour::{Colour, Finish, Inks, Paint, Pen};
pub(crate) use drawing::{Drawing, Shape, arrowhead, polygon, polyline};
pub(crate) use face::{CARD_SIZE, Face, NIGHT, Stats};
pub(crate) use paragraph::{label, largest_within, maths, title_within, typeset, words};
pub(crate) use raster::rasterise;
pub(crate) use speech::{spoken, spoken_maths};
pub(crate) use style::{Align, Style};
pub(crate) use table::{Cells, Table};
