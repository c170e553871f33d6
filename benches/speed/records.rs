//! Benchmarks of records.
