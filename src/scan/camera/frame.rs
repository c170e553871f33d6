//! A frame as a camera gives it.

use image::GrayImage;

use crate::scan::photo;

/// Some cameras leave it out, and a second one does no harm.
const END_OF_JPEG: [u8; 2] = [0xff, 0xd9];

pub(in crate::scan) struct Frame {
    pub(super) layout: Layout,
    pub(super) bytes: Vec<u8>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Layout {
    /// Like a picture file. Each frame of MJPEG is a JPEG.
    Compressed,
    /// Rows in which each pixel starts with its brightness: two bytes a pixel in YUYV, one in NV12.
    Rows { width: u32, height: u32, pixel_bytes: usize, row_bytes: usize },
}

impl Frame {
    /// Nothing if the frame is torn, as some are when a camera starts.
    pub(in crate::scan) fn picture(&self) -> Option<GrayImage> {
        let Layout::Rows { width, height, pixel_bytes, row_bytes } = self.layout else {
            return photo::decode(&[&self.bytes[..], &END_OF_JPEG].concat()).ok();
        };
        let mut pixels = Vec::with_capacity(self.bytes.len() / pixel_bytes);
        for row in self.bytes.chunks(row_bytes.max(1)).take(height as usize) {
            pixels.extend(row.iter().step_by(pixel_bytes).take(width as usize));
        }
        GrayImage::from_raw(width, height, pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(pixel_bytes: usize, row_bytes: usize, bytes: &[u8]) -> Option<Vec<u8>> {
        let layout = Layout::Rows { width: 2, height: 2, pixel_bytes, row_bytes };
        Frame { layout, bytes: bytes.to_vec() }.picture().map(GrayImage::into_raw)
    }

    #[test]
    fn colour_and_padding_are_left_out_of_a_raw_frame() {
        assert_eq!(pixels(2, 6, &[1, 99, 2, 99, 0, 0, 3, 99, 4, 99, 0, 0]), Some(vec![1, 2, 3, 4]));
        assert_eq!(pixels(1, 2, &[1, 2, 3, 4, 99, 99]), Some(vec![1, 2, 3, 4]));
    }

    #[test]
    fn a_torn_frame_gives_no_picture() {
        assert_eq!(pixels(2, 4, &[1, 99, 2, 99, 3]), None);
        assert!(Frame { layout: Layout::Compressed, bytes: vec![0xff, 0xd8] }.picture().is_none());
    }
}
