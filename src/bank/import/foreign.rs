//! Formats that hold questions and that we do not read. Each is refused by its name.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Foreign {
    Json,
    Yaml,
    Latex,
    Qti,
}

const QTI_ROOTS: [&str; 6] = [
    "<questestinterop",
    "<assessmentItem",
    "<assessmentTest",
    "<qti-assessment",
    "<manifest",
    "imsglobal.org/xsd/ims",
];
const LATEX_STARTS: &str = r"\documentclass \usepackage \item \question \choice \CorrectChoice \begin{document} \begin{multi} \begin{quiz} \begin{question \begin{enumerate} \begin{numerical} \begin{exercise} \begin{aufgabe}";
const YAML_KEYS: &str = "question questions pergunta perguntas questao questoes questão questões enunciado frage fragen aufgabe aufgaben prompt text stem q";
/// The start of a file tells.
const START_BYTES: usize = 1 << 16;

impl Foreign {
    /// By what no list, table or GIFT file holds.
    pub(super) fn by_content(text: &str) -> Option<Self> {
        let text = text[..text.floor_char_boundary(START_BYTES)].trim_start();
        let lines = || text.lines().map(str::trim);
        if text.starts_with('<') && !text.contains("<quiz>") {
            return QTI_ROOTS.iter().any(|root| text.contains(root)).then_some(Self::Qti);
        }
        let opened = text.trim_start_matches(['[', '{', ' ', '\t', '\n']);
        let is_member = |text: &str| {
            text.strip_prefix('"')
                .and_then(|it| it.split_once('"'))
                .is_some_and(|(_, after)| after.trim_start().starts_with(':'))
        };
        let members =
            lines().filter(|line| is_member(line.trim_start_matches(['[', '{', ' ']))).count();
        let is_array =
            text.starts_with('[') && opened.starts_with('"') && text.trim_end().ends_with(']');
        if (opened.len() < text.len() && is_member(opened))
            || is_array
            || (members > 1 && members * 4 > lines().count())
        {
            return Some(Self::Json);
        }
        if lines().any(|line| LATEX_STARTS.split(' ').any(|start| line.starts_with(start))) {
            return Some(Self::Latex);
        }
        let nested: Vec<_> =
            text.lines().filter(|line| line.starts_with([' ', '-'])).filter_map(yaml_key).collect();
        let names_question =
            text.lines().filter_map(yaml_key).any(|key| YAML_KEYS.split(' ').any(|own| own == key));
        let has_items = text.lines().any(|line| line.trim_start().starts_with("- "));
        (names_question
            && (nested.len() > 1 || (has_items && text.lines().filter_map(yaml_key).count() > 2)))
            .then_some(Self::Yaml)
    }

    /// For a file in which nothing else was recognised.
    pub(super) fn by_extension(extension: &str) -> Option<Self> {
        match extension {
            "json" | "jsonl" => Some(Self::Json),
            "yaml" | "yml" => Some(Self::Yaml),
            "tex" => Some(Self::Latex),
            "qti" | "imscc" => Some(Self::Qti),
            _ => None,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Json => "JSON",
            Self::Yaml => "YAML",
            Self::Latex => "LaTeX",
            Self::Qti => "QTI",
        }
    }
}

/// Of `- question: …`, in small letters as programs write it.
fn yaml_key(line: &str) -> Option<&str> {
    let (key, rest) = line.trim_start_matches([' ', '-']).split_once(':')?;
    let is_name = !key.is_empty() && key.chars().all(|sign| sign.is_lowercase() || sign == '_');
    (is_name && (rest.is_empty() || rest.starts_with(' '))).then_some(key)
}
