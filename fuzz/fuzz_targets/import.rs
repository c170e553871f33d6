//! A teacher's file, in any format that is imported.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mathduel::probes::import::any(bytes));
