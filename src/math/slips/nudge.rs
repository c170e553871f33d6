//! A neighbour of a number, which is as round as the number itself.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use rand::RngExt;

use super::{Chance, Slips};
use crate::math::Expr;
use crate::math::numeral::{Numeral, ten_to};

/// The steps between round numbers, each also times any power of ten.
const GRAINS: [u8; 4] = [1, 2, 5, 25];
const ANGLE_GRAIN: u8 = 15;

pub(super) fn nudged(numeral: &Numeral, slips: Slips, chance: &mut Chance) -> Option<Expr> {
    if let Some(digits) = numeral.digits().strip_suffix("...") {
        return with_another_period(digits, chance).map(Expr::Number);
    }
    let scale = ten_to(numeral.places());
    let count = (numeral.value() * &scale).to_integer();
    let grain = grain_of(&count, slips.in_degrees && numeral.is_whole());
    let allowed = 2.0 * slips.tolerance * scale.to_f64()? / grain.to_f64()?;
    let grain = grain * (allowed as u64).saturating_add(1);
    let grains = (&count / &grain).to_u32().unwrap_or(u32::MAX);
    let reach = if chance.random_bool(0.5) { 3 } else { (grains / 3).max(3) };
    let step = &grain * chance.random_range(1..=reach);
    let moved = match chance.random_range(0..10) {
        0 if !count.is_zero() => &count * 2,
        1 if grains > 0 && grains.is_multiple_of(2) => &count / 2,
        2 if !numeral.is_whole() && numeral.value().numer() < numeral.value().denom() => {
            return Some(Expr::decimal(&(numeral.value() / BigInt::from(10))));
        }
        ..6 => &count - step,
        _ => &count + step,
    };
    if !moved.is_positive() && !slips.changes_signs {
        return None;
    }
    let value = BigRational::new(moved, scale);
    let keeps_zeros = !numeral.is_whole() && numeral.digits().ends_with('0') && value.is_positive();
    if !keeps_zeros {
        return Some(Expr::decimal(&value));
    }
    let short = Numeral::terminating(&value)?;
    let (whole, places) = short.digits().split_once('.').unwrap_or((short.digits(), ""));
    Numeral::decimal(&format!("{whole}.{places:0<0$}", numeral.places())).map(Expr::Number)
}

/// The largest round step that goes into `count` four times or more, and leaves nothing.
fn grain_of(count: &BigInt, in_degrees: bool) -> BigInt {
    if in_degrees && (count % ANGLE_GRAIN).is_zero() {
        return ANGLE_GRAIN.into();
    }
    let tens = (0..count.to_string().len()).map(ten_to);
    let grains = tens.flat_map(|ten| GRAINS.map(|grain| &ten * grain));
    let fits = |grain: &BigInt| (count % grain).is_zero() && grain * 4 <= *count;
    grains.filter(fits).max().unwrap_or(1.into())
}

fn with_another_period(digits: &str, chance: &mut Chance) -> Option<Numeral> {
    let (whole, places) = digits.split_once('.')?;
    let other = chance.random_range(1..=8).to_string();
    let places = places.replace(places.chars().next_back()?, &other);
    Numeral::decimal(&format!("{whole}.{places}"))?.continued()
}
