//! Says in words which unit an answer is in, for screens, phones and paper alike.

use crate::locale::{Language, tr};

/// Each sign, with its key in the message.
const UNITS: [(&str, &str); 33] = [
    ("mm", "mm"),
    ("cm", "cm"),
    ("dm", "dm"),
    ("m", "m"),
    ("km", "km"),
    ("mm²", "mm2"),
    ("cm²", "cm2"),
    ("dm²", "dm2"),
    ("m²", "m2"),
    ("km²", "km2"),
    ("ha", "ha"),
    ("cm³", "cm3"),
    ("dm³", "dm3"),
    ("m³", "m3"),
    ("mL", "ml"),
    ("ml", "ml"),
    ("L", "l"),
    ("l", "l"),
    ("g", "g"),
    ("kg", "kg"),
    ("s", "s"),
    ("min", "min"),
    ("h", "h"),
    ("m/s", "mps"),
    ("km/h", "kph"),
    ("°", "degrees"),
    ("°C", "celsius"),
    ("rad", "rad"),
    ("%", "percent"),
    ("R$", "reais"),
    ("€", "euros"),
    ("$", "dollars"),
    ("US$", "dollars"),
];

/// "In metres". A unit that has no words here is named by its sign.
pub(crate) fn unit_in_words(unit: &str, language: Language) -> String {
    let known = UNITS.iter().find(|(sign, _)| *sign == unit).map_or("other", |(_, key)| key);
    tr!(language, "draw-demand-unit", known = known, unit = unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_known_unit_has_words_in_every_language_and_another_keeps_its_sign() {
        assert_eq!(unit_in_words("m", Language::Portuguese), "Em metros");
        assert_eq!(unit_in_words("°", Language::German), "In Grad");
        assert_eq!(unit_in_words("kWh", Language::English), "Unit: kWh");
        for (language, (sign, _)) in Language::ALL.into_iter().flat_map(|it| UNITS.map(|u| (it, u)))
        {
            assert!(!unit_in_words(sign, language).contains(':'), "{sign} in {language:?}");
        }
    }
}
