//! The window.

mod drawn;
