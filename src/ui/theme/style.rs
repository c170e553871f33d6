//! Dresses egui's own widgets in the palette.

use eframe::egui::style::{ScrollStyle, WidgetVisuals};
use eframe::egui::{Context, CursorIcon, Shadow, Stroke, Style, TextStyle, Theme, Visuals, vec2};

use super::{CONTROL_HEIGHT, Palette, Type, radius, space, text};

/// Call once, before the first frame.
pub(crate) fn install(context: &Context) {
    context.set_fonts(text::fonts());
    context.add_font_provider(std::sync::Arc::new(text::system_font));
    // The text scale is a setting, which these keys would bypass.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    for (theme, palette) in [(Theme::Dark, &Palette::DARK), (Theme::Light, &Palette::LIGHT)] {
        context.style_mut_of(theme, |style| {
            set_measures(style);
            set_colours(&mut style.visuals, palette);
        });
    }
}

fn set_measures(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, Type::Small.font()),
        (TextStyle::Body, Type::Body.font()),
        (TextStyle::Monospace, Type::Body.font()),
        (TextStyle::Button, Type::Body.font()),
        (TextStyle::Heading, Type::Heading.font()),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(space::S, space::S);
    spacing.button_padding = vec2(12.0, space::S);
    spacing.interact_size = vec2(CONTROL_HEIGHT, space::L);
    spacing.menu_margin = space::S.into();
    spacing.icon_width = 20.0;
    spacing.combo_height = 360.0;
    spacing.scroll = ScrollStyle { bar_width: space::S, ..ScrollStyle::solid() };
}

fn set_colours(visuals: &mut Visuals, palette: &Palette) {
    let control = |fill, outline| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: outline,
        corner_radius: radius::CONTROL.into(),
        fg_stroke: Stroke::new(1.5, palette.text),
        expansion: 0.0,
    };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = control(palette.surface, Stroke::new(1.0, palette.line));
    widgets.inactive = control(palette.raised, Stroke::new(1.0, palette.edge));
    // Scroll bars and slider rails take this fill.
    widgets.inactive.bg_fill = palette.line;
    widgets.hovered = control(palette.line, Stroke::new(1.0, palette.text));
    widgets.active = control(palette.line, Stroke::new(2.0, palette.accent_ink));
    widgets.open = widgets.active;
    visuals.selection.bg_fill = palette.surface.lerp_to_gamma(palette.accent, 0.3);
    visuals.selection.stroke = Stroke::new(2.0, palette.accent_ink);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent_ink);
    // A blinking cursor would repaint for ever.
    visuals.text_cursor.blink = false;
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.info;
    visuals.warn_fg_color = palette.accent_ink;
    visuals.error_fg_color = palette.bad;
    visuals.panel_fill = palette.backdrop;
    visuals.faint_bg_color = palette.surface.lerp_to_gamma(palette.raised, 0.45);
    visuals.extreme_bg_color = palette.sunken;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = Stroke::new(1.0, palette.edge);
    visuals.window_corner_radius = radius::PANEL.into();
    visuals.menu_corner_radius = radius::PANEL.into();
    visuals.window_shadow = Shadow { offset: [0, 8], blur: 28, spread: 0, color: palette.shadow };
    visuals.popup_shadow = visuals.window_shadow;
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
}
