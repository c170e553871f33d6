//! Writes a document's paragraphs as lines, with the tags that a list's reader knows.

use std::collections::HashMap;

use roxmltree::{Document, Node};

use super::node::WordNode;
use super::numbering::Numbering;
use super::pictures::{Pictures, Used};
use super::styles::Styles;
use super::{equation, symbols};
use crate::bank::import::ImportFault;
use crate::files::FileFault;
use crate::sheet::MAX_FILE_BYTES;
use crate::sheet::text::clean;

/// Stands for what cannot be shown, so that its question is not taken for whole.
const LOST: &str = "<object></object>";
/// A text box with less is the label of a drawing.
const SHORTEST_TEXT_BOX: usize = 25;
/// In half points. Less is only fine adjustment.
const LEAST_RAISE: i32 = 5;

struct Writer<'a, 'b> {
    styles: &'b Styles<'a>,
    numbering: Numbering<'a>,
    pictures: Pictures<'a>,
    text: String,
    /// The tags that are open on this line, the outermost first.
    open: Vec<&'static str>,
    /// A table stands on one line.
    in_table: bool,
}

pub(super) fn read<'a>(
    document: &'a Document,
    styles: &Styles<'a>,
    numbering: Numbering<'a>,
    pictures: Pictures<'a>,
) -> Result<(String, HashMap<String, Used>), ImportFault> {
    let mut writer = Writer {
        styles,
        numbering,
        pictures,
        text: String::new(),
        open: Vec::new(),
        in_table: false,
    };
    writer.children(document.root_element());
    if writer.is_full() {
        return Err(FileFault::TooLarge { limit_bytes: MAX_FILE_BYTES }.into());
    }
    Ok((clean(&writer.text), writer.pictures.used))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('\n', " ")
}

