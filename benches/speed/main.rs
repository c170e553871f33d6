//! Benchmarks: `cargo bench --features probes`. `docs/performance.md` has the figures.

mod duel;
mod import;
mod marker;
mod records;

fn main() {
    divan::main();
}
