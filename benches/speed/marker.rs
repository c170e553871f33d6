//! Benchmarks of marker.
