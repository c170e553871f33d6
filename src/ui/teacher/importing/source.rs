//! Where questions come from: a file that is chosen or dropped, or pasted text.

use std::path::PathBuf;

use eframe::egui::{Event, Frame, Key, Modifiers, Shape, Stroke, Ui};

use crate::bank::export::example_workbook;
use crate::files::write_atomically;
use crate::locale::{Language, Problem, tr};
use crate::ui::Shared;
use crate::ui::teacher::place::{self, Chosen, PlaceDialog, Placed};
use crate::ui::theme::{Tone, Type, icon, palette, radius, space};
use crate::ui::widgets::{self, Button, Field, text};

/// Below this width the two ways stand in one column.
const ROOM_FOR_TWO: f32 = 720.0;
/// A longer text is previewed without being put into the box, which would grow with it.
const MOST_TYPED_BYTES: usize = 4000;
/// Of the content of the two ways, so that they end level.
const HEIGHT: f32 = 330.0;

pub(super) enum Source {
    File(PathBuf),
    Text(String),
}

#[derive(Default)]
pub(super) struct SourceForm {
    /// Why the last source could not be read.
    pub(super) problem: Option<String>,
    typed: String,
    dialog: Option<(Purpose, PlaceDialog)>,
}

#[derive(Clone, Copy)]
enum Purpose {
    Open,
    SaveExample,
}

