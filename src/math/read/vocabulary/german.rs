//! German.

use super::{Table, Vocabulary};
use crate::locale::Language;
use crate::math::function::Function as F;
use crate::math::read::role::{Role as R, Trend};
use crate::math::read::token::Token::{self, Word};
use crate::math::read::unit::Unit as U;
use crate::math::tree::{Comparison as C, Constant, Joint, Sign};

pub(super) static VOCABULARY: Vocabulary = Vocabulary {
    words: WORDS,
    changing_stems: "doppel verdoppel verdreifach vervielfach halbier multiplizier dividier geteilt \
        subtrahier addier negier negativ invertier quadrier umgekehrt ubersteig uberschreit \
        unterschreit zehner hunderte tausende dutzend trillion billiard ausgeschlossen \
        verworfen",
    changing_endings: "iert warts stel viertel drittel fach fache",
    plural_endings: "e en er n s el",
    participle_endings: "t",
    inflections: "e en n er ern s es t te et",
    synonyms: &[["modus", "modalwert"], ["median", "zentralwert"]],
};

static WORDS: Table = &[
    (
        Token::Joint(Joint::Or),
        "oder oder_vielleicht oder_auch bzw bzw. beziehungsweise vielleicht eventuell evtl \
            vllt",
    ),
    (Token::Joint(Joint::And), "und sowie"),
    (Token::Joint(Joint::Union), "vereinigt"),
    (Token::Joint(Joint::Without), "ohne außer"),
    (Token::SuchThat, "mit"),
    (Token::Of, "von aus"),
    (Token::Sign(Sign::PlusMinus), "plusminus"),
    (Token::Times, "mal"),
    (Token::Slash, "durch geteilt_durch"),
    (Token::Caret, "hoch"),
    (Token::Raised(2), "zum_quadrat quadrat"),
    (Token::EQUALS, "gleich entspricht entsprechen"),
    (Token::Compare(C::Less), "kleiner_als kleiner weniger_als"),
    (Token::Compare(C::Greater), "größer_als größer mehr_als"),
    (Token::Compare(C::AtMost), "kleiner_gleich kleiner_oder_gleich höchstens"),
    (Token::Compare(C::AtLeast), "größer_gleich größer_oder_gleich mindestens wenigstens"),
    (Token::Compare(C::Unequal), "ungleich"),
    (Token::Radical(2), "quadratwurzel"),
    (Token::Radical(3), "dritte_wurzel kubikwurzel"),
    (Token::Infix(F::Binomial), "über"),
    (Token::Postfix(F::Percent), "prozent"),
    (Token::Postfix(F::Degrees), "grad"),
    (Token::Postfix(F::Factorial), "fakultät"),
    (Token::Scale(2), "hundert"),
    (Token::Scale(3), "tausend tsd"),
    (Token::Scale(6), "million millionen mio"),
    (Token::Scale(9), "milliarde milliarden mrd"),
    (Token::Scale(12), "billion billionen"),
    (Token::Constant(Constant::Infinity), "unendlich"),
    (Word(R::Reals), "alle_reellen_zahlen reelle_zahlen ganz_r alle_x"),
    (Word(R::PositiveReals), "alle_positiven_reellen_zahlen"),
    (Word(R::Empty), "leer leere unlösbar unmöglich k.l"),
    (Word(R::Nothing), "kein keine keiner keins keinen nichts"),
    (Word(R::Not), "nicht nie niemals weder nein"),
    (
        Word(R::Solution),
        "lösung lösungen lösungsmenge nullstelle nullstellen doppelte_nullstelle antwort wert \
            werte gibt existiert lösbar möglich",
    ),
    (Word(R::Oneself), "ich mein meine wir habe hab glaube denke bekomme komme erhalte sage"),
    (Word(R::Article), "der die das den dem des es er sie man ihr ihre sein seine"),
    (Word(R::Copula), "ist sind war waren wäre beträgt betragen lautet lauten"),
    (
        Word(R::Verb),
        "ergibt ergeben macht machen kostet kosten kostete braucht brauchen benötigt hat \
            haben hatte dauert bleibt bleiben passt passen misst liegt liegen erhält bekommt \
            zahlt bezahlt fasst kommt kommen erreicht fährt läuft wiegt entstehen",
    ),
    (Word(R::Preposition), "nach bei für im am an auf zu zum zur beim vom wenn während"),
    (Word(R::By), "um"),
    (
        Word(R::Filler),
        "ungefähr circa zirka etwa rund ca genau nur beide beiden insgesamt gesamt zusammen \
            wird werden muss müssen kann können sollte dass dann noch schon jetzt ja \
            wahrscheinlich übrig je jeweils jeder jede jedes verschieden verschiedene \
            unterschiedliche mögliche positiv reell reelle reellen exakt richtig richtige lang \
            breit tief groß alt weit entfernt später teuer schwer raus heraus nötig sich so wie",
    ),
    (
        Word(R::Noun),
        "ergebnis zahl anzahl fläche flächeninhalt volumen umfang länge breite höhe tiefe \
            radius durchmesser abstand winkel seite steigung gerade scheitel scheitelpunkt \
            mittelpunkt wendepunkt hochpunkt tiefpunkt schnittpunkt intervall menge matrix \
            funktion gleichung ableitung glied summe produkt differenz quotient rest verhältnis \
            zinssatz preis zinsen betrag zeit geschwindigkeit wahrscheinlichkeit mittelwert \
            durchschnitt median modus modalwert varianz determinante diskriminante alter \
            temperatur punkt",
    ),
    (
        Word(R::Things),
        "art arten weisen möglichkeit möglichkeiten kombination kombinationen varianten \
            anordnungen reihenfolgen fälle personen leute stück stk elemente",
    ),
    (Word(R::So), "also daher somit deshalb folglich d.h das_heißt daraus_folgt"),
    (Word(R::Because), "weil denn da probe"),
    (
        Word(R::Changes),
        "hälfte hälften paar paare unter oberhalb unterhalb zwischen vor fast knapp gut bis \
            als aber gegenteil gegenzahl kehrwert nachfolger vorgänger viele einige mehrere \
            promille mille ab falsch",
    ),
    (Word(R::Extreme(Trend::Rise)), "maximum maximal maximale größte größten höchste"),
    (Word(R::Extreme(Trend::Fall)), "minimum minimal minimale kleinste kleinsten niedrigste"),
    (
        Word(R::Trend(Trend::Rise)),
        "zunahme anstieg erhöhung erhöht steigt stieg gestiegen wächst wuchs gewachsen \
            wachstum zuwachs gewinn",
    ),
    (
        Word(R::Trend(Trend::Fall)),
        "abnahme rückgang senkung gesenkt sinkt sank gesunken fällt fiel gefallen reduziert \
            rabatt nachlass verlust",
    ),
    (Word(R::Comparative(Trend::Rise)), "mehr höher länger teurer"),
    (Word(R::Comparative(Trend::Fall)), "weniger niedriger kürzer billiger günstiger"),
    (Word(R::Change), "vorzeichen änderung veränderung"),
    (Word(R::Negative), "negativ unter_null"),
    (Word(R::Repeating), "periode periodisch"),
    (Word(R::Rounding), "gerundet nachkommastelle nachkommastellen"),
    (Word(R::Ordinal), "erste ersten zweite zweiten dritte dritten vierte vierten fünfte fünften"),
    (Word(R::HowMany), "wie_viele wie_vielen wieviele"),
    (Word(R::Per), "pro"),
    (Word(R::Fold), "fach fache fachen"),
    (Word(R::Power(3)), "kubik"),
    (Word(R::Each(U::DAY)), "täglich"),
    (Word(R::Each(U::MONTH)), "monatlich monatliche"),
    (Word(R::Each(U::YEAR)), "jährlich jährliche"),
    (Word(R::One), "eins ein eine einen einem einer"),
    (Word(R::Point), "komma"),
    (Word(R::Dozen), "dutzend"),
    (Word(R::Half), "halb halbe halben halbes halber einhalb"),
    (Word(R::Count(0)), "null"),
    (Word(R::Count(2)), "zwei zwo"),
    (Word(R::Count(3)), "drei"),
    (Word(R::Count(4)), "vier"),
    (Word(R::Count(5)), "fünf"),
    (Word(R::Count(6)), "sechs"),
    (Word(R::Count(7)), "sieben"),
    (Word(R::Count(8)), "acht"),
    (Word(R::Count(9)), "neun"),
    (Word(R::Count(10)), "zehn"),
    (Word(R::Count(11)), "elf"),
    (Word(R::Count(12)), "zwölf"),
    (Word(R::Count(13)), "dreizehn"),
    (Word(R::Count(14)), "vierzehn"),
    (Word(R::Count(15)), "fünfzehn"),
    (Word(R::Count(16)), "sechzehn"),
    (Word(R::Count(17)), "siebzehn"),
    (Word(R::Count(18)), "achtzehn"),
    (Word(R::Count(19)), "neunzehn"),
    (Word(R::Count(20)), "zwanzig"),
    (Word(R::Count(30)), "dreißig"),
    (Word(R::Count(40)), "vierzig"),
    (Word(R::Count(50)), "fünfzig"),
    (Word(R::Count(60)), "sechzig"),
    (Word(R::Count(70)), "siebzig"),
    (Word(R::Count(80)), "achtzig"),
    (Word(R::Count(90)), "neunzig"),
    (Word(R::Part(3)), "drittel"),
    (Word(R::Part(7)), "siebtel"),
    (Word(R::Part(8)), "achtel"),
    (Word(R::AndAHalf(1)), "anderthalb"),
    (Word(R::Unit(U::MILLIMETRE)), "millimeter millimetern"),
    (Word(R::Unit(U::CENTIMETRE)), "zentimeter zentimetern"),
    (Word(R::Unit(U::DECIMETRE)), "dezimeter"),
    (Word(R::Unit(U::METRE)), "meter metern"),
    (Word(R::Unit(U::KILOMETRE)), "kilometer kilometern"),
    (Word(R::Unit(U::INCH)), "zoll"),
    (Word(R::Unit(U::MILE)), "meile meilen"),
    (Word(R::Unit(U::HECTARE)), "hektar"),
    (Word(R::Unit(U::METRE.raised(2))), "quadratmeter quadratmetern qm"),
    (Word(R::Unit(U::CENTIMETRE.raised(2))), "quadratzentimeter qcm"),
    (Word(R::Unit(U::KILOMETRE.raised(2))), "quadratkilometer"),
    (Word(R::Unit(U::METRE.raised(3))), "kubikmeter cbm"),
    (Word(R::Unit(U::MILLILITRE)), "milliliter kubikzentimeter ccm"),
    (Word(R::Unit(U::LITRE)), "liter litern kubikdezimeter"),
    (Word(R::Unit(U::MILLIGRAM)), "milligramm"),
    (Word(R::Unit(U::GRAM)), "gramm"),
    (Word(R::Unit(U::KILOGRAM)), "kilogramm"),
    (Word(R::Unit(U::TONNE)), "tonne tonnen"),
    (Word(R::Unit(U::SECOND)), "sekunde sekunden sek"),
    (Word(R::Unit(U::MINUTE)), "minute minuten"),
    (Word(R::Unit(U::HOUR)), "stunde stunden std"),
    (Word(R::Unit(U::DAY)), "tag tage tagen"),
    (Word(R::Unit(U::WEEK)), "woche wochen"),
    (Word(R::Unit(U::MONTH)), "monat monate monaten"),
    (Word(R::Unit(U::YEAR)), "jahr jahre jahren"),
    (Word(R::Unit(U::DECADE)), "jahrzehnt jahrzehnte"),
    (Word(R::Unit(U::CENTURY)), "jahrhundert jahrhunderte"),
    (Word(R::Unit(U::KILOMETRE.per(U::HOUR))), "stundenkilometer"),
    (Word(R::Unit(U::RADIAN)), "radiant"),
    (Word(R::Unit(U::CENT)), "ct"),
    (Word(R::Unit(U::DECIBEL)), "dezibel"),
    (Word(R::Unit(U::ANY)), "le fe ve einheiten längeneinheiten flächeneinheiten volumeneinheiten"),
];

