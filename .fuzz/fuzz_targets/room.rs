//! What a device sends: three lines of headers, and then a body.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    mathduel::probes::room::request(bytes);
});
