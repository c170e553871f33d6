//! The pictures of a text. One that is only a link is never fetched.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::ImageReader;

use super::Embedded;
use crate::bank::import::Note;
use crate::bank::{Figure, PictureData};
use crate::sheet::text::{clean, excerpt};

/// In Base64; 6 MB when decoded.
const MAX_BYTES: usize = 8 << 20;
const MAX_PIXELS_A_SIDE: u32 = 8000;

#[derive(Debug)]
pub(super) struct Picture {
    pub(super) name: String,
    description: String,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Linked,
    Unusable,
    Usable(PictureData),
}

impl Picture {
    pub(super) fn at(address: &str, description: &str, files: &[Embedded]) -> Self {
        let description = description.trim().to_owned();
        if let Some((kind, data)) =
            address.strip_prefix("data:").and_then(|rest| rest.split_once(','))
        {
            let name = excerpt(kind.split(';').next().unwrap_or(kind));
            return Self { name, description, content: decode(data) };
        }
        let path = address.split('?').next().unwrap_or(address);
        let name = percent_decoded(path.rsplit('/').next().unwrap_or(path));
        let file = files.iter().find(|(own, _)| *own == name).filter(|_| !address.contains("://"));
        Self {
            name: excerpt(&name),
            description,
            content: file.map_or(Content::Linked, |(_, data)| decode(data)),
        }
    }

    pub(super) fn figure(&self) -> Result<Figure, Note> {
        match &self.content {
            Content::Usable(data) => Ok(Figure::Picture {
                data: data.clone(),
                description: self.description.as_str().into(),
            }),
            Content::Unusable => Err(Note::PictureLeftOut(self.name.clone())),
            Content::Linked => Err(Note::MissingPicture(self.name.clone())),
        }
    }
}

fn decode(base64: &str) -> Content {
    let is_picture = |bytes: &Vec<u8>| {
        let size = ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .ok()
            .and_then(|it| it.into_dimensions().ok());
        size.is_some_and(|(width, height)| width.max(height) <= MAX_PIXELS_A_SIDE)
    };
    let packed = (base64.len() <= MAX_BYTES).then(|| base64.split_whitespace().collect::<String>());
    let bytes = packed.and_then(|packed| STANDARD.decode(packed).ok()).filter(is_picture);
    bytes.map_or(Content::Unusable, |bytes| Content::Usable(PictureData(bytes.into())))
}

/// `tri%C3%A2ngulo.png`
fn percent_decoded(name: &str) -> String {
    let mut parts = name.split('%');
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
    clean(&String::from_utf8_lossy(&bytes))
}
