//! The template language. The lines are prompt, key, condition and a computed parameter.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    mathduel::probes::bank::template(text);
});
