//! The controls that every screen is built from. All have names, and work by keyboard and touch.

mod button;
mod choice;
mod dialog;
mod field;
mod focus;
mod layout;
mod list;
mod notice;
mod switch;
pub(crate) mod text;
mod toast;

pub(crate) use button::Button;
pub(crate) use choice::{dropdown, segmented, stepper, tabs, worded};
pub(crate) use dialog::{Confirmation, Dialog, confirm};
pub(crate) use field::{Field, submitted};
pub(crate) use focus::focus_if_free;
pub(crate) use layout::{
    actions, column, footer, has_room_for_two, labelled, page, panel, rest_of_row, scroll, section,
    side_by_side, two_columns,
};
pub(crate) use list::ListRow;
pub(crate) use notice::{badge, banner, empty_state, meter, moving_meter};
pub(crate) use switch::{Tick, checkbox, tick_box, toggle};
pub(crate) use toast::Toasts;
