//! The rows of lists and menus.

use eframe::egui::{
    Align2, CursorIcon, Rect, Response, Role, Sense, Ui, Widget, WidgetInfo, pos2, vec2,
};

use crate::ui::theme::{Type, paint, palette, radius, space};

/// A row of the full width that can be clicked. Its name is its title.
#[must_use]
pub(crate) struct ListRow {
    title: String,
    detail: Option<String>,
    trailing: String,
    icon: Option<&'static str>,
    selected: bool,
}

impl ListRow {
    /// For `ScrollArea::show_rows`.
    pub(crate) const HEIGHT: f32 = 40.0;
    pub(crate) const HEIGHT_WITH_DETAIL: f32 = 56.0;

    pub(crate) fn new(title: impl Into<String>) -> Self {
        let (title, trailing) = (title.into(), String::new());
        Self { title, detail: None, trailing, icon: None, selected: false }
    }

    /// A second, smaller line.
    pub(crate) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// A count or a date at the right end.
    pub(crate) fn trailing(self, trailing: impl Into<String>) -> Self {
        Self { trailing: trailing.into(), ..self }
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (palette, painter, rect) = (palette(ui), ui.painter(), response.rect);
        if self.selected || response.hovered() {
            painter.rect_filled(rect, radius::CONTROL, palette.raised);
        }
        if self.selected {
            let bar = Rect::from_min_size(rect.min, vec2(4.0, rect.height()));
            painter.rect_filled(bar.shrink2(vec2(0.0, space::S)), 2.0, palette.accent_ink);
        }
        let mut room = rect.shrink2(vec2(12.0, 0.0));
        if let Some(icon) = self.icon {
            let ink = if self.selected { palette.accent_ink } else { palette.muted };
            painter.text(room.left_center(), Align2::LEFT_CENTER, icon, Type::Lead.font(), ink);
            room.min.x += Type::Lead.size() + 10.0;
        }
        let line = |text, font: Type, width| paint::fitted(painter, text, font.font(), width, 1);
        let trailing = line(&self.trailing, Type::Small, room.width() / 2.0);
        room.max.x -= trailing.size().x;
        let at = pos2(room.right(), room.center().y - trailing.size().y / 2.0);
        painter.galley(at, trailing, palette.muted);

        let width = room.width() - space::XS;
        if width < space::M {
            return;
        }
        let title = line(&self.title, Type::Strong, width);
        let detail = self.detail.as_ref().map(|detail| line(detail, Type::Small, width));
        let height = title.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y);
        let top = pos2(room.left(), room.center().y - height / 2.0);
        if let Some(detail) = detail {
            painter.galley(top + vec2(0.0, title.size().y), detail, palette.muted);
        }
        painter.galley(top, title, palette.text);
    }
}

impl Widget for ListRow {
    fn ui(self, ui: &mut Ui) -> Response {
        let height = if self.detail.is_some() { Self::HEIGHT_WITH_DETAIL } else { Self::HEIGHT };
        let response = ui.allocate_response(vec2(ui.available_width(), height), Sense::click());
        let enabled = ui.is_enabled();
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, enabled, self.selected, &self.title)
        });
        ui.ctx().accesskit_node_builder(response.id, |node| {
            let detail = self.detail.as_deref().unwrap_or_default();
            node.set_description(format!("{detail} {}", self.trailing).trim());
        });
        if ui.is_rect_visible(response.rect) {
            self.paint(ui, &response);
        }
        paint::focus_ring(ui, &response, radius::CONTROL);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}
