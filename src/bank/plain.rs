//! The text of a question without its LaTeX, for logs, lists and spreadsheets.

use std::slice::Iter;

use super::latex::{Class, Piece, command_name, pieces};
use super::text::{Span, split_delimited};

const SIGNS: &str = "cdot · times × div ÷ pm ± mp ∓ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > \
    approx ≈ equiv ≡ sim ~ in ∈ notin ∉ subset ⊂ cup ∪ cap ∩ setminus ∖ mid | to → rightarrow → \
    mapsto ↦ Rightarrow ⇒ implies ⇒ Leftrightarrow ⇔ iff ⇔ infty ∞ varnothing ∅ emptyset ∅ circ ∘ \
    pi π alpha α beta β gamma γ delta δ Delta Δ theta θ lambda λ mu μ sigma σ phi φ varphi φ \
    omega ω ell ℓ ldots … dots … cdots … int ∫ sum Σ angle ∠ triangle △ perp ⊥ parallel ∥ \
    lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ lvert | rvert | vert | lbrace { rbrace } langle ⟨ rangle ⟩ \
    leqslant ≤ geqslant ≥ subseteq ⊆ cong ≅ land ∧ wedge ∧ lor ∨ vee ∨ neg ¬ forall ∀ exists ∃ \
    prime ′ degree ° epsilon ε varepsilon ε rho ρ tau τ Omega Ω Sigma Σ prod Π square □ textbackslash \\ \
    textasciicircum ^ textasciitilde ~";
const UNSEEN: [&str; 9] =
    ["displaystyle", "textstyle", "mathbf", "mathit", "big", "Big", "middle", "limits", "!"];

