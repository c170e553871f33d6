//! The first page: what to print how, a ruler, and the decks to sort the cards into.

use kurbo::{Affine, Rect};

use super::Kit;
use crate::cards::{Deck, DeckPart};
use crate::draw::{CARD_SIZE, Drawing, Face, Inks, Pen, Style, label, largest_within, words};
use crate::locale::{Worded, tr};

const MARGIN: f64 = 16.0;
const GAP: f64 = 8.0;
const RULER: u8 = 100;
/// A part of a deck with more different cards than this lists two on a line.
const MOST_LINES: usize = 26;

/// `contents` has the message and the number of pages of each part that follows.
pub(super) fn page(kit: Kit, contents: &[(&str, usize)]) -> Drawing {
    let mut page = kit.paper.blank();
    let body = page.bounds().inset(-MARGIN);
    let (width, style) = (body.width(), Style::new(3.5, Inks::PAPER.text));
    let mut parts = vec![masthead(kit, width), heading(&tr!(kit.language, "kit-printing"), width)];
    parts.push(words(&tr!(kit.language, "kit-actual-size"), style, width));
    parts.push(ruler());
    let mut first = 2;
    for &(message, pages) in contents {
        let (last, cards) = (first + pages - 1, kit.cards().len());
        let line = tr!(kit.language, message, first = first, last = last, cards = cards);
        parts.push(words(&line, style, width));
        first += pages;
    }
    let above = Drawing::stack(parts, 1.8);
    let lists = Rect::new(body.x0, body.y0 + above.size.height + GAP / 2.0, body.x1, body.y1);
    page.place(above, body.origin());
    let count = kit.decks.len() as f64;
    let column = (width + GAP) / count - GAP;
    for (place, deck) in kit.decks.iter().enumerate() {
        let set = |size| deck_list(kit, deck, style.sized(size), column);
        let left = lists.x0 + place as f64 * (column + GAP);
        page.place(largest_within(lists.height(), [2.0, 3.2], set), (left, lists.y0));
    }
    page
}

fn masthead(kit: Kit, width: f64) -> Drawing {
    let (mut head, catalogue) = (Drawing::new((width, 52.0)), &kit.collection.catalogue);
    let style = Style::new(15.0, Inks::PAPER.text).bold();
    let lines = [
        label("Math Duel", style),
        words(
            &tr!(kit.language, "kit-subtitle"),
            style.sized(6.0).coloured(Inks::PAPER.accent),
            width / 2.0,
        ),
        words(&tr!(kit.language, "title-motto"), Style::new(4.0, Inks::PAPER.text), width / 2.0),
    ];
    head.place(Drawing::stack(lines, 2.0), (0.0, 2.0));
    let covers = kit.decks.iter().filter_map(|deck| deck.cover_card(catalogue));
    let faces = covers.map(|card| Face::Board { card, stats: None }).chain([Face::Back]);
    for (face, side) in faces.zip([-1.0_f64, 1.0, 0.0]).collect::<Vec<_>>().into_iter().rev() {
        let place = Affine::translate((width - 42.0 + 23.0 * side, 23.0 + 3.0 * side.abs()))
            * Affine::rotate(0.2 * side)
            * Affine::scale(0.5)
            * Affine::translate(-CARD_SIZE.to_vec2() / 2.0);
        head.place_with(face.draw(kit.language, kit.finish), place);
    }
    head
}

fn heading(text: &str, width: f64) -> Drawing {
    words(text, Style::new(4.8, Inks::PAPER.accent).bold(), width)
}

fn ruler() -> Drawing {
    let (mut ruler, pen) =
        (Drawing::new((f64::from(RULER), 8.0)), Pen::new(0.15, Inks::PAPER.text));
    ruler.line((0.0, 0.0), (f64::from(RULER), 0.0), pen);
    for millimetre in 0..=RULER {
        let x = f64::from(millimetre);
        ruler.line((x, 0.0), (x, if millimetre % 5 == 0 { 3.0 } else { 1.5 }), pen);
        if millimetre % 10 == 0 {
            let number = label(&(millimetre / 10).to_string(), Style::new(2.6, Inks::PAPER.text));
            ruler.place_centred(number, (x, 5.0));
        }
    }
    ruler
}

fn deck_list(kit: Kit, deck: &Deck, style: Style, width: f64) -> Drawing {
    let (language, catalogue) = (kit.language, &kit.collection.catalogue);
    let mut lines = vec![
        heading(deck.name.get(language), width),
        words(deck.plan.get(language), style.slanted(), width),
    ];
    let tokens = deck.tokens(catalogue);
    let parts = DeckPart::ALL.map(|part| (part.words(language), deck.part(part)));
    let parts = parts.into_iter().chain([(tr!(language, "kit-tokens"), &tokens)]);
    for (name, cards) in parts.filter(|(_, cards)| !cards.is_empty()) {
        let count: usize = cards.values().map(|&copies| usize::from(copies)).sum();
        let title = format!("{name} ({count})");
        lines.extend([Drawing::new((width, 1.0)), words(&title, style.bold(), width)]);
        let entries = cards.iter().map(|(id, n)| format!("{n} × {}", catalogue.name(id, language)));
        let entries: Vec<_> = entries.collect();
        let a_line = if cards.len() > MOST_LINES { 2 } else { 1 };
        lines.extend(entries.chunks(a_line).map(|line| words(&line.join("; "), style, width)));
    }
    Drawing::stack(lines, 0.1 * style.size)
}
