//! The class's attendance, day by day, which the teacher can correct.

use eframe::egui::{
    Align2, Color32, CursorIcon, Popup, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};
use jiff::civil::Date;

use super::table::{self, ROW_HEIGHT};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::grades::{GradeBook, Line};
use crate::records::{Status, StudentId};
use crate::school::Presence;
use crate::ui::Shared;
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius};
use crate::ui::widgets::{self, Button, Dialog, Field, text};

const DAY_WIDTH: f32 = 54.0;
const TOTAL_WIDTH: f32 = 76.0;
const WIDEST_NAME: f32 = 280.0;

#[derive(Default)]
pub(super) struct AttendanceGrid {
    /// So many of the latest days lie beyond the right edge.
    later_days: usize,
    /// The day that is being added, as typed.
    adding: Option<String>,
}

struct Correction {
    students: Vec<StudentId>,
    day: Date,
    presence: Option<Presence>,
}

/// The days in sight, and where they stand.
struct Columns<'a> {
    days: &'a [Date],
    name_width: f32,
    language: Language,
}

impl AttendanceGrid {
    pub(super) fn ui(&mut self, ui: &mut Ui, book: &GradeBook, shared: &mut Shared) {
        let (language, width) = (shared.language, ui.available_width() - 34.0);
        let name_width = WIDEST_NAME.min(0.36 * width);
        let fitting = (((width - name_width - TOTAL_WIDTH) / DAY_WIDTH) as usize).max(1);
        let hidden = book.days.len().saturating_sub(fitting);
        ui.horizontal_wrapped(|ui| self.bar(ui, book, [fitting, hidden], language));
        let mut correction = None;
        if book.days.is_empty() {
            let (title, advice) =
                (tr!(language, "grades-no-days"), tr!(language, "grades-no-days-advice"));
            widgets::empty_state(ui, icon::CALENDAR, &title, &advice, |_| ());
        } else {
            self.later_days = self.later_days.min(hidden);
            let days = &book.days[hidden - self.later_days..book.days.len() - self.later_days];
            correction = Columns { days, name_width, language }.ui(ui, book);
        }
        if let Some(Correction { students, day, presence }) =
            correction.or(self.add_day(ui, book, language))
        {
            shared.change(move |records| records.correct_attendance(&students, day, presence));
        }
    }

    fn bar(
        &mut self,
        ui: &mut Ui,
        book: &GradeBook,
        [fitting, hidden]: [usize; 2],
        language: Language,
    ) {
        if hidden > 0 {
            let earlier = Button::symbol(icon::BACK, tr!(language, "grades-earlier-days")).small();
            if ui.add(earlier.enabled(self.later_days < hidden)).clicked() {
                self.later_days += fitting;
            }
            let later = Button::symbol(icon::FORWARD, tr!(language, "grades-later-days")).small();
            if ui.add(later.enabled(self.later_days > 0)).clicked() {
                self.later_days = self.later_days.saturating_sub(fitting);
            }
        }
        if ui
            .add(Button::secondary(tr!(language, "grades-add-day")).icon(icon::ADD).small())
            .clicked()
        {
            let day = dates::today().max(book.term.first).min(book.term.last);
            self.adding = Some(dates::day(day, language));
        }
        text::small(
            ui,
            format!("{}. {}", Presence::legend(language), tr!(language, "grades-correct-advice")),
        );
    }

    /// All who have no entry for that day are present.
    fn add_day(&mut self, ui: &Ui, book: &GradeBook, language: Language) -> Option<Correction> {
        let typed = self.adding.as_mut()?;
        let shown = Dialog::new(tr!(language, "grades-add-day")).show(ui, |ui| {
            ui.label(tr!(language, "grades-add-day-advice"));
            let day = dates::read_day(typed, language).filter(|day| book.term.days().contains(day));
            let problem = tr!(language, "grades-day-within", span = book.term.span(language));
            let field = Field::new(tr!(language, "print-date"), typed);
            let field = ui.add(field.problem(day.is_none().then_some(problem)));
            let entered = widgets::submitted(&field);
            widgets::focus_if_free(&field);
            widgets::actions(ui, |ui| {
                let add = Button::primary(tr!(language, "classes-add")).enabled(day.is_some());
                let add = ui.add(add).clicked() || entered;
                (
                    day.filter(|_| add),
                    ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked(),
                )
            })
        });
        let (day, cancel) = shown.inner;
        self.adding.take_if(|_| day.is_some() || cancel || shown.dismissed);
        let day = day?;
        let lacks =
            |it: &&Line| it.student.status == Status::Active && !it.attendance.contains_key(&day);
        let students = book.lines.iter().filter(lacks).map(|line| line.student.id).collect();
        Some(Correction { students, day, presence: Some(Presence::Present) })
    }
}

