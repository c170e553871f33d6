//! The pictures of a text. One that is only a link is never fetched.

use std::cell::{LazyCell, OnceCell};
use std::collections::HashMap;
use std::io::Cursor;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::ImageReader;

use crate::bank::import::{MAX_PIXELS_A_SIDE, Note, svg};
use crate::bank::{Figure, PictureData};
use crate::sheet::text::{clean, excerpt};

pub(in crate::bank::import) const MAX_PICTURE_BYTES: usize = 6 << 20;

type Load<'a> = Box<dyn Fn() -> Option<Vec<u8>> + 'a>;

/// The files that are embedded beside a text, by name. Each is read once, when it is first shown.
#[derive(Default)]
pub(in crate::bank::import) struct Files<'a>(HashMap<String, (Load<'a>, OnceCell<Content>)>);

#[derive(Debug, Clone)]
pub(super) struct Picture {
    pub(super) name: String,
    description: String,
    /// Missing where it is only a link.
    content: Option<Content>,
}

/// An SVG is painted only if it becomes a figure.
type Content = Rc<LazyCell<Option<PictureData>, Box<dyn FnOnce() -> Option<PictureData>>>>;

impl<'a> Files<'a> {
    pub(in crate::bank::import) fn add(
        &mut self,
        name: &str,
        load: impl Fn() -> Option<Vec<u8>> + 'a,
    ) {
        self.0.entry(clean(name)).or_insert((Box::new(load), OnceCell::new()));
    }

    pub(in crate::bank::import) fn add_base64(&mut self, name: &str, base64: &'a str) {
        self.add(name, || from_base64(base64));
    }

    fn content(&self, name: &str) -> Option<Content> {
        let (load, loaded) = self.0.get(name)?;
        Some(loaded.get_or_init(|| content(load())).clone())
    }
}

impl Picture {
    pub(super) fn at(address: &str, description: &str, files: &Files) -> Self {
        let description = description.trim().to_owned();
        if let Some((kind, data)) =
            address.strip_prefix("data:").and_then(|rest| rest.split_once(','))
        {
            let name = excerpt(kind.split(';').next().unwrap_or(kind));
            let bytes = if kind.ends_with("base64") {
                from_base64(data)
            } else {
                Some(percent_decoded(data))
            };
            return Self { name, description, content: Some(content(bytes)) };
        }
        let path = address.split('?').next().unwrap_or(address);
        let name = percent_decoded(path.rsplit('/').next().unwrap_or(path));
        let name = clean(&String::from_utf8_lossy(&name));
        let content = if address.contains("://") { None } else { files.content(&name) };
        Self { name: excerpt(&name), description, content }
    }

    pub(super) fn left_out(self) -> Note {
        if self.content.is_some() {
            Note::FigureLeftOut(self.name)
        } else {
            Note::MissingPicture(self.name)
        }
    }

    pub(super) fn figure(&self) -> Result<Figure, Note> {
        let content =
            self.content.as_ref().ok_or_else(|| Note::MissingPicture(self.name.clone()))?;
        let data = LazyCell::force(content)
            .clone()
            .ok_or_else(|| Note::FigureLeftOut(self.name.clone()))?;
        Ok(Figure::Picture { data, description: self.description.as_str().into() })
    }
}

fn content(bytes: Option<Vec<u8>>) -> Content {
    let is_picture = |bytes: &Vec<u8>| {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok();
        let size = reader.and_then(|it| it.into_dimensions().ok());
        bytes.len() <= MAX_PICTURE_BYTES
            && size.is_some_and(|(width, height)| width.max(height) <= MAX_PIXELS_A_SIDE)
    };
    Rc::new(LazyCell::new(Box::new(move || {
        let bytes = bytes
            .and_then(|bytes| if svg::is_svg(&bytes) { svg::to_png(&bytes) } else { Some(bytes) });
        bytes.filter(is_picture).map(|bytes| PictureData(bytes.into()))
    })))
}

fn from_base64(base64: &str) -> Option<Vec<u8>> {
    let base64 = Some(base64).filter(|it| it.len() <= 2 * MAX_PICTURE_BYTES)?;
    STANDARD.decode(base64.split_whitespace().collect::<String>()).ok()
}

/// `tri%C3%A2ngulo.png`
fn percent_decoded(text: &str) -> Vec<u8> {
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part
            .split_at_checked(2)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest)))
        {
            Some((byte, rest)) => bytes.extend([byte].iter().chain(rest.as_bytes())),
            None => bytes.extend(b"%".iter().chain(part.as_bytes())),
        }
    }
    bytes
}

/// With each drawing that stands in the HTML itself as a picture.
pub(super) fn with_drawings_as_pictures(html: &str) -> String {
    let (mut changed, mut rest) = (String::new(), html);
    while let Some(start) = rest
        .match_indices("<svg")
        .map(|(at, _)| at)
        .find(|at| rest[at + 4..].starts_with([' ', '\n', '>']))
    {
        let mut depth = 0;
        let mut names = rest[start..].match_indices("svg").map(|(at, _)| start + at);
        let Some(end) = names.find(|at| {
            depth += i32::from(rest[..*at].ends_with('<')) - i32::from(rest[..*at].ends_with("</"));
            depth == 0 && rest[*at..].starts_with("svg>")
        }) else {
            break;
        };
        let (before, drawing) = rest[..end + 4].split_at(start);
        // A web page needs no namespaces, and a file does.
        let namespaces = [
            ("xmlns=", "'http://www.w3.org/2000/svg'"),
            ("xmlns:xlink=", "'http://www.w3.org/1999/xlink'"),
        ];
        let opening = drawing.split('>').next().unwrap_or(drawing);
        let missing = namespaces.iter().filter(|(name, _)| !opening.contains(name));
        let missing: String = missing.flat_map(|(name, value)| [" ", name, value]).collect();
        let file = format!(
            "<svg{missing}{}",
            drawing[4..].replace("&nbsp;", " ").replace("viewbox=", "viewBox=")
        );
        // MathJax draws its formulas, beside their source.
        let class = if opening.contains("focusable") { "MathJax" } else { "drawing" };
        let hidden = opening.contains("aria-hidden=\"true\"");
        changed.extend([
            before,
            &format!(
                "<img class={class} aria-hidden={hidden} src=\"data:image/svg+xml;base64,{}\">",
                STANDARD.encode(file)
            ),
        ]);
        rest = &rest[end + 4..];
    }
    changed + rest
}
