//! A whole question: its text with its figure, and on paper its choices too.

use kurbo::{Circle, Rect, Size};

use super::{
    Drawing, Inks, Lettering, Pen, Style, figure, is_large, label, largest_within, typeset, words,
};
use crate::bank::{Figure, Key, Posed, PosedFigure, Shown, demands};
use crate::locale::{Language, tr};
use crate::math::{self, Form};

/// The height of a figure on paper, in ems.
const PRINTED_FIGURE: f64 = 12.0;

/// What a question says, whether or not it comes with its key.
#[derive(Clone, Copy)]
pub(crate) struct Statement<'a> {
    pub(crate) prompt: &'a str,
    pub(crate) figure: Option<&'a PosedFigure>,
    pub(crate) language: Language,
}

impl<'a> From<&'a Posed> for Statement<'a> {
    fn from(posed: &'a Posed) -> Self {
        Self { prompt: &posed.prompt, figure: posed.figure.as_ref(), language: posed.language }
    }
}

impl<'a> From<&'a Shown> for Statement<'a> {
    fn from(shown: &'a Shown) -> Self {
        Self { prompt: &shown.prompt, figure: shown.figure.as_ref(), language: shown.language }
    }
}

/// How much paper a figure may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Space {
    /// On a ticket or a card.
    Tight,
    /// On a sheet, where a grid is large enough to read values from.
    Ample,
}

impl Space {
    /// In ems.
    fn figure_height(self, shown: &PosedFigure) -> f64 {
        let is_panels = |it: &PosedFigure| matches!(it, Figure::Panels(_));
        let is_read = self == Self::Ample && has_grid(shown);
        match shown {
            Figure::Table(_) => 40.0,
            Figure::Beside(parts) if is_read && parts.iter().any(is_panels) => 42.0,
            Figure::Panels(_) if is_read => 30.0,
            _ if is_read || is_large(shown) => 1.6 * PRINTED_FIGURE,
            _ => PRINTED_FIGURE,
        }
    }
}

fn has_grid(shown: &PosedFigure) -> bool {
    match shown {
        Figure::Graph(_) => true,
        Figure::Plane(plane) => plane.grid.is_some(),
        Figure::Panels(parts) | Figure::Beside(parts) => parts.iter().any(has_grid),
        _ => false,
    }
}

/// Prompt, figure and lettered choices, where paper is short.
pub(crate) fn question(posed: &Posed, style: Style, width: f64) -> Drawing {
    question_in(Space::Tight, posed, style, width)
}

pub(crate) fn question_in(space: Space, posed: &Posed, style: Style, width: f64) -> Drawing {
    let language = posed.language;
    let inks = Inks { text: style.colour, ..Inks::PAPER };
    let lettering = Lettering { size: 0.95 * style.size, inks, language };
    let shown = posed.figure.as_ref().map(|shown| {
        let room = Size::new(width, space.figure_height(shown) * style.size);
        let drawn = figure(shown, lettering, room);
        let above = if space == Space::Ample { 0.6 * style.size } else { 0.0 };
        let mut spaced = Drawing::new((width, above + drawn.size.height));
        let left = (width - drawn.size.width) / 2.0;
        spaced.place(drawn, (left, above));
        spaced
    });
    let note = |text: &str| words(text, style.sized(0.85 * style.size).slanted(), width);
    let texts: Vec<String> = posed.choices().iter().map(|choice| choice.text.clone()).collect();
    let (note, texts) = match &posed.key {
        Key::Typed(key) => {
            // That an answer is to be worked out goes without saying on paper.
            let form = key.form.filter(|form| *form != Form::WorkedOut);
            let said = math::Key { form, tolerance: posed.said_tolerance(), ..key.marker() };
            (note(&demands(&said, language).join(" · ")), texts)
        }
        Key::Choice(_) => (Drawing::default(), texts),
        Key::Choices(_) => (note(&tr!(language, "draw-pick-all")), texts),
        Key::Truth(_) => {
            (Drawing::default(), vec![tr!(language, "draw-true"), tr!(language, "draw-false")])
        }
    };
    let parts = [
        typeset(&posed.prompt, language, style, width),
        shown.unwrap_or_default(),
        note,
        lettered(&texts, language, style, width),
    ];
    Drawing::stack(parts, 0.45 * style.size)
}