impl<'a> Writer<'a, '_> {
    fn is_full(&self) -> bool {
        self.text.len() as u64 > MAX_FILE_BYTES
    }

    fn children(&mut self, parent: Node<'a, 'a>) {
        for node in parent.children().filter(Node::is_element) {
            match node.name() {
                _ if self.is_full() => {}
                "p" => self.paragraph(node),
                "tbl" => self.table(node),
                "r" => self.run(node),
                "oMath" => self.equation(node),
                "altChunk" => self.write(LOST, &[]),
                "fldSimple" if node.get("instr").is_some_and(is_equation_field) => {
                    self.write(LOST, &[])
                }
                "AlternateContent" => {
                    node.first_element_child().into_iter().for_each(|it| self.children(it))
                }
                // Tracked changes count as accepted.
                "del" | "moveFrom" | "pPr" | "sdtPr" | "sectPr" => {}
                _ => self.children(node),
            }
        }
    }

    /// Runs that look alike share their tags, since Word splits even a number into several.
    fn write(&mut self, text: &str, tags: &[&'static str]) {
        let kept = self.open.iter().zip(tags).take_while(|(open, tag)| open == tag).count();
        for tag in self.open.drain(kept..).rev() {
            self.text.extend(["</", tag, ">"]);
        }
        for tag in &tags[kept..] {
            self.text.extend(["<", tag, ">"]);
            self.open.push(tag);
        }
        self.text.push_str(text);
    }

    fn end_line(&mut self) {
        self.write(if self.in_table { "<br>" } else { "\n" }, &[]);
    }

    fn paragraph(&mut self, paragraph: Node<'a, 'a>) {
        let properties = self.styles.properties(paragraph, "pPr", "pStyle");
        let is_deleted =
            paragraph.child("pPr").and_then(|it| it.child("rPr")?.child("del")).is_some();
        let label = if is_deleted { None } else { self.numbering.next(&properties) };
        let is_heading = !self.in_table && self.styles.is_heading(paragraph);
        self.write(if is_heading { "<h1></h1>" } else { "" }, &[]);
        if let Some(label) = label {
            self.write(&format!("{} ", escaped(&label)), &[]);
        }
        self.children(paragraph);
        if !is_deleted {
            self.end_line();
        }
    }

    fn table(&mut self, table: Node<'a, 'a>) {
        let is_inner = std::mem::replace(&mut self.in_table, true);
        self.write(if is_inner { "" } else { "<table>" }, &[]);
        for row in parts(table, "tr") {
            self.write(if is_inner { "" } else { "<tr>" }, &[]);
            for cell in parts(row, "tc") {
                self.write(if is_inner { "" } else { "<td>" }, &[]);
                self.children(cell);
                self.text.truncate(self.text.trim_end_matches("<br>").len());
                let span =
                    cell.child("tcPr").and_then(|it| it.value("gridSpan")?.parse::<u8>().ok());
                self.write(
                    &if is_inner {
                        "\t".to_owned()
                    } else {
                        "<td>".repeat(usize::from(span.unwrap_or(1).clamp(1, 64) - 1))
                    },
                    &[],
                );
            }
            self.write(if is_inner { "<br>" } else { "" }, &[]);
        }
        self.write(if is_inner { "" } else { "</table>\n" }, &[]);
        self.in_table = is_inner;
    }

    fn equation(&mut self, equation: Node<'a, 'a>) {
        let written = equation::written(equation);
        let mut runs = equation.descendants().filter(|node| node.name() == "r");
        let is_coloured =
            runs.next().is_some_and(|run| run.children().any(|it| is_coloured(&[it])));
        self.write(&escaped(&written), if is_coloured { &["mark"] } else { &[] });
    }

    fn run(&mut self, run: Node<'a, 'a>) {
        let properties = self.styles.properties(run, "rPr", "rStyle");
        if properties.iter().find_map(|it| it.switch("vanish")) == Some(true) {
            return;
        }
        let font =
            properties.iter().find_map(|it| it.child("rFonts")?.get("ascii")).unwrap_or_default();
        let tags = tags(&properties);
        for part in run.children() {
            match part.name() {
                "t" => self.signs(part.text().unwrap_or_default(), font, &tags),
                "sym" => {
                    let code = part.get("char").and_then(|it| u32::from_str_radix(it, 16).ok());
                    let sign = code.and_then(char::from_u32).unwrap_or('?');
                    self.signs(&sign.to_string(), part.get("font").unwrap_or("Symbol"), &tags);
                }
                "tab" | "ptab" => self.write("\t", &[]),
                "br" | "cr" => self.end_line(),
                "noBreakHyphen" => self.write("-", &tags),
                "instrText" if part.text().is_some_and(is_equation_field) => self.write(LOST, &[]),
                "fldChar" => {
                    let tick = part.child("ffData").and_then(|it| it.child("checkBox"));
                    let is_ticked =
                        tick.map(|it| it.switch("checked").or(it.switch("default")) == Some(true));
                    self.write(is_ticked.map_or("", |it| if it { "☒ " } else { "☐ " }), &[]);
                }
                "object" => self.write(LOST, &[]),
                "drawing" | "pict" => self.drawing(part),
                "AlternateContent" => {
                    part.first_element_child().into_iter().for_each(|it| self.drawing(it))
                }
                _ => {}
            }
        }
    }

    fn signs(&mut self, text: &str, font: &str, tags: &[&'static str]) {
        if !symbols::is_pictorial(font) && !text.contains(symbols::is_private) {
            return self.write(&escaped(text), tags);
        }
        for sign in text.chars() {
            let shown = match symbols::is_pictorial(font) {
                true => symbols::shown(sign, font),
                false if symbols::is_private(sign) => symbols::shown(sign, "Symbol"),
                false => Some(sign),
            };
            self.write(&shown.map_or(LOST.to_owned(), |it| escaped(&it.to_string())), tags);
        }
    }

    fn drawing(&mut self, drawing: Node<'a, 'a>) {
        let all = |names: &'static [&str]| {
            drawing.descendants().filter(|node| names.contains(&node.name()))
        };
        let words = |node: Node| {
            node.descendants()
                .filter(|it| it.name() == "t")
                .filter_map(|it| it.text())
                .map(str::len)
                .sum::<usize>()
        };
        let (pictures, mut boxes) = (all(&["blip", "imagedata"]).count(), all(&["txbxContent"]));
        if let (Some(only), None) = (boxes.next(), boxes.next())
            && (words(only) >= SHORTEST_TEXT_BOX
                || only.descendants().any(|it| it.name() == "blip"))
        {
            self.end_line();
            return self.children(only);
        }
        let description = all(&["docPr"]).find_map(|it| it.get("descr")).unwrap_or_default();
        let class = if all(&["anchor"]).next().is_some() { "floating" } else { "inline" };
        for picture in all(&["blip", "imagedata"]) {
            let description = escaped(description).replace('"', "&quot;").replace('>', "&gt;");
            let description = &description[..description.floor_char_boundary(300)];
            let name = self.pictures.name(picture);
            self.write(&format!("<img class={class} src=\"{name}\" alt=\"{description}\">"), &[]);
        }
        let is_rule = all(&["rect"]).any(|it| it.get("hr").is_some());
        let has_shapes = all(&["wsp", "group", "chart", "relIds"]).next().is_some();
        let emoji = drawing.child("symEx").is_some();
        if (pictures == 0 && !is_rule && !emoji) || has_shapes {
            self.write(LOST, &[]);
        }
        // Word keeps an emoji twice, and as text in the second place.
        let plain = drawing.next_sibling_element().and_then(|it| it.child("t")?.text());
        self.write(&escaped(plain.filter(|_| emoji).unwrap_or_default()), &[]);
    }
}

