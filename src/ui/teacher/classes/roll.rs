//! One class: its students as tiles, and the ways to add more.

use eframe::egui::{
    Align2, Color32, CursorIcon, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::class_dialog::ClassDialog;
use super::student_dialog::{StudentDialog, allowance};
use super::{Action, Change, Enrolment, Task};
use crate::files::scripts::NameTrouble;
use crate::locale::{Language, tr};
use crate::office::{Listing, Member};
use crate::records::{Class, Status, TimeAllowance};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Palette, Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::{self, Button, Field, text};

const TILE: (f32, f32) = (240.0, 46.0);

#[derive(Default)]
pub(super) struct Roll {
    /// Of the next student.
    name: String,
}

impl Roll {
    /// Empties the field for the next name, and gives what stood in it.
    pub(super) fn take_name(&mut self) -> String {
        std::mem::take(&mut self.name)
    }

    /// Brings a name back that could not be saved.
    pub(super) fn put_back(&mut self, name: String) {
        self.name = name;
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, listing: &Listing, shared: &Shared) -> Option<Action> {
        let (class, language) = (listing.class()?, shared.language);
        widgets::panel(ui, |ui| {
            let edited = ui.horizontal_wrapped(|ui| heading(ui, class, language)).inner;
            let added =
                ui.horizontal_wrapped(|ui| self.additions(ui, listing, class, shared)).inner;
            let archived = |member: &Member| member.student.status == Status::Archived;
            let first_archived = listing.members.partition_point(|member| !archived(member));
            let (active, archived) = listing.members.split_at(first_archived);
            if listing.members.is_empty() {
                let (title, advice) =
                    (tr!(language, "classes-empty"), tr!(language, "classes-empty-advice"));
                widgets::empty_state(ui, icon::STUDENT, &title, &advice, |_| ());
            }
            let mut opened = tiles(ui, active, language);
            if !archived.is_empty() {
                text::label(ui, tr!(language, "classes-archived-students"));
                opened = opened.or(tiles(ui, archived, language));
            }
            let mut is_open = shared.register.is_opened(class.id);
            let switch = widgets::toggle(ui, &mut is_open, &tr!(language, "earned-open-all"));
            let switched = switch.changed().then_some(Change::OpenRewards(class.id, is_open));
            let opened = opened.map(|member| Task::Student(StudentDialog::new(member)));
            edited
                .or(opened)
                .map(|task| Action::Open(Box::new(task)))
                .or(added)
                .or(switched.map(Action::Apply))
        })
    }

    fn additions(
        &mut self,
        ui: &mut Ui,
        listing: &Listing,
        class: &Class,
        shared: &Shared,
    ) -> Option<Action> {
        let language = shared.language;
        let label = tr!(language, "classes-new-student");
        let field = ui.add(
            Field::new(&label, &mut self.name)
                .of_name(language)
                .hint(&label)
                .unlabelled()
                .width(300.0),
        );
        let entered = widgets::submitted(&field);
        let add = ui.add(Button::primary(tr!(language, "classes-add")).icon(icon::ADD)).clicked();
        let paste = ui.add(Button::secondary(tr!(language, "classes-paste")).icon(icon::PASTE));
        let import = ui.add(Button::secondary(tr!(language, "classes-import")).icon(icon::IMPORT));
        if add || entered {
            field.request_focus();
            let names = Some(vec![self.name.clone()]).filter(|_| !self.name.trim().is_empty());
            return names.map(|names| Action::Apply(Change::AddStudents(class.id, names)));
        }
        let dropped = ui.input(|input| input.raw.dropped_files.first().cloned());
        if !paste.clicked() && !import.clicked() && dropped.is_none() {
            return None;
        }
        let mut enrolment = Enrolment::of_class(class, &listing.members);
        match dropped {
            Some(file) => enrolment.read(file.path(), shared),
            None if import.clicked() => enrolment.ask_for_file(shared),
            None => {}
        }
        Some(Action::Enrol(Box::new(enrolment)))
    }
}

fn heading(ui: &mut Ui, class: &Class, language: Language) -> Option<Task> {
    text::heading(ui, &class.name);
    widgets::badge(ui, Tone::Info, &tr!(language, "classes-count", count = class.students));
    let edit = Button::quiet(tr!(language, "classes-edit")).icon(icon::EDIT).small();
    ui.add(edit).clicked().then(|| Task::Class(ClassDialog::new(class)))
}

/// Gives the one that was clicked.
fn tiles<'a>(ui: &mut Ui, members: &'a [Member], language: Language) -> Option<&'a Member> {
    let columns = (ui.available_width() / TILE.0).floor().max(1.0);
    let width = ((ui.available_width() + space::XS) / columns - space::XS).floor();
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        for row in members.chunks(columns as usize) {
            ui.horizontal(|ui| {
                for member in row {
                    if tile(ui, member, width, language).clicked() {
                        clicked = Some(member);
                    }
                }
            });
        }
    });
    clicked
}

fn tile(ui: &mut Ui, member: &Member, width: f32, language: Language) -> Response {
    let (student, palette) = (&member.student, palette(ui));
    let (rect, response) = ui.allocate_exact_size(vec2(width, TILE.1), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &student.label));
    if ui.is_rect_visible(rect) {
        let mut detail = wording::answers(member.answers, language);
        if student.time != TimeAllowance::USUAL {
            detail = format!("{detail} · {} {}", icon::TIMER, allowance(student.time, language));
        }
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(&*detail));
        let painter = ui.painter();
        let fill = if response.hovered() { palette.raised } else { ui.visuals().faint_bg_color };
        painter.rect_filled(rect, radius::CONTROL, fill);
        let (ink, centre) = (ink(member, palette), pos2(rect.left() + 24.0, rect.center().y));
        painter.circle_filled(centre, 17.0, palette.surface.lerp_to_gamma(ink, 0.18));
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            student.listed.number.map_or_else(|| initials(&student.name), |it| it.to_string()),
            Type::Label.font(),
            ink,
        );
        let line = |text, font: Type| paint::fitted(painter, text, font.font(), width - 54.0, 1);
        painter.galley(
            rect.min + vec2(48.0, 4.0),
            line(&student.label, Type::Strong),
            palette.text,
        );
        painter.galley(rect.min + vec2(48.0, 24.0), line(&detail, Type::Small), palette.muted);
    }
    paint::focus_ring(ui, &response, radius::CONTROL);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Only decoration: the same name always has the same colour.
fn ink(Member { student, .. }: &Member, palette: &Palette) -> Color32 {
    let inks = [palette.info, palette.seats[0], palette.seats[1], palette.accent_ink];
    match student.status {
        Status::Active => inks[student.label.bytes().map(usize::from).sum::<usize>() % inks.len()],
        Status::Archived => palette.muted,
    }
}

fn initials(name: &str) -> String {
    let mut letters = name.split(' ').filter_map(|word| word.chars().next());
    let initials: String = [letters.next(), letters.next_back()].into_iter().flatten().collect();
    // A font may have a script without its capitals.
    Some(initials.to_uppercase()).filter(|it| NameTrouble::of(it).is_none()).unwrap_or(initials)
}
