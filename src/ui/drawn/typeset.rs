//! A widget for text with maths in it.

use eframe::egui::{Color32, Response, Role, Sense, TextStyle, Ui, Widget, WidgetInfo};

use super::textures::{Rendered, rendered};
use crate::draw::{self, Colour, Style};

/// Wraps to the width that is available.
#[must_use]
pub(crate) struct Typeset<'a> {
    source: Source<'a>,
    size: Option<f32>,
    colour: Option<Color32>,
    spoken: Option<String>,
}

#[derive(Debug, Clone, Copy, Hash)]
enum Source<'a> {
    Text(&'a str),
    Latex(&'a str),
}

impl<'a> Typeset<'a> {
    /// A text of a question, with maths between dollar signs.
    pub(crate) fn text(text: &'a str) -> Self {
        Self::new(Source::Text(text))
    }

    pub(crate) fn maths(latex: &'a str) -> Self {
        Self::new(Source::Latex(latex))
    }

    pub(crate) fn size(self, size: f32) -> Self {
        Self { size: Some(size), ..self }
    }

    pub(crate) fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// What a screen reader says, in place of the words that are made from the maths.
    pub(crate) fn spoken(self, words: impl Into<String>) -> Self {
        Self { spoken: Some(words.into()), ..self }
    }

    fn new(source: Source<'a>) -> Self {
        Self { source, size: None, colour: None, spoken: None }
    }

    fn render(&self, ui: &Ui, width: f32) -> Rendered {
        let size = self.size.unwrap_or_else(|| TextStyle::Body.resolve(ui.style()).size);
        let colour = Colour::from(self.colour.unwrap_or_else(|| ui.visuals().text_color()));
        let language = super::language(ui.ctx());
        let measures = [size, width].map(f32::to_bits);
        let key = (self.source, measures, colour, language);
        rendered(ui.ctx(), key, || {
            let style = Style::new(size.into(), colour);
            match self.source {
                Source::Text(text) => (
                    draw::typeset(text, language, style, width.into()),
                    draw::spoken(text, language),
                ),
                Source::Latex(latex) => {
                    (draw::maths(latex, style, width.into()), draw::spoken_maths(latex, language))
                }
            }
        })
    }
}

impl Widget for Typeset<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let width = ui.available_width().floor();
        let rendered = self.render(ui, width);
        let (rect, response) = ui.allocate_exact_size(rendered.size, Sense::hover());
        rendered.paint(ui.painter(), rect.min);
        let spoken = || self.spoken.clone().unwrap_or_else(|| rendered.spoken.to_string());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
        response
    }
}
