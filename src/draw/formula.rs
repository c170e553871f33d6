//! Sets LaTeX maths, through `ratex`.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect, Shape};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::{FallbackGlyphMetrics, LayoutBox, LayoutOptions};
use ratex_parser::ParseNode;
use ratex_parser::parse_node::AtomFamily;
use ratex_types::{DisplayItem, PathCommand};

use super::fonts::Font;
use super::style::Piece;
use super::{Colour, Drawing, Pen, Style};

/// `ratex` itself refuses more than 32 levels of nesting, and macros that never end.
const MOST_BYTES: usize = 4000;
const MOST_EMS_WIDE: f64 = 2000.0;
const MOST_EMS_TALL: f64 = 60.0;
/// The maths fonts have small letters; this much larger, they match the words around them.
const ENLARGEMENT: f64 = 1.14;
/// Keeps the fractions of neighbouring lines apart, in ems.
const CLEARANCE: f64 = 0.12;

pub(super) struct Formula {
    nodes: Vec<ParseNode>,
    stand_ins: Arc<HashMap<char, FallbackGlyphMetrics>>,
}

impl Formula {
    /// `None` if it is no LaTeX, or past the limits.
    pub(super) fn parse(latex: &str) -> Option<Self> {
        if latex.len() > MOST_BYTES {
            return None;
        }
        let nodes = ratex_parser::parse(latex).ok()?;
        let unusual = latex.chars().filter(|character| !character.is_ascii());
        let stand_ins = unusual.filter_map(|c| Some((c, stand_in_metrics(c)?))).collect();
        let formula = Self { nodes, stand_ins: Arc::new(stand_ins) };
        let whole = formula.lay_out(&formula.nodes);
        ratex_layout::validate_layout(&whole).ok()?;
        let modest = whole.width.abs() < MOST_EMS_WIDE
            && whole.height.abs() + whole.depth.abs() < MOST_EMS_TALL;
        modest.then_some(formula)
    }

    pub(super) fn nodes(&self) -> &[ParseNode] {
        &self.nodes
    }

    /// One piece if it fits `width`; otherwise it is broken after relations and operators.
    pub(super) fn pieces(&self, style: Style, width: f64) -> Vec<Piece> {
        let em = style.size * ENLARGEMENT;
        let mut pieces = Vec::new();
        let mut rest = self.nodes.as_slice();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(self.nodes_that_fit(rest, width / em));
            pieces.push(ink(&self.lay_out(line), em, style.colour).narrowed(width));
            rest = after;
        }
        pieces
    }

    fn nodes_that_fit(&self, nodes: &[ParseNode], ems: f64) -> usize {
        let fits = |count: usize| self.lay_out(&nodes[..count]).width <= ems;
        let mut breaks =
            (2..nodes.len()).filter(|&count| allows_break(&nodes[count - 1])).chain([nodes.len()]);
        if ems.is_infinite() {
            return nodes.len();
        }
        let first = breaks.next().unwrap_or(nodes.len());
        let fitting: Vec<_> = breaks.take_while(|&count| fits(count)).collect();
        let last = fitting.last().copied().unwrap_or(first);
        // A calculation reads best when it is broken between its steps.
        let ends_a_step = |&count: &usize| count == nodes.len() || is_relation(&nodes[count - 1]);
        fitting.into_iter().rfind(ends_a_step).filter(|count| 2 * count >= last).unwrap_or(last)
    }

    /// Always in display style: the small fractions of text style are lost on the back row.
    fn lay_out(&self, nodes: &[ParseNode]) -> LayoutBox {
        let options = LayoutOptions::default();
        ratex_layout::layout_with_fallback_metrics(nodes, &options, Arc::clone(&self.stand_ins))
    }
}

fn allows_break(node: &ParseNode) -> bool {
    matches!(node, ParseNode::Atom { family: AtomFamily::Rel | AtomFamily::Bin, .. })
}

fn is_relation(node: &ParseNode) -> bool {
    matches!(node, ParseNode::Atom { family: AtomFamily::Rel, .. })
}

fn stand_in_metrics(character: char) -> Option<FallbackGlyphMetrics> {
    let glyph = Font::Symbols.glyph(character)?;
    let bounds = Font::Symbols.outline(glyph).bounding_box();
    Some(FallbackGlyphMetrics { width: glyph.advance, height: -bounds.y0, depth: bounds.y1 })
}

fn ink(layout: &LayoutBox, em: f64, colour: Colour) -> Piece {
    let list = ratex_layout::to_display_list(layout);
    let mut in_ems = Drawing::default();
    for item in &list.items {
        draw_item(&mut in_ems, item, colour);
    }
    let mut ink = Drawing::default();
    ink.place_with(in_ems, Affine::scale(em) * Affine::translate((0.0, -list.height)));
    let (ascent, descent) = ((list.height + CLEARANCE) * em, (list.depth + CLEARANCE) * em);
    Piece { ink, width: list.width.max(0.0) * em, ascent, descent }
}

/// An author's own colours are left out, since they could vanish in one theme or on paper.
fn draw_item(drawing: &mut Drawing, item: &DisplayItem, colour: Colour) {
    match *item {
        DisplayItem::GlyphPath { x, y, scale, ref font, char_code, .. } => {
            let font = FontId::parse(font).unwrap_or(FontId::MainRegular);
            let character = katex_ttf_glyph_char(font, char_code).to_string();
            for run in Font::Maths(font).runs(&character, scale, colour) {
                drawing.write(run, Affine::translate((x, y)));
            }
        }
        DisplayItem::Line { x, y, width, thickness, .. } => {
            let half = thickness.max(0.05) / 2.0;
            drawing.fill(Rect::new(x, y - half, x + width, y + half), colour);
        }
        DisplayItem::Rect { x, y, width, height, color } => {
            let is_rule = color == ratex_types::Color::BLACK;
            let colour = if is_rule { colour } else { colour.faded(0.15) };
            drawing.fill(Rect::new(x, y, x + width, y + height), colour);
        }
        DisplayItem::Path { x, y, ref commands, fill, .. } => {
            let path = Affine::translate((x, y)) * path_of(commands);
            if fill {
                drawing.fill(path, colour)
            } else {
                drawing.stroke(path, Pen::new(0.05, colour))
            }
        }
    }
}

fn path_of(commands: &[PathCommand]) -> BezPath {
    let mut path = BezPath::new();
    let started = commands.iter().skip_while(|first| !matches!(first, PathCommand::MoveTo { .. }));
    for command in started {
        match *command {
            PathCommand::MoveTo { x, y } => path.move_to((x, y)),
            PathCommand::LineTo { x, y } => path.line_to((x, y)),
            PathCommand::QuadTo { x1, y1, x, y } => path.quad_to((x1, y1), (x, y)),
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
                path.curve_to((x1, y1), (x2, y2), (x, y));
            }
            PathCommand::Close => path.close_path(),
        }
    }
    path
}
