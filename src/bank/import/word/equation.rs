//! Writes Word's equations (Office Math) as LaTeX.

use roxmltree::Node;
use unicode_normalization::UnicodeNormalization;

use super::node::WordNode;

const FUNCTIONS: &str =
    "sin cos tan cot sec csc log ln lg exp lim min max det arcsin arccos arctan sinh cosh tanh tg";
const OPERATORS: &str = "sen arcsen arctg cotg cossec mdc mmc ggT kgV";

const LONGEST_NAME: usize = 6;
/// A fraction with no bar.
const STACK: &str = r"\genfrac{}{}{0pt}{}";

/// Between its delimiters. A mere number is text, which a key can name.
pub(super) fn written(equation: Node) -> String {
    let latex = row(equation);
    let number = latex.trim().replace("{,}", ",");
    let digits = number.strip_prefix('-').unwrap_or(&number);
    if digits.chars().all(|sign| sign.is_ascii_digit() || ".,".contains(sign)) {
        return number;
    }
    format!("\\({}\\)", latex.trim())
}

fn row<'a>(parent: Node<'a, 'a>) -> String {
    let mut latex = String::new();
    let mut children = parent.children().filter(Node::is_element).peekable();
    while let Some(child) = children.next() {
        if child.name() != "r" {
            latex.push_str(&element(child));
            continue;
        }
        // Some programs write a run for each sign, even of `2,5` and `sen`.
        let mut text = run_text(child);
        while let Some(next) = children.next_if(|next| {
            next.name() == "r" && look(*next) == look(child) && !ends_in_function(&text, *next)
        }) {
            text.push_str(&run_text(next));
        }
        latex.push_str(&match look(child) {
            (true, _) => words(&text),
            (_, Some("double-struck")) => text
                .chars()
                .map(|it| {
                    if it.is_ascii_uppercase() {
                        format!("\\mathbb{{{it}}}")
                    } else {
                        signs(&it.to_string())
                    }
                })
                .collect(),
            _ => signs(&text),
        });
    }
    latex
}

/// The runs `det` and `A` make no word. `sin` and `h` may.
fn ends_in_function<'a>(text: &str, next: Node<'a, 'a>) -> bool {
    let is_function =
        |word: &str| FUNCTIONS.split(' ').chain(OPERATORS.split(' ')).any(|name| name == word);
    let letters = text.bytes().rev().take(LONGEST_NAME + 1).take_while(u8::is_ascii_alphabetic);
    let word = &text[text.len() - letters.count()..];
    is_function(word) && !is_function(&format!("{word}{}", run_text(next)))
}

fn run_text<'a>(run: Node<'a, 'a>) -> String {
    run.children().filter(|it| it.name() == "t").filter_map(|it| it.text()).collect()
}

/// Whether it is ordinary text, and its alphabet.
fn look<'a>(run: Node<'a, 'a>) -> (bool, Option<&'a str>) {
    let mut properties = run.children().filter(|it| it.name() == "rPr");
    (
        properties.clone().any(|it| it.switch("nor") == Some(true)),
        properties.find_map(|it| it.value("scr")),
    )
}

