//! The pictures of a document, cut as it shows them.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::Cursor;

use image::{ImageFormat, ImageReader, Limits};
use roxmltree::{Document, Node};

use super::node::WordNode;
use crate::bank::import::markup::MAX_PICTURE_BYTES;
use crate::sheet::archive::Archive;

/// What is cut off a side is given in these parts of the whole.
const WHOLE: u64 = 100_000;
const MOST_UNPACKED_BYTES: u64 = 128 << 20;
/// One large picture may be cut in a thousand ways, and is unpacked for each.
pub(super) const MOST_BYTES_IN_ALL: usize = 1 << 30;

pub(super) struct Pictures<'a> {
    /// The part of the archive that each id stands for.
    parts: HashMap<&'a str, &'a str>,
    pub(super) used: HashMap<String, Used>,
}

pub(super) struct Used {
    part: String,
    /// Left, top, right and bottom.
    cut: [u64; 4],
}

impl<'a> Pictures<'a> {
    pub(super) fn of(links: &'a Document) -> Self {
        let own = links
            .root_element()
            .children()
            .filter(|link| link.get("TargetMode") != Some("External"));
        let parts = own.filter_map(|link| link.get("Id").zip(link.get("Target"))).collect();
        Self { parts, used: HashMap::new() }
    }

    /// The name under which this `blip` or `imagedata` is found.
    pub(super) fn name(&mut self, picture: Node) -> String {
        let id = picture.get("embed").or(picture.get("id")).or(picture.get("link")).unwrap_or("?");
        let plain =
            |name: &str| name.replace(|sign: char| !sign.is_alphanumeric() && sign != '.', "-");
        let Some(target) = self.parts.get(id) else { return plain(id) };
        let frame = picture.parent().and_then(|fill| fill.child("srcRect"));
        let side = |name| frame?.get(name)?.parse::<u64>().ok().filter(|cut| *cut < WHOLE);
        let cut = ["l", "t", "r", "b"].map(|name| side(name).unwrap_or(0));
        let mut name = plain(target.rsplit('/').next().unwrap_or(target));
        if cut != [0; 4] {
            name = format!("{}-{name}", self.used.len() + 1);
        }
        let part = target.strip_prefix('/').map_or_else(|| format!("word/{target}"), str::to_owned);
        self.used.insert(name.clone(), Used { part, cut });
        name
    }
}

impl Used {
    /// What a teacher has cut off a screenshot may well be its answer.
    pub(super) fn load(&self, archive: &mut Archive, allowance: &Cell<usize>) -> Option<Vec<u8>> {
        let spend = |bytes: usize| allowance.set(allowance.get().saturating_sub(bytes));
        let bytes = archive.bytes(&self.part, MAX_PICTURE_BYTES.min(allowance.get()))?;
        spend(bytes.len());
        if self.cut == [0; 4] {
            return Some(bytes);
        }
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
        let format =
            reader.format().filter(|it| *it == ImageFormat::Jpeg).unwrap_or(ImageFormat::Png);
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_UNPACKED_BYTES);
        reader.limits(limits);
        let whole = reader.decode().ok()?;
        spend(whole.as_bytes().len());
        let [left, top, right, bottom] = self.cut;
        let share = |side: u32, parts: u64| (u64::from(side) * parts / WHOLE) as u32;
        let (width, height) = (whole.width(), whole.height());
        let kept = |side, cut| Some(share(side, WHOLE.checked_sub(cut)?)).filter(|it| *it > 0);
        let part = whole.crop_imm(
            share(width, left),
            share(height, top),
            kept(width, left + right)?,
            kept(height, top + bottom)?,
        );
        let mut written = Cursor::new(Vec::new());
        part.write_to(&mut written, format).ok()?;
        Some(written.into_inner())
    }
}
