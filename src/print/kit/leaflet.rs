//! The rules that the decks need, in two columns on the two sides of one sheet.

use std::iter::successors;

use strum::IntoEnumIterator;

use super::Kit;
use crate::draw::{Drawing, Finish, Inks, Pen, Style, label, words};
use crate::learn::rulebook::Chapter;
use crate::locale::{Worded, tr};

const MARGIN: f64 = 14.0;
const GUTTER: f64 = 7.0;
const HEAD: f64 = 14.0;
const COLUMNS: usize = 4;
const LARGEST: f64 = 3.8;

pub(super) fn pages(kit: Kit) -> Vec<Drawing> {
    let body = kit.paper.blank().bounds().inset(-MARGIN);
    let (width, height) = ((body.width() - GUTTER) / 2.0, body.height() - HEAD);
    let sizes = successors(Some(LARGEST), |size| Some(size * 0.97));
    let mut tries = sizes.map(|size| columns(blocks(kit, size, width), 0.6 * size, height));
    let columns = tries.find(|columns| columns.len() <= COLUMNS).unwrap_or_default();
    let page = |pair: &[Drawing]| {
        let mut page = kit.paper.blank();
        let title = Style::new(7.5, Inks::PAPER.text).bold();
        page.place(label(&tr!(kit.language, "kit-leaflet"), title), body.origin());
        for (column, left) in pair.iter().zip([body.x0, body.x1 - width]) {
            page.place(column.clone(), (left, body.y0 + HEAD));
        }
        let note = label(
            &tr!(kit.language, "kit-more-rules"),
            title.sized(2.6).coloured(Inks::PAPER.accent),
        );
        page.place(note, (body.x0, body.y1 + 1.0));
        page
    };
    columns.chunks(2).map(page).collect()
}

/// A block for each rule. A chapter's heading is part of its first, so that it never stands alone.
fn blocks(kit: Kit, size: f64, width: f64) -> Vec<Drawing> {
    let (language, style) = (kit.language, Style::new(size, Inks::PAPER.text));
    let chapters = Chapter::iter().map(|chapter| {
        let rules = chapter.rules().into_iter().filter(|&rule| kit.needs(rule));
        let rules = rules.map(|rule| [rule.title(language), rule.text(language)]);
        (chapter.words(language), rules.collect())
    });
    let mut blocks = Vec::new();
    for (name, rules) in chapters.chain([(tr!(language, "kit-these-decks"), kit.table_rules())]) {
        let mut heading = Some(heading(kit, &name, size, width));
        for [title, text] in rules {
            let rule = [words(&title, style.bold(), width), words(&text, style, width)];
            blocks.push(Drawing::stack(heading.take().into_iter().chain(rule), 0.1 * size));
        }
    }
    blocks
}

fn heading(kit: Kit, text: &str, size: f64, width: f64) -> Drawing {
    let (mut heading, accent) = (Drawing::new((width, 2.3 * size)), Inks::PAPER.accent);
    let band = heading.bounds().inset((0.0, 0.0, 0.0, -0.3 * size));
    match kit.finish {
        Finish::Colour => heading.fill(band.to_rounded_rect(1.2), accent.lighter(0.86)),
        Finish::InkSaving => heading.stroke(band.to_rounded_rect(1.2), Pen::new(0.25, accent)),
    }
    let text = label(text, Style::new(1.25 * size, accent).bold());
    let top = band.center().y - text.size.height / 2.0;
    heading.place(text, (2.0, top));
    heading
}

fn columns(blocks: Vec<Drawing>, gap: f64, height: f64) -> Vec<Drawing> {
    let mut columns: Vec<Vec<Drawing>> = Vec::new();
    let mut used = f64::INFINITY;
    for block in blocks {
        if used + block.size.height > height {
            used = 0.0;
            columns.push(Vec::new());
        }
        used += block.size.height + gap;
        if let Some(column) = columns.last_mut() {
            column.push(block);
        }
    }
    columns.into_iter().map(|column| Drawing::stack(column, gap)).collect()
}
