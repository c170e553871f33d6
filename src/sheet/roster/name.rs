//! Tells a name from what stands around it in a list.

use crate::sheet::text::plain_words;

const TOTALS: &str = "total totais totals subtotal soma media quantidade sum average count \
    summe gesamt gesamtzahl insgesamt anzahl durchschnitt mittelwert";
const TITLES: &str = "turma escola colegio instituto lista relacao chamada diario serie ano \
    bimestre professor professora prof relatorio matematica class school list roster grade period \
    teacher report maths math klasse klassenliste schule gymnasium liste kurs schuljahr mathematik";
const FOOTERS: [&str; 12] = [
    "pagina",
    "page",
    "seite",
    "assinatura",
    "unterschrift",
    "signature",
    "emitido",
    "gerado",
    "impresso",
    "exported",
    "printed",
    "gedruckt",
];
const SUFFIXES: &str = "jr sr junior filho neto ii iii iv";

/// What a comma among names means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Commas {
    /// `Müller, Zoë`
    FamilyFirst,
    /// `Ana, João, Maria`
    BetweenNames,
    /// One turns a name round, and more make a list.
    Either,
}

/// Without numbering, e-mail addresses and enrolment numbers.
pub(super) fn names(written: &str, commas: Commas) -> Vec<String> {
    let mut parts: Vec<_> =
        written.split([',', ';']).map(bare).filter(|part| !part.is_empty()).collect();
    if parts.iter().any(|part| looks_like_name(part)) && commas == Commas::Either {
        parts.retain(|part| looks_like_name(part));
    }
    let is_suffix = |part: &str| SUFFIXES.split(' ').any(|suffix| suffix == plain_words(part));
    match (&parts[..], commas) {
        ([name, suffix], _) if is_suffix(suffix) => vec![format!("{name} {suffix}")],
        ([family, given], Commas::FamilyFirst | Commas::Either) => {
            vec![format!("{given} {family}")]
        }
        ([_, _, ..], Commas::FamilyFirst) => vec![parts.join(" ")],
        _ => parts,
    }
}

fn bare(written: &str) -> String {
    let is_data = |word: &&str| {
        let digits = word.chars().filter(char::is_ascii_digit).count();
        (word.contains('@') && word.contains('.'))
            || (digits >= 4 && !word.contains(char::is_alphabetic))
    };
    let name =
        written.split_whitespace().filter(|word| !is_data(word)).collect::<Vec<_>>().join(" ");
    let name = without_numbering(&name).trim_end_matches([' ', '-', '–', '|']);
    let name = name.strip_prefix("**").and_then(|inner| inner.strip_suffix("**")).unwrap_or(name);
    if is_numbering(name) { String::new() } else { name.replace(['’', '´'], "'") }
}

/// `1. Ana`, `01 - Ana`, `1) Ana`, `• Ana`.
fn without_numbering(name: &str) -> &str {
    let after_digits = name.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = after_digits.trim_start_matches([' ', '.', ')', '-', '–', '—', '•', '·', 'º', '°']);
    let rest = rest.strip_prefix("* ").unwrap_or(rest);
    if rest.len() < after_digits.len() && rest.starts_with(char::is_alphabetic) {
        rest
    } else {
        name
    }
}

pub(super) fn is_numbering(text: &str) -> bool {
    text.trim_end_matches(['.', ')']).chars().all(|sign| sign.is_ascii_digit())
}

pub(super) fn looks_like_name(text: &str) -> bool {
    let name = bare(text);
    name.chars().filter(|sign| sign.is_alphabetic()).count() > 1
        && !name.contains(|sign: char| sign.is_ascii_digit())
}

pub(super) fn is_total(text: &str) -> bool {
    let words = plain_words(text);
    let (first, rest) = words.split_once(' ').unwrap_or((&words, ""));
    // Sum and Soma are also given names.
    let is_alone = !rest.contains(char::is_alphabetic);
    TOTALS.split(' ').any(|total| total == first && (is_alone || total.len() > 4))
}

/// `Professora: Ana`, `# Exported…`, `Página 1 de 2`, or a line to sign on.
pub(super) fn is_remark(text: &str) -> bool {
    let words = plain_words(text);
    let is_footer = words.split(' ').next().is_some_and(|first| FOOTERS.contains(&first))
        && text.contains(|sign: char| sign.is_ascii_digit() || sign == '_');
    let is_label = text.ends_with(':') || text.contains(": ");
    is_footer || is_label || text.starts_with("# ") || text.contains("___") || text.contains("---")
}

/// Asked only of what stands before the first name of a list with no header.
pub(super) fn is_title(text: &str) -> bool {
    let words = plain_words(without_numbering(text));
    // `1º A`, `10b`
    let is_class = text.starts_with(|sign: char| sign.is_ascii_digit())
        && words
            .split(' ')
            .all(|word| word.chars().filter(|sign| sign.is_alphabetic()).count() < 2);
    is_class || words.split(' ').any(|word| TITLES.split(' ').any(|title| title == word))
}
