//! Typed answers and keys: the marker, the preview and the solver.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mathduel::probes::math::read_anything(bytes));
