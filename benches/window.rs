//! The windows that `tools/measure-window` measures: `empty`, or `duels DATA_FOLDER [COUNT]`.

use mathduel::probes::window;

const DUELS: u64 = 50;

fn main() -> eframe::Result {
    let count = std::env::args().nth(3).and_then(|count| count.parse().ok());
    match std::env::args().nth(2) {
        Some(data) => window::duels(data.as_ref(), count.unwrap_or(DUELS)),
        None => window::empty(),
    }
}