impl Columns<'_> {
    fn ui(&self, ui: &mut Ui, book: &GradeBook) -> Option<Correction> {
        let (mut corrected, mut struck) = (None, None);
        let rows = |ui: &mut Ui| {
            corrected = book
                .lines
                .iter()
                .filter_map(|line| self.row(ui, line))
                .fold(None, |_, it| Some(it));
        };
        table::ui(ui, rows, |ui, place| struck = self.head(ui, place));
        corrected.or(struck.map(|day| {
            let listed = book.lines.iter().filter(|line| line.attendance.contains_key(&day));
            Correction {
                students: listed.map(|line| line.student.id).collect(),
                day,
                presence: None,
            }
        }))
    }

    fn cells(&self, row: Rect) -> impl Iterator<Item = (Date, Rect)> {
        self.days.iter().enumerate().map(move |(at, &day)| {
            (
                day,
                table::cell(row, self.name_width + TOTAL_WIDTH + at as f32 * DAY_WIDTH, DAY_WIDTH),
            )
        })
    }

    /// Gives the day that is to be struck out.
    fn head(&self, ui: &Ui, place: Rect) -> Option<Date> {
        let (language, ink, mut struck) = (self.language, palette(ui).muted, None);
        let write =
            |cell, align, text: String| table::write(ui, cell, align, &text, Type::Label, ink);
        write(
            table::name_cell(place, self.name_width),
            Align2::LEFT_CENTER,
            tr!(language, "report-student"),
        );
        let total = table::cell(place, self.name_width, TOTAL_WIDTH);
        write(total, Align2::CENTER_CENTER, tr!(language, "grades-absences"));
        for (day, cell) in self.cells(place) {
            let response = button(ui, cell, (None, day), &dates::day(day, language));
            write(cell.expand(3.0), Align2::CENTER_CENTER, dates::short_day(day, language));
            Popup::menu(&response).show(|ui| {
                if ui.selectable_label(false, tr!(language, "grades-strike-day")).clicked() {
                    struck = Some(day);
                }
            });
        }
        struck
    }

    fn row(&self, ui: &mut Ui, line: &Line) -> Option<Correction> {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let (language, palette, mut correction) = (self.language, palette(ui), None);
        if !ui.is_rect_visible(row.expand(2.0 * ROW_HEIGHT)) {
            return None;
        }
        table::name(ui, row, self.name_width, &line.student);
        let (total, absences) =
            (table::cell(row, self.name_width, TOTAL_WIDTH), line.absences().to_string());
        table::write(ui, total, Align2::CENTER_CENTER, &absences, Type::Strong, palette.text);
        for (day, cell) in self.cells(row) {
            let attended = line.attendance.get(&day);
            let shown = attended.map(|it| it.presence);
            let said = shown.map(|presence| presence.words(language)).unwrap_or_default();
            let name = format!("{}, {} {said}", line.student.label, dates::day(day, language));
            let response = button(ui, cell, (Some(line.student.id), day), name.trim_end());
            if let Some(attended) = attended {
                let (ink, mark) = (ink(ui, attended.presence), cell.shrink2(vec2(10.0, 5.0)));
                if attended.presence != Presence::Present {
                    ui.painter().rect_filled(mark, 6.0, palette.wash(ink));
                }
                if attended.is_corrected {
                    ui.painter().rect_stroke(mark, 6.0, Stroke::new(1.5, ink), StrokeKind::Inside);
                }
                let letter = attended.presence.letter(language);
                table::write(ui, cell, Align2::CENTER_CENTER, &letter, Type::Label, ink);
            }
            Popup::menu(&response).show(|ui| {
                for presence in Presence::ALL {
                    if ui
                        .selectable_label(shown == Some(presence), presence.words(language))
                        .clicked()
                    {
                        let (students, presence) = (vec![line.student.id], Some(presence));
                        correction = Some(Correction { students, day, presence });
                    }
                }
            });
        }
        correction
    }
}

fn button(ui: &Ui, cell: Rect, id: (Option<StudentId>, Date), name: &str) -> Response {
    let response = ui.interact(cell, ui.make_persistent_id(id), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(cell, radius::CONTROL, palette(ui).raised);
    }
    paint::focus_ring(ui, &response, radius::CONTROL);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn ink(ui: &Ui, presence: Presence) -> Color32 {
    palette(ui).ink(match presence {
        Presence::Present => Tone::Neutral,
        Presence::Late | Presence::Left => Tone::Warning,
        Presence::Absent => Tone::Bad,
        Presence::Excused => Tone::Info,
    })
}
