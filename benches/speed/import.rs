//! Benchmarks of import.
