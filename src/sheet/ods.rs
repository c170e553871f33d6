//! OpenDocument spreadsheets. Read here because `calamine` does not tell 25% from 0.25.

use std::collections::HashMap;

use roxmltree::Node;

use super::{Cell, Sheet, SheetFault, xml};

const MAX_SPACES: usize = 100;

/// The styles that raise or lower text, each with the tag that HTML has for it.
type Scripts<'a> = HashMap<&'a str, &'static str>;

/// From the archive's `content.xml`.
pub(super) fn read(content: &str) -> Result<Vec<Sheet>, SheetFault> {
    let document = xml::parse(content)?;
    let Some(book) = document.descendants().find(|node| is(*node, "spreadsheet")) else {
        return Err(SheetFault::TextDocument);
    };
    let scripts: Scripts = document.descendants().filter_map(script).collect();
    let mut sheets = Vec::new();
    for table in book.children().filter(|node| is(*node, "table")) {
        let mut sheet =
            Sheet::named(attribute(table, "name").unwrap_or_default()).after(sheets.last());
        let mut first = 0_usize;
        for row in table.descendants().filter(|node| is(*node, "table-row")) {
            let end = first.saturating_add(count(row, "number-rows-repeated"));
            let cells = filled_cells(row, &scripts);
            for number in (first..end).take_while(|_| !cells.is_empty()) {
                for (columns, cell) in &cells {
                    columns
                        .clone()
                        .try_for_each(|column| sheet.put(number, column, cell.clone()))?;
                }
            }
            first = end;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn script<'a>(properties: Node<'a, '_>) -> Option<(&'a str, &'static str)> {
    let position = attribute(properties, "text-position").filter(|it| !it.starts_with('0'))?;
    let is_lowered = position.starts_with("sub") || position.starts_with('-');
    Some((attribute(properties.parent()?, "name")?, if is_lowered { "sub" } else { "sup" }))
}

fn filled_cells(row: Node, scripts: &Scripts) -> Vec<(std::ops::Range<usize>, Cell)> {
    let (mut cells, mut first) = (Vec::new(), 0_usize);
    for node in row.children().filter(Node::is_element) {
        let end = first.saturating_add(count(node, "number-columns-repeated"));
        cells.extend(
            Some((first..end, cell(node, scripts)))
                .filter(|(at, cell)| !at.is_empty() && *cell != Cell::Empty),
        );
        first = end;
    }
    cells
}

fn cell(node: Node, scripts: &Scripts) -> Cell {
    let paragraphs: Vec<_> = node
        .children()
        .filter(|child| is(*child, "p"))
        .map(|child| paragraph(child, scripts))
        .collect();
    let shown = paragraphs.join("\n");
    let value = attribute(node, "value").and_then(|value| value.parse().ok());
    match (attribute(node, "value-type"), value) {
        (Some("percentage"), Some(value)) => Cell::Percent(value * 100.0),
        (Some("float"), Some(value)) if shown.contains('/') => Cell::fraction(value),
        (Some("float" | "currency"), Some(value)) => Cell::Number(value),
        (Some("boolean"), _) => Cell::Truth(attribute(node, "boolean-value") == Some("true")),
        (Some("date" | "time"), _) => Cell::Date(shown),
        _ => Cell::from_text(&shown),
    }
}

fn paragraph(node: Node, scripts: &Scripts) -> String {
    let piece = |part: Node| match part.tag_name().name() {
        "s" => " ".repeat(count(part, "c").min(MAX_SPACES)),
        "tab" => " ".to_owned(),
        "line-break" => "\n".to_owned(),
        _ => {
            let text = part.text().filter(|_| part.is_text()).unwrap_or_default();
            let style = part.parent().and_then(|span| attribute(span, "style-name"));
            match style.and_then(|style| scripts.get(style)).filter(|_| !text.is_empty()) {
                Some(tag) => format!("<{tag}>{text}</{tag}>"),
                None => text.to_owned(),
            }
        }
    };
    node.descendants().map(piece).collect()
}

fn is(node: Node, name: &str) -> bool {
    node.tag_name().name() == name
}

/// In whichever namespace.
fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|found| found.value())
}

fn count(node: Node, name: &str) -> usize {
    attribute(node, name)
        .and_then(|count| count.parse::<u32>().ok())
        .map_or(1, |count| count as usize)
}
