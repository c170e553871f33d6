//! Answer cards: what they say, and reading them from photos and from a camera.
//!
//! A picture is dropped as soon as it is read. What is left of it is a `Sighting`, and a `Sweep`
//! adds those up to the answers of a class.

mod camera;
mod card;
mod feed;
mod photo;
mod reader;
mod sighting;
mod sweep;

pub(crate) use camera::{CameraFault, Cameras};
pub(crate) use card::{Letter, Marker, Reading, Turns};
pub(crate) use feed::{Feed, News, Preview};
pub(crate) use photo::MOST_PHOTO_BYTES;
#[cfg(test)]
pub(crate) use photo::PhotoFault;
pub(crate) use sighting::Sighting;
pub(crate) use sweep::Sweep;
