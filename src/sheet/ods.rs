//! OpenDocument spreadsheets. Read here because `calamine` does not tell 25% from 0.25.

use roxmltree::Node;

use super::{Cell, Sheet, SheetFault, xml};

const MAX_SPACES: usize = 100;

/// From the archive's `content.xml`.
pub(super) fn read(content: &str) -> Result<Vec<Sheet>, SheetFault> {
    let document = xml::parse(content)?;
    let Some(book) = document.descendants().find(|node| is(*node, "spreadsheet")) else {
        return Err(SheetFault::OtherDocument);
    };
    let mut sheets = Vec::new();
    for table in book.children().filter(|node| is(*node, "table")) {
        let mut sheet =
            Sheet::named(attribute(table, "name").unwrap_or_default()).after(sheets.last());
        let mut first = 0_usize;
        for row in table.descendants().filter(|node| is(*node, "table-row")) {
            let end = first.saturating_add(count(row, "number-rows-repeated"));
            let cells = filled_cells(row);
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

fn filled_cells(row: Node) -> Vec<(std::ops::Range<usize>, Cell)> {
    let (mut cells, mut first) = (Vec::new(), 0_usize);
    for node in row.children().filter(Node::is_element) {
        let end = first.saturating_add(count(node, "number-columns-repeated"));
        cells.extend(
            Some((first..end, cell(node)))
                .filter(|(at, cell)| !at.is_empty() && *cell != Cell::Empty),
        );
        first = end;
    }
    cells
}

fn cell(node: Node) -> Cell {
    let paragraphs: Vec<_> =
        node.children().filter(|child| is(*child, "p")).map(paragraph).collect();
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

fn paragraph(node: Node) -> String {
    let piece = |part: Node| match part.tag_name().name() {
        "s" => " ".repeat(count(part, "c").min(MAX_SPACES)),
        "tab" => " ".to_owned(),
        "line-break" => "\n".to_owned(),
        _ => part.text().filter(|_| part.is_text()).unwrap_or_default().to_owned(),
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
