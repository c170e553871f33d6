//! Benchmarks of duel.
