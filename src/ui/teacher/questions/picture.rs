//! Takes a picture file in, at a size that a bank can hold hundreds of.

use std::io::Cursor;
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};

use crate::bank::PictureData;
use crate::bank::import::svg;
use crate::files::{FileFault, FileProblem, read_bytes};
use crate::locale::{Language, Worded, tr};

const MOST_BYTES: u64 = 40 << 20;
/// More than a projector shows.
const MOST_PIXELS_A_SIDE: u32 = 1400;

pub(super) enum PictureFault {
    File(FileFault),
    NoPicture,
}

pub(super) fn read(file: &Path) -> Result<PictureData, FileProblem<PictureFault>> {
    let bytes = read_bytes(file, MOST_BYTES).map_err(|problem| problem.map(PictureFault::File))?;
    let bytes =
        if svg::is_svg(&bytes) { svg::to_png(&bytes) } else { upright_and_small(bytes).ok() };
    let bytes = bytes.ok_or_else(|| FileProblem::new(file, PictureFault::NoPicture))?;
    Ok(PictureData(bytes.into()))
}

/// A telephone's photo is large, and often lies on its side.
fn upright_and_small(bytes: Vec<u8>) -> ImageResult<Vec<u8>> {
    let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
    let is_photo = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width().max(picture.height()) > MOST_PIXELS_A_SIDE {
        picture = picture.thumbnail(MOST_PIXELS_A_SIDE, MOST_PIXELS_A_SIDE);
    } else if orientation == Orientation::NoTransforms {
        return Ok(bytes);
    }
    picture.apply_orientation(orientation);
    let mut written = Cursor::new(Vec::new());
    picture.write_to(&mut written, if is_photo { ImageFormat::Jpeg } else { ImageFormat::Png })?;
    Ok(written.into_inner())
}

impl Worded for PictureFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(fault) => fault.words(language),
            Self::NoPicture => tr!(language, "editor-no-picture"),
        }
    }
}