/// The rows of a table or the cells of a row, also inside a content control.
fn parts<'a>(parent: Node<'a, 'a>, name: &'static str) -> Vec<Node<'a, 'a>> {
    let own = |child: Node<'a, 'a>| match child.name() {
        "sdt" | "sdtContent" | "customXml" => parts(child, name),
        own if own == name && child.child("trPr").is_none_or(|it| it.child("del").is_none()) => {
            vec![child]
        }
        _ => Vec::new(),
    };
    parent.children().flat_map(own).collect()
}

/// `EQ \f(1;2)`, from before Word had equations.
fn is_equation_field(instruction: &str) -> bool {
    instruction.split_whitespace().next().is_some_and(|name| name.eq_ignore_ascii_case("eq"))
}

fn tags(properties: &[Node]) -> Vec<&'static str> {
    let is_on = |name| properties.iter().find_map(|it| it.switch(name)) == Some(true);
    let value = |name| properties.iter().find_map(|it| it.value(name));
    let raise = value("position").and_then(|it| it.parse::<i32>().ok()).unwrap_or(0);
    let script = match value("vertAlign") {
        Some("superscript") => Some("sup"),
        Some("subscript") => Some("sub"),
        _ if raise >= LEAST_RAISE => Some("sup"),
        _ => None,
    };
    let looks = [
        ("mark", is_coloured(properties)),
        ("b", is_on("b")),
        ("u", is_on("u")),
        ("s", is_on("strike") || is_on("dstrike")),
    ];
    // Outermost, so that an exponent stays one where its look changes.
    script
        .into_iter()
        .chain(looks.into_iter().filter(|(_, is_on)| *is_on).map(|(tag, _)| tag))
        .collect()
}

/// Text from the web comes in every shade of grey.
fn is_coloured(properties: &[Node]) -> bool {
    let is_vivid = |hex: &str| {
        let [_, channels @ ..] = u32::from_str_radix(hex, 16).unwrap_or(0).to_be_bytes();
        channels
            .iter()
            .max()
            .zip(channels.iter().min())
            .is_some_and(|(most, least)| most - least > 60)
    };
    properties.iter().find_map(|it| it.value("color")).is_some_and(is_vivid)
        || properties.iter().find_map(|it| it.child("shd")?.get("fill")).is_some_and(is_vivid)
        || properties
            .iter()
            .find_map(|it| it.value("highlight"))
            .is_some_and(|it| !["none", "white"].contains(&it))
}