fn element<'a>(node: Node<'a, 'a>) -> String {
    let part = |name| node.child(name).map(row).unwrap_or_default();
    let all = |parent: Node<'a, 'a>| {
        parent.children().filter(|it| it.name() == "e").map(row).collect::<Vec<_>>()
    };
    let properties = node.child(&format!("{}Pr", node.name()));
    let setting = |name| properties.and_then(|it| it.value(name));
    let script = |sign: char, name| {
        Some(part(name))
            .filter(|it| !it.trim().is_empty())
            .map_or(String::new(), |it| format!("{sign}{{{it}}}"))
    };
    match node.name() {
        "f" => match setting("type") {
            Some("noBar") => {
                format!("{STACK}{{{}}}{{{}}}", part("num"), part("den"))
            }
            _ => format!("\\frac{{{}}}{{{}}}", part("num"), part("den")),
        },
        "rad" => match part("deg").trim() {
            degree
                if degree.is_empty()
                    || properties.and_then(|it| it.switch("degHide")) == Some(true) =>
            {
                format!("\\sqrt{{{}}}", part("e"))
            }
            degree => format!("\\sqrt[{degree}]{{{}}}", part("e")),
        },
        "sSup" if node.child("sup").is_some_and(are_primes) => base(part("e")) + &part("sup"),
        "sSup" | "sSub" | "sSubSup" => {
            format!("{}{}{}", base(part("e")), script('_', "sub"), script('^', "sup"))
        }
        "sPre" => format!("{{}}{}{}{}", script('_', "sub"), script('^', "sup"), part("e")),
        "d" => {
            let inside = all(node).join(&signs(setting("sepChr").unwrap_or("|")));
            if let Some(rows) = inside
                .strip_prefix(STACK)
                .filter(|_| is_only_fraction(node) && matches!(setting("begChr"), None | Some("(")))
            {
                return format!("\\binom{rows}");
            }
            let [left, right] = [("begChr", "("), ("endChr", ")")]
                .map(|(name, usual)| fence(setting(name).unwrap_or(usual)));
            format!("\\left{left}{inside}\\right{right}")
        }
        "nary" => format!(
            "{}{}{} {}",
            large(setting("chr").unwrap_or("∫")),
            script('_', "sub"),
            script('^', "sup"),
            part("e")
        ),
        "func" => format!("{} {}", part("fName"), part("e")),
        "limLow" => match part("e") {
            limit if limit.trim() == "\\lim" => format!("\\lim_{{{}}}", part("lim")),
            base => format!("\\underset{{{}}}{{{base}}}", part("lim")),
        },
        "limUpp" => format!("\\overset{{{}}}{{{}}}", part("lim"), part("e")),
        "acc" => format!("\\{}{{{}}}", accent(setting("chr").unwrap_or("\u{302}")), part("e")),
        "bar" => format!(
            "\\{}line{{{}}}",
            if setting("pos") == Some("top") { "over" } else { "under" },
            part("e")
        ),
        "groupChr" => format!("\\{}{{{}}}", accent(setting("chr").unwrap_or("⏟")), part("e")),
        "borderBox" => format!("\\boxed{{{}}}", part("e")),
        "eqArr" => format!(
            "\\begin{{array}}{{l}}{}\\end{{array}}",
            all(node).join("\\\\ ").replace("\\&", "")
        ),
        "m" => {
            let rows = node.children().filter(|it| it.name() == "mr").map(|it| all(it).join(" & "));
            format!("\\begin{{matrix}}{}\\end{{matrix}}", rows.collect::<Vec<_>>().join("\\\\ "))
        }
        "phant" if properties.and_then(|it| it.switch("show")) == Some(false) => String::new(),
        name if name.ends_with("Pr") || name == "del" || name == "moveFrom" => String::new(),
        _ => row(node),
    }
}

fn is_only_fraction<'a>(brackets: Node<'a, 'a>) -> bool {
    let contents = brackets.children().filter(|it| it.name() == "e").flat_map(|it| it.children());
    contents.filter(|it| it.is_element() && !it.name().ends_with("Pr")).count() == 1
}

/// They raise themselves.
fn are_primes<'a>(script: Node<'a, 'a>) -> bool {
    let runs = script.children().filter(|it| it.is_element() && !it.name().ends_with("Pr"));
    runs.map(run_text)
        .all(|text| !text.is_empty() && text.chars().all(|sign| "'′’″".contains(sign)))
}

/// In braces, unless a script can follow it as it is.
fn base(latex: String) -> String {
    let is_bare = !latex.is_empty() && !latex.contains(['^', '_', '\'']);
    if is_bare { latex } else { format!("{{{latex}}}") }
}

fn fence(sign: &str) -> &str {
    match sign {
        "" => ".",
        "{" => "\\{",
        "}" => "\\}",
        "‖" | "∥" => "\\|",
        "∣" => "|",
        "〈" | "⟨" => "\\langle ",
        "〉" | "⟩" => "\\rangle ",
        other => other,
    }
}