/// A number or a denominator in one folded word: "vierundfünfzig", "Zwölftel".
pub(in crate::math::read) fn compound(word: &str) -> Option<R> {
    let denominator = |ending| whole(word.strip_suffix(ending)?).filter(|it| *it > 3);
    let part = denominator("stel").or_else(|| denominator("tel"));
    let with_half = || whole(word.strip_suffix("einhalb")?).map(R::AndAHalf);
    whole(word).map(R::Count).or(part.map(R::Part)).or_else(with_half)
}

fn whole(word: &str) -> Option<u32> {
    let simple = |word: &str| match super::role(word, Language::German)? {
        R::Count(count) => Some(count),
        R::One => Some(1),
        _ => None,
    };
    for (name, scale) in [("tausend", 1000), ("hundert", 100)] {
        if let Some((times, rest)) = word.split_once(name) {
            let times = if times.is_empty() { 1 } else { whole(times)? };
            let rest = rest.strip_prefix("und").unwrap_or(rest);
            let rest = if rest.is_empty() { 0 } else { whole(rest)? };
            return (times < scale && rest < scale).then(|| times * scale + rest);
        }
    }
    let Some((ones, tens)) = word.split_once("und") else { return simple(word) };
    let (ones, tens) = (simple(ones)?, simple(tens)?);
    (ones < 10 && tens >= 20).then_some(tens + ones)
}
