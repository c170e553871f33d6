//! The teacher's classes, results and data, through the window.

mod classes;
mod grades;
mod results;
mod rounds;
mod trust;

use super::Window;
use crate::records::{Answer, Records, StudentId};
use crate::ui::Route;
use crate::ui::teacher::Tab;

/// On this tab, with a class 1B of these students and the answers that `log` gives them.
fn with_class(tab: Tab, names: &[&str], log: impl FnOnce(&[StudentId]) -> Vec<Answer>) -> Window {
    let mut window = Window::open_with(|folder| {
        let records = Records::open(folder).unwrap();
        let students = records.add_students(records.add_class("1B").unwrap(), names).unwrap();
        records.record_answers(&log(&students), None).unwrap();
    });
    window.go(Route::Teacher(tab));
    window
}
