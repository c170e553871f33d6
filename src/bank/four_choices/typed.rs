//! Wrong choices for a typed key: its named mistakes, and slips made in the key and in them.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::fair::Trios;
use super::looks::Looks;
use super::{CHOICES, Chance, NoChoices, Offer};
use crate::bank::{Key, Origin, Posed, PosedChoice, PosedMistake, Response, TypedKey};
use crate::locale::Language;
use crate::math::{self, Expr, Kind, Notation, Slips, Verdict};

/// The answers that the four are picked from, the key among them.
const POOL: usize = 18;
const MOST_NAMED: usize = 6;
/// Rounds of slips, each made once in the key, in a mistake and in an earlier slip.
const MOST_ROUNDS: usize = 40;

pub(super) fn offer(
    posed: &Posed,
    key: &TypedKey,
    chance: &mut Chance,
) -> Result<Offer, NoChoices> {
    let (asked, wrong) = match key.kind {
        Kind::Text => named_words(posed, key, chance).ok_or(NoChoices::Words)?,
        _ => slipped(posed, key, chance).ok_or(NoChoices::NothingAlike)?,
    };
    let mut choices = vec![PosedChoice { text: asked.shown(&asked.key.expected), right: true }];
    let mut mistakes = Vec::new();
    for answer in wrong {
        let text = asked.shown(&answer);
        let named = asked.named.iter().find(|mistake| mistake.answer == answer);
        let hint = named.map(|it| it.hint.clone());
        let hint = hint.or_else(|| posed.judge(&asked.typed(&answer)).hint);
        mistakes.extend(hint.map(|hint| PosedMistake { answer: text.clone(), hint }));
        choices.push(PosedChoice { text, right: false });
    }
    choices.shuffle(chance);
    Ok(Offer { choices, mistakes })
}

fn named_words<'a>(
    posed: &'a Posed,
    key: &TypedKey,
    chance: &mut Chance,
) -> Option<(Asked<'a>, Vec<String>)> {
    let asked = Asked { posed, key: key.clone(), named: posed.mistakes.clone() };
    let mut named: Vec<_> = posed.mistakes.iter().map(|it| it.answer.clone()).collect();
    named.shuffle(chance);
    let mut wrong: Vec<String> = Vec::new();
    for answer in named {
        let is_new = wrong.iter().all(|earlier| asked.differ(earlier, &answer));
        wrong.extend((is_new && asked.is_wrong(&answer)).then_some(answer));
        if wrong.len() == CHOICES - 1 {
            return Some((asked, wrong));
        }
    }
    None
}

fn slipped<'a>(
    posed: &'a Posed,
    key: &TypedKey,
    chance: &mut Chance,
) -> Option<(Asked<'a>, Vec<String>)> {
    let (right, unit) = tree_of(key, &key.expected)?;
    let expected = right.plain(Notation::Key);
    let mut asked =
        Asked { posed, key: TypedKey { expected, unit, ..key.clone() }, named: Vec::new() };
    (posed.judge(&asked.typed(&asked.key.expected)).verdict == Verdict::Right).then_some(())?;

    let mut pool = vec![right];
    for mistake in posed.mistakes.iter().take(MOST_NAMED) {
        let tree = tree_of(key, &mistake.answer).filter(|(_, unit)| *unit == asked.key.unit);
        let tree = tree.map(|(tree, unit)| tree.written_like(&pool[0], unit.is_some()));
        if let Some(tree) = tree.filter(|tree| !pool.contains(tree)) {
            let answer = tree.plain(Notation::Key);
            asked.named.push(PosedMistake { answer, hint: mistake.hint.clone() });
            pool.push(tree);
        }
    }
    let prompt = posed.plain_prompt();
    add_slips(&mut pool, &asked.key, &prompt, chance);

    let answers: Vec<_> = pool.iter().map(|tree| tree.plain(Notation::Key)).collect();
    let mut trios = Trios::new(Looks::of(&pool, &prompt, posed.language), asked.named.len());
    loop {
        let trio @ [a, b, c] = trios.draw(chance)?;
        let unsound = trio.into_iter().find(|at| !asked.is_wrong(&answers[*at])).or_else(|| {
            let mut pairs = [(a, b), (a, c), (b, c)].into_iter();
            pairs.find(|(a, b)| !asked.differ(&answers[*a], &answers[*b])).map(|(_, later)| later)
        });
        match unsound {
            Some(at) => trios.rule_out(at),
            None => return Some((asked, trio.map(|at| answers[at].clone()).to_vec())),
        }
    }
}

