//! PDF: the print-and-play kit, question sheets, and the pages that reports are set on.

mod document;
mod paper;
mod pdf;

pub(crate) use document::Document;
pub(crate) use paper::Paper;
pub(crate) use pdf::PrintFault;
