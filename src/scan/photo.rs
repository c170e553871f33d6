//! Picture files, turned the way that they were taken.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;

use super::Sighting;
use crate::files::{FileFault, FileProblem, read_bytes};
use crate::locale::{Language, Worded, tr};

pub(crate) const MOST_PHOTO_BYTES: u64 = 64 << 20;
const MOST_MEGAPIXELS: u64 = 120;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PhotoFault {
    File(FileFault),
    UnknownFormat,
    Damaged,
    TooManyPixels,
}

impl Sighting {
    pub(crate) fn of_file(file: &Path) -> Result<Self, FileProblem<PhotoFault>> {
        let bytes = read_bytes(file, MOST_PHOTO_BYTES).map_err(|own| own.map(PhotoFault::File))?;
        Self::of_photo(&bytes).map_err(|fault| FileProblem::new(file, fault))
    }

    /// The content of a JPEG, PNG or GIF file.
    pub(crate) fn of_photo(bytes: &[u8]) -> Result<Self, PhotoFault> {
        Ok(Self::of(&decode(bytes)?))
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<GrayImage, PhotoFault> {
    let format = image::guess_format(bytes)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PhotoFault::TooManyPixels);
    }
    let orientation = decoder.orientation()?;
    let grey = match (format == ImageFormat::Jpeg).then(|| brightness_of_jpeg(bytes)) {
        Some(Ok(Some(grey))) => grey,
        Some(Err(error)) if error.is_recoverable_eof() => return Err(PhotoFault::Damaged),
        // This decoder knows every kind of JPEG and forgives oddities, but also a missing end.
        _ => DynamicImage::from_decoder(decoder)?.into_luma8(),
    };
    let mut picture = DynamicImage::from(grey);
    picture.apply_orientation(orientation);
    Ok(picture.into_luma8())
}

/// A camera's JPEG holds brightness apart from colour, which then need not be worked out.
fn brightness_of_jpeg(bytes: &[u8]) -> Result<Option<GrayImage>, DecodeErrors> {
    let mut decoder = JpegDecoder::new(ZCursor::new(bytes));
    decoder.set_options(
        decoder.options().jpeg_set_out_colorspace(ColorSpace::Luma).set_strict_mode(true),
    );
    decoder.decode_headers()?;
    let (Some(ColorSpace::YCbCr | ColorSpace::Luma), Some(size)) =
        (decoder.input_colorspace(), decoder.info())
    else {
        return Ok(None);
    };
    Ok(GrayImage::from_raw(size.width.into(), size.height.into(), decoder.decode()?))
}

impl From<ImageError> for PhotoFault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::UnknownFormat,
            ImageError::Limits(_) => Self::TooManyPixels,
            _ => Self::Damaged,
        }
    }
}

impl Worded for PhotoFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(fault) => fault.words(language),
            Self::UnknownFormat => tr!(language, "photo-unknown-format"),
            Self::Damaged => tr!(language, "photo-damaged"),
            Self::TooManyPixels => tr!(language, "photo-too-many-pixels", limit = MOST_MEGAPIXELS),
        }
    }
}
