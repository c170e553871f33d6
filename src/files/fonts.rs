//! The embedded fonts of ordinary text, which `draw` shares with the figures that are imported.

pub(crate) static LATO: &[u8] = include_bytes!("../../assets/fonts/Lato-Regular.ttf");
pub(crate) static LATO_BOLD: &[u8] = include_bytes!("../../assets/fonts/Lato-Bold.ttf");
pub(crate) static DEJAVU: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans.ttf");