/// On one line.
pub(crate) fn plain_text(text: &str) -> String {
    let spans = split_delimited(text).into_iter().map(|span| match span {
        Span::Latex(latex) if !span.is_plain() => plain_maths(latex),
        _ => span.source().to_owned(),
    });
    spans.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn plain_maths(latex: &str) -> String {
    row(&pieces(latex)).trim().to_owned()
}

fn row(pieces: &[Piece]) -> String {
    let (mut plain, rest) = (String::new(), &mut pieces.iter());
    let mut follows_function = false;
    while let Some(piece) = rest.next() {
        let written = match (piece.start(), piece) {
            ("\\frac" | "\\dfrac" | "\\tfrac", _) => {
                let fraction = format!("{}/{}", held(argument(rest)), held(argument(rest)));
                let touched = follows_function
                    || plain.ends_with(char::is_alphanumeric)
                    || plain.trim_end().ends_with(['÷', ':', '/'])
                    || is_touched(rest)
                    || rest.clone().next().is_some_and(|it| it.is(Class::Script));
                let is_mixed = !follows_function
                    && plain.ends_with(|sign: char| sign.is_ascii_digit())
                    && fraction.chars().all(|sign| sign.is_ascii_digit() || sign == '/');
                match (is_mixed, touched) {
                    (true, _) => format!(" {fraction}"),
                    (_, true) => format!("({fraction})"),
                    _ => fraction,
                }
            }
            ("\\binom" | "\\dbinom", _) => format!("C({}, {})", argument(rest), argument(rest)),
            ("\\sqrt", _) => format!("√{}", closed(argument(rest), rest)),
            ("\\sqrt[", Piece::Group { inner, .. }) => {
                let index = row(inner).chars().map(as_superscript).collect::<String>();
                let times = if plain.ends_with(char::is_alphanumeric) { "·" } else { "" };
                format!("{times}{index}√{}", closed(argument(rest), rest))
            }
            ("^", _) => match argument(rest).as_str() {
                "2" => "²".to_owned(),
                "3" => "³".to_owned(),
                "∘" => "°".to_owned(),
                exponent => format!("^{}", closed(exponent.to_owned(), rest)),
            },
            ("_", _) if follows_function => format!("_{}", held(argument(rest))),
            ("_", _) => format!("_{}", closed(argument(rest), rest)),
            ("\\overline" | "\\bar", _) => marked(&argument(rest), '\u{305}'),
            ("\\vec" | "\\hat" | "\\widehat" | "\\overrightarrow", _) => argument(rest),
            _ => single(piece),
        };
        let is_bare_argument = follows_function && piece.is(Class::Letter);
        plain.extend((is_bare_argument && !plain.ends_with(' ')).then_some(' '));
        plain.push_str(&written);
        let has_its_argument = ["\\sqrt", "\\vec", "\\overline"].contains(&piece.start());
        follows_function = match piece.class() {
            Some(Class::Function) => !has_its_argument,
            Some(Class::Script | Class::Space) => follows_function,
            _ => false,
        };
    }
    plain
}

fn argument(rest: &mut Iter<Piece>) -> String {
    let next = rest.find(|piece| !piece.is(Class::Space));
    next.map(|piece| single(piece).trim().to_owned()).unwrap_or_default()
}

/// Whether a factor follows with nothing before it.
fn is_touched(rest: &Iter<Piece>) -> bool {
    rest.clone().next().is_some_and(|next| {
        matches!(next.class(), None | Some(Class::Letter | Class::Function | Class::Digit))
            && next.start() != "."
    })
}

/// In brackets too if what follows would pass for a part of it, as in `√2x` and `e^2x`.
fn closed(text: String, rest: &Iter<Piece>) -> String {
    let is_bracket = rest.clone().next().is_some_and(|next| next.start().ends_with('('));
    if is_touched(rest) && !is_bracket { format!("({text})") } else { held(text) }
}

fn single(piece: &Piece) -> String {
    match piece {
        Piece::Atom(_, token) => atom(token),
        Piece::Group { open: "{", inner, .. } => row(inner),
        Piece::Group { open, inner, close } => {
            let bracket = |token: &str| {
                atom(token.trim_start_matches("\\left").trim_start_matches("\\right"))
                    .replace('.', "")
            };
            [bracket(open), row(inner), bracket(close)].concat()
        }
    }
}

fn atom(token: &str) -> String {
    let name = command_name(token);
    let braced = token.split_once('{').and_then(|(_, rest)| rest.strip_suffix('}'));
    let text = match (name, braced) {
        ("", _) if token == "{,}" => ",",
        ("", _) if token == "&" || token == "~" => " ",
        ("", _) => token,
        ("begin", Some("cases")) => "{ ",
        ("begin", Some("vmatrix")) | ("end", Some("vmatrix")) => "|",
        ("begin", Some("pmatrix" | "bmatrix")) => "[",
        ("end", Some("pmatrix" | "bmatrix")) => "]",
        ("begin" | "end", _) => "",
        ("mathbb", Some("N")) => "ℕ",
        ("mathbb", Some("Z")) => "ℤ",
        ("mathbb", Some("Q")) => "ℚ",
        ("mathbb", Some("R")) => "ℝ",
        ("mathbb", Some("C")) => "ℂ",
        ("operatorname", Some(function)) => function,
        (_, Some(words)) => return words.replace("\\,", " ").replace(['\\', '{', '}'], ""),
        ("\\", _) => "; ",
        ("," | ";" | ":" | "quad" | "qquad", _) => " ",
        _ if UNSEEN.contains(&name) => "",
        _ => {
            let signs: Vec<_> = SIGNS.split(' ').collect();
            signs.chunks(2).find(|pair| pair[0] == name).map_or(name, |pair| pair[1])
        }
    };
    text.to_owned()
}

/// In brackets, unless it is one number or one letter.
fn held(text: String) -> String {
    let number =
        text.trim_start_matches('√').chars().all(|c| c.is_ascii_digit() || ".,".contains(c));
    if number || text.chars().count() == 1 { text } else { format!("({text})") }
}

fn as_superscript(sign: char) -> char {
    let raised = sign.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    raised.unwrap_or(if sign == 'n' { 'ⁿ' } else { sign })
}

fn marked(text: &str, mark: char) -> String {
    text.chars().flat_map(|sign| [sign, mark]).collect()
}
