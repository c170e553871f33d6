//! Buttons, with a lip that gives way when they are pressed.

use eframe::egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Widget,
    WidgetInfo, pos2, vec2,
};

use crate::ui::theme::{CONTROL_HEIGHT, Palette, Type, paint, palette, radius, space};

const LIP: f32 = 3.0;

/// `ui.add(Button::primary(text).icon(icon::PLAY)).clicked()`
#[must_use]
pub(crate) struct Button {
    text: String,
    icon: Option<&'static str>,
    kind: Kind,
    size: Size,
    width: Width,
    enabled: bool,
    name: Option<String>,
    id: Option<Id>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Primary,
    Secondary,
    Quiet,
    Danger,
}

#[derive(Clone, Copy)]
enum Size {
    Small,
    Usual,
    Large,
}

#[derive(Clone, Copy)]
enum Width {
    AtLeast(f32),
    Available,
}

impl Button {
    fn new(kind: Kind, text: String) -> Self {
        let (size, width) = (Size::Usual, Width::AtLeast(0.0));
        Self { text, icon: None, kind, size, width, enabled: true, name: None, id: None }
    }

    /// The one thing that most people want next.
    pub(crate) fn primary(text: impl Into<String>) -> Self {
        Self::new(Kind::Primary, text.into())
    }

    pub(crate) fn secondary(text: impl Into<String>) -> Self {
        Self::new(Kind::Secondary, text.into())
    }

    /// With no frame until it is pointed at.
    pub(crate) fn quiet(text: impl Into<String>) -> Self {
        Self::new(Kind::Quiet, text.into())
    }

    pub(crate) fn danger(text: impl Into<String>) -> Self {
        Self::new(Kind::Danger, text.into())
    }

    /// An icon alone. The name is for screen readers and the tooltip.
    pub(crate) fn symbol(icon: &'static str, name: impl Into<String>) -> Self {
        Self::quiet("").icon(icon).named(name)
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A fuller name for screen readers, where many buttons have the same text.
    pub(crate) fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// An id that stays when the layout changes, so that the focus does too.
    pub(crate) fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub(crate) fn small(self) -> Self {
        Self { size: Size::Small, ..self }
    }

    pub(crate) fn large(self) -> Self {
        Self { size: Size::Large, ..self }
    }

    /// As wide as there is room.
    pub(crate) fn wide(self) -> Self {
        Self { width: Width::Available, ..self }
    }

    pub(crate) fn min_width(self, width: f32) -> Self {
        Self { width: Width::AtLeast(width), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn show(self, ui: &mut Ui) -> Response {
        let (font, height, padding) = match self.size {
            Size::Small => (Type::Label, 30.0, 10.0),
            Size::Usual => (Type::Strong, CONTROL_HEIGHT, 14.0),
            Size::Large => (Type::Heading, 54.0, space::L),
        };
        let icon_size = font.size() + 3.0;
        let icon_room = match self.icon {
            Some(_) if self.text.is_empty() => icon_size,
            Some(_) => icon_size + space::S,
            None => 0.0,
        };
        let room = ui.max_rect().width().max(160.0) - 2.0 * padding - icon_room;
        let words = paint::fitted(ui.painter(), &self.text, font.font(), room, 3);
        let content = icon_room + words.size().x;
        let width = match self.width {
            Width::Available => ui.available_width(),
            Width::AtLeast(least) if self.text.is_empty() => least.max(height),
            Width::AtLeast(least) => least.max(content + 2.0 * padding),
        };
        let (auto_id, rect) = ui.allocate_space(vec2(width, height.max(words.size().y + 12.0)));
        let response = ui.interact(rect, self.id.unwrap_or(auto_id), Sense::click());
        let name = self.name.as_deref().unwrap_or(&self.text);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));

        let (face, ink) = self.kind.paint(ui, &response);
        let left = face.center().x - content / 2.0;
        if let Some(icon) = self.icon {
            let at = pos2(left + icon_size / 2.0, face.center().y);
            ui.painter().text(at, Align2::CENTER_CENTER, icon, font.sized(icon_size), ink);
        }
        let at = pos2(left + icon_room, face.center().y - words.size().y / 2.0);
        ui.painter().galley(at, words, ink);
        paint::focus_ring(ui, &response, radius::CONTROL);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if self.text.is_empty() { response.on_hover_text(name) } else { response }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        if self.enabled {
            self.show(ui)
        } else {
            ui.add_enabled(false, |ui: &mut Ui| self.show(ui))
        }
    }
}

impl Kind {
    /// Fill, outline and ink.
    fn colours(self, palette: &Palette) -> [Color32; 3] {
        match self {
            Self::Primary => {
                let lip = palette.accent.lerp_to_gamma(palette.on_accent, 0.4);
                [palette.accent, lip, palette.on_accent]
            }
            Self::Secondary | Self::Quiet => [palette.raised, palette.edge, palette.text],
            Self::Danger => [palette.wash(palette.bad), palette.bad, palette.bad],
        }
    }

    /// Paints the body, and gives the face to write on and the ink for it.
    fn paint(self, ui: &Ui, response: &Response) -> (Rect, Color32) {
        let [fill, outline, ink] = self.colours(palette(ui));
        let (painter, mut face) = (ui.painter(), response.rect);
        if self == Self::Quiet {
            if response.hovered() {
                painter.rect_filled(face, radius::CONTROL, fill);
            }
            return (face, ink);
        }
        if response.is_pointer_button_down_on() {
            face.min.y += LIP;
        } else {
            painter.rect_filled(face, radius::CONTROL, outline);
            face.max.y -= LIP - 1.0;
        }
        let fill = if response.hovered() { fill.lerp_to_gamma(Color32::WHITE, 0.1) } else { fill };
        painter.rect(face, radius::CONTROL, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
        (face, ink)
    }
}
