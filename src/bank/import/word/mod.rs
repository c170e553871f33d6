//! Word documents. Each paragraph becomes a line of tagged text, which is then read as a list.

mod body;
mod equation;
mod node;
mod numbering;
mod pictures;
mod styles;
mod symbols;

use std::cell::{Cell, RefCell};

use super::draft::Found;
use super::list::{List, table_cells};
use super::markup::Files;
use super::{Format, ImportFault, gift, table};
use crate::locale::Language;
use crate::sheet::archive::Archive;
use crate::sheet::{self, xml};

const LINKS: &str = "word/_rels/document.xml.rels";

pub(super) fn read(
    mut archive: Archive,
    main: &str,
    language: Language,
) -> Result<Found, ImportFault> {
    let source = archive.text(main)?;
    let mut part =
        |name: &str| if archive.has(name) { archive.text(name) } else { Ok("<none/>".to_owned()) };
    let links = LINKS.replace("document.xml", main.trim_start_matches("word/"));
    let parts = [part("word/styles.xml")?, part("word/numbering.xml")?, part(&links)?];
    let [styles, numbering, links] = [&parts[0], &parts[1], &parts[2]].map(|part| xml::parse(part));
    let (document, styles, numbering, links) = (xml::parse(&source)?, styles?, numbering?, links?);
    let styles = styles::Styles::of(&styles);
    let numbering = numbering::Numbering::of(&numbering, &styles);
    let (text, used) = body::read(&document, &styles, numbering, pictures::Pictures::of(&links))?;
    let (archive, allowance) = (RefCell::new(archive), Cell::new(pictures::MOST_BYTES_IN_ALL));
    let mut files = Files::default();
    for (name, picture) in &used {
        files.add(name, || picture.load(&mut archive.borrow_mut(), &allowance));
    }
    let list = List::tagged(&text)?;
    if list.answered() == 0 {
        let sheets = text.lines().filter_map(table_cells).map(|rows| sheet::Sheet::of_texts(&rows));
        let mut sheets = sheets.collect::<Result<Vec<_>, _>>()?;
        sheets.retain(table::has_questions);
        if !sheets.is_empty() {
            return table::read(&sheets, &files, language);
        }
    }
    if gift::evidence(&text) > list.answered() && !list.has_choices() {
        return Ok(gift::read(&text, language));
    }
    if list.answered() == 0 && !list.has_questions() {
        return Err(ImportFault::UnknownFormat);
    }
    Ok(list.found(Format::Word, &files, language))
}
