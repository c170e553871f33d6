//! Entry points for benchmarks and fuzz targets. Not part of the stable interface.

mod autoplay;
pub mod bank;
pub mod duel;
pub mod import;
pub mod mastery;
pub mod math;
pub mod records;
pub mod room;
#[cfg(feature = "window")]
pub mod window;
pub mod year;