fn large(sign: &str) -> &str {
    match sign {
        "∑" => "\\sum",
        "∏" => "\\prod",
        "∫" => "\\int",
        other => other,
    }
}

fn accent(sign: &str) -> &'static str {
    match sign {
        "\u{305}" | "\u{304}" | "¯" | "‾" | "ˉ" => "overline",
        "\u{20d7}" | "\u{20d1}" | "→" => "overrightarrow",
        "\u{20d6}" | "←" => "overleftarrow",
        "\u{20e1}" | "↔" => "overleftrightarrow",
        "\u{307}" | "˙" => "dot",
        "\u{308}" | "¨" => "ddot",
        "\u{303}" | "~" | "˜" => "widetilde",
        "\u{301}" | "´" => "acute",
        "\u{311}" | "⏜" | "⌢" => "overgroup",
        "⏞" => "overbrace",
        "⏟" => "underbrace",
        _ => "widehat",
    }
}

fn words(text: &str) -> String {
    let escaped = |sign: char| match sign {
        '{' | '}' | '%' | '&' | '#' | '$' | '_' => format!("\\{sign}"),
        '\\' => "\\textbackslash ".to_owned(),
        '^' => "\\textasciicircum ".to_owned(),
        _ => sign.to_string(),
    };
    format!("\\text{{{}}}", text.chars().map(escaped).collect::<String>())
}

/// Teachers type words, units and decimal commas straight into an equation.
fn signs(text: &str) -> String {
    let is_letter = |sign: char| {
        sign.is_ascii_alphabetic() || ('À'..='ÿ').contains(&sign) && sign.is_alphabetic()
    };
    // Italic letters have code points of their own.
    let text: String = text
        .chars()
        .flat_map(|sign| {
            if sign >= '\u{1d400}' || sign == 'ℎ' { sign.nfkc().collect() } else { vec![sign] }
        })
        .collect();
    let (mut latex, mut rest) = (String::new(), text.as_str());
    while let Some(sign) = rest.chars().next() {
        let length = if is_letter(sign) {
            rest.find(|it| !is_letter(it)).unwrap_or(rest.len())
        } else {
            sign.len_utf8()
        };
        let (token, after) = rest.split_at(length);
        let among = |names: &str| names.split(' ').any(|name| name == token);
        let is_digit = |sign: char| sign.is_ascii_digit();
        let before = &text[..text.len() - rest.len()];
        latex.push_str(&match sign {
            _ if among(FUNCTIONS) => format!("\\{token} "),
            _ if among(OPERATORS) => format!("\\operatorname{{{token}}}"),
            _ if is_letter(sign)
                && (!token.is_ascii()
                    || token.len() > 3 && token[1..].chars().all(char::is_lowercase)) =>
            {
                words(token)
            }
            ',' if before.ends_with(is_digit) && after.starts_with(is_digit) => "{,}".to_owned(),
            _ if sign.is_whitespace() => {
                let is_term = |sign: char| sign.is_alphanumeric() || ",;$".contains(sign);
                (if before.chars().next_back().is_none_or(is_term)
                    && after.chars().next().is_none_or(is_term)
                {
                    "\\;"
                } else {
                    " "
                })
                .to_owned()
            }
            '{' | '}' | '%' | '&' | '#' | '$' | '_' => format!("\\{sign}"),
            '\\' => "\\setminus ".to_owned(),
            '^' => words(token),
            '′' | '’' => "'".to_owned(),
            '″' => "''".to_owned(),
            '~' => "\\sim ".to_owned(),
            '−' | '–' => "-".to_owned(),
            '·' | '∙' | '⋅' => "\\cdot ".to_owned(),
            '∆' => "\\Delta ".to_owned(),
            '°' | 'º' if !before.is_empty() => "{}^{\\circ}".to_owned(),
            '\u{2061}'..='\u{2064}' | '\u{200b}' => String::new(),
            _ => token.to_owned(),
        });
        rest = after;
    }
    latex
}