/// A key as a tree and a unit, however its author spelt it.
fn tree_of(key: &TypedKey, written: &str) -> Option<(Expr, Option<String>)> {
    let has_no_unit = |tree: &Expr| key.kind != Kind::Number || tree.variables().is_empty();
    if let Ok(tree) = Expr::parse(written)
        && has_no_unit(&tree)
        && tree.plain(Notation::Key) == written
    {
        return Some((tree, key.unit.clone()));
    }
    let typed = key.in_any_form(written).plain(Language::English);
    let clean = math::Key::from_typed(key.kind, &typed, Language::English).ok()?;
    Some((Expr::parse(&clean.expected).ok()?, key.unit.clone().or(clean.unit)))
}

/// Slips are made in mistakes and in slips too: else the key would be what all have in common.
fn add_slips(pool: &mut Vec<Expr>, key: &TypedKey, prompt: &str, chance: &mut Chance) {
    let given = pool.clone();
    let has_minus = given.iter().any(|tree| tree.plain(Notation::Key).contains('-'));
    let has_terms = !given[0].variables().is_empty() || key.expected.contains('+');
    let slips = Slips {
        kind: key.kind,
        changes_signs: has_minus || has_terms || (key.unit.is_none() && shows_a_minus(prompt)),
        in_degrees: key.unit.as_deref() == Some("°"),
        tolerance: key.tolerance.as_deref().and_then(|it| it.parse().ok()).unwrap_or(0.0),
    };
    // A probability stays under 1, and a share under 100%.
    let whole = if key.unit.as_deref() == Some("%") { 100.0 } else { 1.0 };
    let is_part = |tree: &Expr| tree.real_value().is_some_and(|it| it != 0.0 && it.abs() < whole);
    let mut are_parts = given.iter().all(is_part);
    let looks: Vec<_> = given.iter().map(Expr::look).collect();
    // A third slip on top of two would lead too far from anything that a student could get.
    let mut sources: Vec<_> = (0..given.len()).collect();
    for round in 0..MOST_ROUNDS {
        // `ln(2)` has no neighbours under 1.
        are_parts &= round < MOST_ROUNDS / 2 || pool.len() > 2 * CHOICES;
        let (seed, mistake) = (chance.random(), 1 + round % given.len());
        let any = sources.choose(chance).copied().unwrap_or(0);
        for source in [0, if mistake < given.len() { mistake } else { any }, any] {
            let Some(slip) = slips.make(&pool[source], seed) else { continue };
            let is_alike = || looks.iter().any(|look| look.is_but_for_its_sign(&slip.look()));
            if !pool.contains(&slip) && (!are_parts || is_part(&slip)) && is_alike() {
                sources.extend((source < given.len()).then_some(pool.len()));
                pool.push(slip);
            }
        }
        if pool.len() >= POOL {
            return;
        }
    }
}

/// As opposed to a hyphen.
fn shows_a_minus(prompt: &str) -> bool {
    let before_a_word = |after: &str| after.chars().take_while(|it| it.is_alphabetic()).count() > 1;
    prompt.split(['-', '−']).skip(1).any(|after| !before_a_word(after))
}

/// Shows and marks answers that are given in key notation.
struct Asked<'a> {
    posed: &'a Posed,
    key: TypedKey,
    /// The named mistakes, written as they are offered.
    named: Vec<PosedMistake>,
}

impl Asked<'_> {
    /// The question as it would be if this were its key.
    fn keyed(&self, answer: &str) -> Posed {
        let expected = match answer.split_once('.') {
            Some((_, cents)) if cents.len() == 1 && self.is_money() => format!("{answer}0"),
            _ => answer.to_owned(),
        };
        Posed {
            origin: Origin::default(),
            language: self.posed.language,
            prompt: self.posed.prompt.clone(),
            figure: None,
            key: Key::Typed(TypedKey { expected, accepted: Vec::new(), ..self.key.clone() }),
            solution: String::new(),
            mistakes: Vec::new(),
        }
    }

    fn is_money(&self) -> bool {
        self.key.kind == Kind::Number && matches!(self.key.unit.as_deref(), Some("$" | "R$" | "€"))
    }

    fn shown(&self, answer: &str) -> String {
        self.keyed(answer).right_answer()
    }

    fn typed(&self, answer: &str) -> Response {
        self.keyed(answer).right_response()
    }

    fn is_wrong(&self, answer: &str) -> bool {
        matches!(self.posed.judge(&self.typed(answer)).verdict, Verdict::Wrong(_))
            && self.shown(answer) != self.shown(&self.key.expected)
    }

    fn differ(&self, one: &str, other: &str) -> bool {
        matches!(self.keyed(one).judge(&self.typed(other)).verdict, Verdict::Wrong(_))
            && self.shown(one) != self.shown(other)
    }
}