/// A, B, C and so on, and past Z a number.
pub(crate) fn choice_letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}

/// In as many columns as the widest choice allows.
fn lettered(texts: &[String], language: Language, style: Style, width: f64) -> Drawing {
    let (style, em) = (Style::new(style.size, style.colour), style.size);
    let (indent, gap) = (1.7 * em, 0.9 * em);
    let set = |text: &String, width| typeset(text, language, style, width);
    let widest = texts.iter().map(|it| set(it, f64::INFINITY).size.width).fold(0.0, f64::max);
    let most = ((width / (indent + widest + gap)) as usize).max(1);
    let columns = texts.len().div_ceil(texts.len().div_ceil(most).max(1)).max(1);
    let column = width / columns as f64;
    let rows = texts.chunks(columns).enumerate().map(|(number, texts)| {
        let texts: Vec<_> = texts.iter().map(|text| set(text, column - indent)).collect();
        let height = texts.iter().map(|text| text.size.height).fold(1.4 * em, f64::max);
        let mut row = Drawing::new((width, height));
        for (place, text) in texts.into_iter().enumerate() {
            let left = column * place as f64;
            let ring = Circle::new((left + 0.66 * em, height / 2.0), 0.62 * em);
            row.stroke(ring, Pen::new(0.06 * em, style.colour));
            let letter = choice_letter(number * columns + place);
            row.place_centred(label(&letter, style.sized(0.8 * em).bold()), ring.center);
            let top = (height - text.size.height) / 2.0;
            row.place(text, (left + indent, top));
        }
        row
    });
    Drawing::stack(rows, 0.3 * em)
}

/// Text and figure, as large as fits `room`, with letters between the two `sizes`.
pub(crate) fn prompt_within<'a>(
    posed: impl Into<Statement<'a>>,
    inks: Inks,
    room: Size,
    sizes: [f64; 2],
) -> Drawing {
    let posed = posed.into();
    let text =
        |size, width| typeset(posed.prompt, posed.language, Style::new(size, inks.text), width);
    let Some(shown) = posed.figure else {
        return largest_within(room.height, sizes, |size| text(size, room.width));
    };
    let [smallest, largest] = sizes;
    let sizes = [smallest, (0.8 * largest).max(smallest)];
    let share = if matches!(shown, Figure::Table(_)) { 0.66 } else { 0.55 };
    let lettering =
        Lettering { size: smallest.max(share * largest), inks, language: posed.language };
    let gap = lettering.size;
    if stands_beside(shown, lettering, room) {
        let share = if is_large(shown) { 0.62 } else { 0.48 };
        let figure = figure(shown, lettering, Size::new(share * room.width, room.height));
        let width = room.width - figure.size.width - 1.5 * gap;
        return side_by_side(largest_within(room.height, sizes, |it| text(it, width)), figure, gap);
    }
    let figure = figure(shown, lettering, Size::new(room.width, 0.62 * room.height));
    let height = room.height - figure.size.height - 0.5 * gap;
    let text = largest_within(height, sizes, |size| text(size, room.width));
    let width = text.size.width.max(figure.size.width);
    Drawing::stack([text, figure.centred_in(width)], 0.5 * gap)
}

/// In a wide room a figure stands beside the text, unless it is a long, flat table.
fn stands_beside(shown: &PosedFigure, lettering: Lettering, room: Size) -> bool {
    let flat = || {
        let natural = figure(shown, lettering, Size::new(4.0 * room.width, room.height)).size;
        natural.width > 0.48 * room.width && natural.height < 0.62 * room.height
    };
    room.width > 1.7 * room.height && !(matches!(shown, Figure::Table(_)) && flat())
}

fn side_by_side(text: Drawing, figure: Drawing, gap: f64) -> Drawing {
    let height = text.size.height.max(figure.size.height);
    let left = text.size.width + 1.5 * gap;
    let mut both = Drawing::new((left + figure.size.width, height));
    let centres = [(0.0, &text), (left, &figure)]
        .map(|(left, part)| Rect::new(left, 0.0, left + part.size.width, height).center());
    both.place_centred(text, centres[0]);
    both.place_centred(figure, centres[1]);
    both
}
