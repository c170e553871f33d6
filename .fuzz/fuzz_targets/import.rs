//! A teacher's file. The first byte picks the format.

#![no_main]

use mathduel::probes::import::{
    aiken, any, cloze, gift, html, moodle_xml, roster, svg, table, word,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [format, file @ ..] = bytes {
        let readers: [fn(&[u8]); 10] =
            [any, gift, aiken, moodle_xml, table, html, roster, word, cloze, svg];
        readers[usize::from(*format) % readers.len()](file);
    }
});
