//! The windows that `tools/measure-window` measures: `empty`, or `duels DATA_FOLDER`.

use mathduel::probes::window;

const DUELS: u64 = 50;

fn main() -> eframe::Result {
    match std::env::args().nth(2) {
        Some(data) => window::duels(data.as_ref(), DUELS),
        None => window::empty(),
    }
}
