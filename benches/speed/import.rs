//! Ten times the questions may take at most twelve times as long.

use divan::Bencher;
use mathduel::probes::import;

const FORMATS: [&str; 6] = ["gift", "xml", "txt", "csv", "xlsx", "docx"];

#[divan::bench(consts = [1_000, 10_000], args = FORMATS, sample_count = 10, sample_size = 1)]
fn questions<const COUNT: usize>(bencher: Bencher, extension: &str) {
    let (name, file) = (format!("questions.{extension}"), import::made_up(extension, COUNT));
    bencher.bench(|| assert_eq!(import::questions(&name, &file), COUNT));
}