impl SourceForm {
    /// A dialog that is open takes the file itself.
    pub(super) fn dropped(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Source> {
        let is_covered = ui.ctx().memory(|memory| memory.top_modal_layer().is_some());
        let files = ui.input(|input| input.raw.dropped_files.clone());
        let first = files.first().filter(|_| !is_covered)?;
        if files.len() > 1 {
            shared.toast(Tone::Warning, tr!(shared.language, "import-one-at-a-time"));
        }
        self.problem = None;
        Some(Source::File(first.path().to_owned()))
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Source> {
        let language = shared.language;
        let pasted = self.pasted(ui);
        let chosen = widgets::scroll(ui, "source", |ui| {
            if let Some(problem) = &self.problem {
                widgets::banner(ui, Tone::Bad, problem);
            }
            let chosen = if ui.available_width() < ROOM_FOR_TWO {
                self.file(ui, shared).or(self.text(ui, language))
            } else {
                ui.columns_const(|[left, right]| {
                    self.file(left, shared).or(self.text(right, language))
                })
            };
            self.example(ui, shared);
            chosen
        });
        let source = pasted.or(chosen).or(self.dialog(ui, shared))?;
        self.problem = None;
        Some(source)
    }

    /// What is pasted into the empty box, or anywhere on the page, is previewed at once.
    fn pasted(&mut self, ui: &Ui) -> Option<Source> {
        let is_whole = |event: &Event| matches!(event, Event::Paste(text) if self.typed.trim().is_empty() || self.typed.len() + text.len() > MOST_TYPED_BYTES);
        let at = ui
            .input(|input| input.events.iter().position(is_whole))
            .filter(|_| self.dialog.is_none())?;
        let Event::Paste(pasted) = ui.input_mut(|input| input.events.remove(at)) else {
            return None;
        };
        if self.typed.trim().is_empty() && pasted.len() <= MOST_TYPED_BYTES {
            self.typed.clone_from(&pasted);
        }
        let is_added = !self.typed.trim().is_empty() && self.typed != pasted;
        Some(Source::Text(if is_added { format!("{}\n\n{pasted}", self.typed) } else { pasted }))
    }

    fn file(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Source> {
        let (language, palette) = (shared.language, palette(ui));
        let is_hovered = ui.input(|input| !input.raw.hovered_files.is_empty());
        let fill = if is_hovered { palette.wash(palette.accent_ink) } else { palette.surface };
        let zone =
            Frame::new().fill(fill).corner_radius(radius::PANEL).inner_margin(space::M + 1.0);
        let shown = zone.show(ui, |ui| {
            let has_room = ui.clip_rect().height() > HEIGHT;
            ui.set_min_height(if has_room { HEIGHT } else { 0.0 });
            let buttons = ui.vertical_centered(|ui| {
                ui.add_space(if has_room { space::XL } else { 0.0 });
                ui.label(Type::Display.text(icon::IMPORT).color(palette.accent_ink));
                text::heading(
                    ui,
                    if is_hovered {
                        tr!(language, "import-drop-now")
                    } else if shared.takes_drops {
                        tr!(language, "import-drop")
                    } else {
                        tr!(language, "import-choose-title")
                    },
                );
                text::muted(ui, tr!(language, "import-formats"));
                ui.add_space(space::S);
                let choose = ui.add(
                    Button::primary(tr!(language, "import-choose")).icon(icon::FOLDER).large(),
                );
                (
                    choose.clicked(),
                    ui.add(Button::quiet(tr!(language, "import-type-path"))).clicked(),
                )
            });
            buttons.inner
        });
        let edge = shown.response.rect.shrink(space::S);
        let corners = [
            edge.left_top(),
            edge.right_top(),
            edge.right_bottom(),
            edge.left_bottom(),
            edge.left_top(),
        ];
        let stroke = Stroke::new(1.5, if is_hovered { palette.accent_ink } else { palette.edge });
        if shared.takes_drops {
            ui.painter().extend(Shape::dashed_line(&corners, stroke, 8.0, 6.0));
        }

        let title = tr!(language, "import-choose-title");
        let chosen = match shown.inner {
            (true, _) => place::choose_file(&title, &shared.documents),
            (_, true) => Chosen::NoChooser,
            _ => Chosen::Nothing,
        };
        if chosen == Chosen::NoChooser {
            self.dialog = Some((
                Purpose::Open,
                PlaceDialog::file(shared, title, tr!(language, "import-formats")),
            ));
        }
        if let Chosen::Path(file) = chosen { Some(Source::File(file)) } else { None }
    }

    fn text(&mut self, ui: &mut Ui, language: Language) -> Option<Source> {
        widgets::panel(ui, |ui| {
            ui.set_min_height(HEIGHT);
            text::heading(ui, tr!(language, "import-paste"));
            text::muted(ui, tr!(language, "import-paste-advice"));
            let field = Field::new(tr!(language, "import-paste-field"), &mut self.typed);
            let field =
                ui.add(field.unlabelled().rows(10).hint(tr!(language, "import-paste-hint")));
            let entered = field.has_focus()
                && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
            let is_filled = !self.typed.trim().is_empty();
            let preview = Button::secondary(tr!(language, "import-preview")).icon(icon::VISIBLE);
            let go = ui.add(preview.enabled(is_filled)).clicked() || (entered && is_filled);
            go.then(|| Source::Text(self.typed.clone()))
        })
    }

    fn example(&mut self, ui: &mut Ui, shared: &Shared) {
        let language = shared.language;
        widgets::section(ui, &tr!(language, "import-example"), |ui| {
            let (title, advice) =
                (tr!(language, "import-example-save"), tr!(language, "import-example-advice"));
            text::muted(ui, &advice);
            if ui.add(Button::secondary(&title).icon(icon::TABLE)).clicked() {
                let name = tr!(language, "export-example-name");
                self.dialog = Some((
                    Purpose::SaveExample,
                    PlaceDialog::new_file(shared, title, advice, &name, "xlsx"),
                ));
            }
        });
    }

    fn dialog(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Source> {
        let (purpose, dialog) = self.dialog.as_mut()?;
        let outcome = (*purpose, dialog.ui(ui, shared.language)?);
        self.dialog = None;
        match outcome {
            (_, Placed::Cancelled) => None,
            (Purpose::Open, Placed::At(file)) => Some(Source::File(file)),
            (Purpose::SaveExample, Placed::At(file)) => {
                let language = shared.language;
                shared.work_and_tell(tr!(language, "export-go"), move |_| {
                    let bytes = example_workbook(language).map_err(Problem::new)?;
                    write_atomically(&file, &bytes).map_err(Problem::new)?;
                    Ok::<_, Problem>(tr!(
                        language,
                        "export-saved",
                        file = file.display().to_string()
                    ))
                });
                None
            }
        }
    }
}
