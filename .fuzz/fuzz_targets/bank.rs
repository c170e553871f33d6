//! A whole bank file.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    mathduel::probes::bank::file(text);
});
