//! Formats that are refused by their names.

use super::{import, questions, refusal, zipped};

#[test]
fn json_yaml_latex_and_qti_are_named_whatever_the_file_is_called() {
    let files = [
        ("JSON", "[{\"question\": \"1 + 1?\", \"answer\": \"2\"}]"),
        ("JSON", "{\"q\": \"a\", \"a\": 1}\n{\"q\": \"b\", \"a\": 2}"),
        (
            "JSON",
            "Here you are:\n```json\n[{\n\"question\": \"1 + 1?\",\n\"answer\": \"2\"\n}]\n```",
        ),
        ("YAML", "questions:\n  - text: 1 + 1?\n    answer: 2"),
        ("YAML", "- pergunta: 1 + 1?\n  alternativas: [1, 2]\n  resposta: B"),
        ("LaTeX", "\\documentclass{exam}\n\\begin{document}\n$A^{T}$?\nAnswer: 2\n\\end{document}"),
        ("LaTeX", "\\begin{enumerate}\n\\item 1 + 1?\n\\end{enumerate}"),
        ("QTI", "<?xml version='1.0'?>\n<questestinterop><item/></questestinterop>"),
    ];
    for (format, content) in files {
        let words = refusal("a.txt", content);
        assert!(words.contains(format) && words.contains("Math Duel does not read"), "{content}");
    }
    assert!(refusal("a.zip", zipped(&[("test/imsmanifest.xml", b"<manifest/>")])).contains("QTI"));
    assert!(refusal("a.rtf", "{\\rtf1 text}").contains("docx"));
}

#[test]
fn a_list_that_only_resembles_them_is_read() {
    for list in [
        "[ENEM] 1 + 1?\nAnswer: 2",
        "{1, 2} has how many elements?\nAnswer: 2",
        "question: 1 + 1?\nanswer: 2",
    ] {
        assert!(questions(&import("a.json", list))[0].ends_with("=> number 2"), "{list}");
    }
}
