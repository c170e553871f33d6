//! English.

use super::{Table, Vocabulary};
use crate::math::function::Function as F;
use crate::math::read::role::{Role as R, Trend};
use crate::math::read::token::Token::{self, Word};
use crate::math::read::unit::Unit as U;
use crate::math::tree::{Comparison as C, Constant, Joint, Sign};

pub(super) static VOCABULARY: Vocabulary = Vocabulary {
    words: WORDS,
    changing_stems: "halv doubl tripl trebl quadrupl quintupl multiplie multiply divid subtract added \
        negat invert invers revers recipro squared squaring cubed rooted exceed surpass \
        approach outnumber lakh crore zillion gazillion trillion quadrillion percent \
        factorial radical decimal scores reject exclud discard",
    changing_endings: "ths fold ish wards",
    plural_endings: "s",
    participle_endings: "ed",
    inflections: "s es ed ing d e y ies ex ices",
    synonyms: &[],
};

static WORDS: Table = &[
    (Token::Joint(Joint::Or), "or or_maybe or_else maybe perhaps possibly alternatively"),
    (Token::Joint(Joint::And), "and as_well_as"),
    (Token::Joint(Joint::Union), "union"),
    (Token::Joint(Joint::Without), "except except_for"),
    (Token::SuchThat, "such_that"),
    (Token::Compare(C::In), "in"),
    (Token::Of, "of"),
    (Token::Plus, "plus"),
    (Token::MINUS, "minus negative"),
    (Token::Sign(Sign::PlusMinus), "plus_or_minus plus_minus"),
    (Token::Times, "times multiplied_by"),
    (Token::Slash, "over out_of divided_by"),
    (Token::Caret, "to_the_power_of to_the_power"),
    (Token::Raised(2), "squared"),
    (Token::Raised(3), "cubed"),
    (Token::EQUALS, "equals equal_to"),
    (Token::Compare(C::Less), "less_than smaller_than fewer_than lower_than"),
    (Token::Compare(C::Greater), "greater_than more_than bigger_than larger_than higher_than"),
    (Token::Compare(C::AtMost), "less_than_or_equal_to at_most"),
    (Token::Compare(C::AtLeast), "greater_than_or_equal_to at_least"),
    (Token::Compare(C::Unequal), "not_equal_to"),
    (Token::Radical(2), "square_root"),
    (Token::Radical(3), "cube_root"),
    (Token::Function(F::Root), "root"),
    (Token::Infix(F::Binomial), "choose"),
    (Token::Infix(F::Mod), "mod"),
    (Token::Postfix(F::Percent), "percent per_cent"),
    (Token::Postfix(F::Degrees), "degrees degree deg"),
    (Token::Postfix(F::Factorial), "factorial"),
    (Token::Scale(2), "hundred"),
    (Token::Scale(3), "thousand"),
    (Token::Scale(6), "million millions"),
    (Token::Scale(9), "billion billions"),
    (Token::Scale(12), "trillion"),
    (Token::Constant(Constant::Infinity), "inf infty oo infinity"),
    (
        Word(R::Reals),
        "all_real_numbers all_the_real_numbers all_reals all_numbers any_real_number \
            every_real_number real_numbers reals all_real_x all_x any_x",
    ),
    (
        Word(R::PositiveReals),
        "all_positive_real_numbers all_positive_reals positive_real_numbers positive_reals",
    ),
    (Word(R::Empty), "empty impossible dne undefined unsolvable"),
    (Word(R::Nothing), "none nothing no_solution no_solutions"),
    (
        Word(R::Not),
        "no not non never neither nor isn't isnt aren't doesn't doesnt don't dont cannot \
            can't cant won't wont wasn't wasnt weren't werent couldn't couldnt wouldn't wouldnt \
            shouldn't didn't didnt hasn't ain't aint hardly",
    ),
    (
        Word(R::Solution),
        "solution solutions roots zeros zeroes answer answers ans value values exist exists \
            real possible solvable double_root",
    ),
    (Word(R::Oneself), "i've i'd i'm my me think guess believe reckon say calculated counted"),
    (Word(R::Article), "the an it we he she they there this that you its his her their"),
    (Word(R::Copula), "is are was were be it's that's there's"),
    (
        Word(R::Verb),
        "get gets got give gives gave make makes made take takes took need needs needed cost \
            costs has have had hold holds earn earns pay pays paid measure measures remain \
            remains come_to comes_to come_out comes_out become becomes reach reaches travel \
            travels run runs fit fits use uses buy buys sell sells found find weigh weighs last \
            lasts save saves spend spends",
    ),
    (Word(R::Preposition), "after at on for with to into when where during"),
    (Word(R::By), "by"),
    (
        Word(R::Filler),
        "about around roughly approximately approx exactly just only either both all in_all \
            in_total altogether together total overall will would should must can could do does \
            did then now still already well ok okay yes probably simply really clearly obviously \
            finally final left remaining sold bought spent won drawn chosen built each every \
            apiece different distinct positive exact right correct long wide high tall deep old \
            away apart far later again as of_course so_far from_now respectively equal integer",
    ),
    (
        Word(R::Noun),
        "result number amount area volume perimeter length width height depth radius diameter \
            distance angle side slope gradient line vertex centre center midpoint interval range \
            domain set matrix function equation derivative term sum product difference quotient \
            remainder ratio rate price interest balance time speed velocity probability chance \
            mean average median mode variance determinant discriminant delta period percentage \
            age temperature",
    ),
    (
        Word(R::Things),
        "way ways possibility possibilities option options combination combinations \
            arrangement arrangements permutations choices orders outcomes cases people children \
            men women pieces items elements sheep fish dice mice teeth bacteria",
    ),
    (
        Word(R::So),
        "so therefore thus hence which_gives which_means which_is giving meaning i.e \
            that_is_to_say",
    ),
    (Word(R::Because), "because since cause bc check"),
    (
        Word(R::Changes),
        "twice thrice double triple halved pair pairs couple dozens hundreds thousands grand \
            score under below above beyond between before almost nearly up_to from tops gross \
            than but without opposite inverse reciprocal number_after next previous ish odd many \
            few several some permille wrong false incorrect",
    ),
    (Word(R::Extreme(Trend::Rise)), "maximum max greatest largest highest biggest most"),
    (Word(R::Extreme(Trend::Fall)), "minimum least smallest lowest fewest"),
    (
        Word(R::Trend(Trend::Rise)),
        "increase increases increased rise rises rose risen raised grow grows grew grown \
            growth gain gained profit up",
    ),
    (
        Word(R::Trend(Trend::Fall)),
        "decrease decreases decreased fall falls fell fallen drop drops dropped reduction \
            reduced discount loss lost down off",
    ),
    (
        Word(R::Comparative(Trend::Rise)),
        "more extra higher greater larger bigger longer dearer more_expensive",
    ),
    (Word(R::Comparative(Trend::Fall)), "less fewer lower smaller shorter cheaper"),
    (Word(R::Change), "sign signed change"),
    (Word(R::Negative), "below_zero below_freezing"),
    (Word(R::Repeating), "repeating recurring repeated"),
    (
        Word(R::Rounding),
        "dp d.p sf s.f decimal_place decimal_places sig_figs significant_figures rounded",
    ),
    (Word(R::Nth), "st nd rd th"),
    (Word(R::Ordinal), "first"),
    (Word(R::HowMany), "how_many"),
    (Word(R::Per), "per"),
    (Word(R::Fold), "fold"),
    (Word(R::Power(2)), "square sq"),
    (Word(R::Power(3)), "cubic"),
    (Word(R::Each(U::DAY)), "daily"),
    (Word(R::Each(U::MONTH)), "monthly"),
    (Word(R::Each(U::YEAR)), "yearly annual annually p.a"),
    (Word(R::One), "one"),
    (Word(R::Point), "point"),
    (Word(R::Dozen), "dozen"),
    (Word(R::Half), "half"),
    (Word(R::Count(0)), "zero"),
    (Word(R::Count(2)), "two"),
    (Word(R::Count(3)), "three"),
    (Word(R::Count(4)), "four"),
    (Word(R::Count(5)), "five"),
    (Word(R::Count(6)), "six"),
    (Word(R::Count(7)), "seven"),
    (Word(R::Count(8)), "eight"),
    (Word(R::Count(9)), "nine"),
    (Word(R::Count(10)), "ten"),
    (Word(R::Count(11)), "eleven"),
    (Word(R::Count(12)), "twelve"),
    (Word(R::Count(13)), "thirteen"),
    (Word(R::Count(14)), "fourteen"),
    (Word(R::Count(15)), "fifteen"),
    (Word(R::Count(16)), "sixteen"),
    (Word(R::Count(17)), "seventeen"),
    (Word(R::Count(18)), "eighteen"),
    (Word(R::Count(19)), "nineteen"),
    (Word(R::Count(20)), "twenty"),
    (Word(R::Count(30)), "thirty"),
    (Word(R::Count(40)), "forty fourty"),
    (Word(R::Count(50)), "fifty"),
    (Word(R::Count(60)), "sixty"),
    (Word(R::Count(70)), "seventy"),
    (Word(R::Count(80)), "eighty"),
    (Word(R::Count(90)), "ninety"),
    (Word(R::Part(3)), "third thirds"),
    (Word(R::Part(4)), "quarter quarters fourth fourths"),
    (Word(R::Part(5)), "fifth fifths"),
    (Word(R::Part(6)), "sixth sixths"),
    (Word(R::Part(7)), "seventh sevenths"),
    (Word(R::Part(8)), "eighth eighths"),
    (Word(R::Part(9)), "ninth ninths"),
    (Word(R::Part(10)), "tenth tenths"),
    (Word(R::Part(11)), "eleventh elevenths"),
    (Word(R::Part(12)), "twelfth twelfths"),
    (Word(R::Part(15)), "fifteenth fifteenths"),
    (Word(R::Part(16)), "sixteenth sixteenths"),
    (Word(R::Part(20)), "twentieth twentieths"),
    (Word(R::Part(100)), "hundredth hundredths"),
    (Word(R::Part(1000)), "thousandth thousandths"),
    (Word(R::Part(1_000_000)), "millionth millionths"),
    (Word(R::Part(2)), "halves"),
    (Word(R::Unit(U::MILLIMETRE)), "millimeter millimeters millimetre millimetres"),
    (Word(R::Unit(U::CENTIMETRE)), "centimeter centimeters centimetre centimetres"),
    (Word(R::Unit(U::DECIMETRE)), "decimeter decimeters decimetre decimetres"),
    (Word(R::Unit(U::METRE)), "meter meters metre metres"),
    (Word(R::Unit(U::KILOMETRE)), "kilometer kilometers kilometre kilometres"),
    (Word(R::Unit(U::INCH)), "inch inches"),
    (Word(R::Unit(U::FOOT)), "foot feet"),
    (Word(R::Unit(U::YARD)), "yard yards"),
    (Word(R::Unit(U::MILE)), "mile miles"),
    (Word(R::Unit(U::HECTARE)), "hectare hectares"),
    (Word(R::Unit(U::MILLILITRE)), "milliliter milliliters millilitre millilitres"),
    (Word(R::Unit(U::LITRE)), "liter liters litre litres"),
    (Word(R::Unit(U::MILLIGRAM)), "milligram milligrams"),
    (Word(R::Unit(U::GRAM)), "gram grams"),
    (Word(R::Unit(U::KILOGRAM)), "kilo kilos kilogram kilograms"),
    (Word(R::Unit(U::TONNE)), "ton tons tonne tonnes"),
    (Word(R::Unit(U::SECOND)), "second seconds sec secs"),
    (Word(R::Unit(U::MINUTE)), "minute minutes"),
    (Word(R::Unit(U::HOUR)), "hour hours hr hrs"),
    (Word(R::Unit(U::DAY)), "day days"),
    (Word(R::Unit(U::WEEK)), "week weeks"),
    (Word(R::Unit(U::MONTH)), "month months"),
    (Word(R::Unit(U::YEAR)), "year years yr yrs"),
    (Word(R::Unit(U::DECADE)), "decade decades"),
    (Word(R::Unit(U::CENTURY)), "century centuries"),
    (Word(R::Unit(U::KILOMETRE.per(U::HOUR))), "kph"),
    (Word(R::Unit(U::MILE.per(U::HOUR))), "mph"),
    (Word(R::Unit(U::RADIAN)), "radian radians"),
    (Word(R::Unit(U::CELSIUS)), "celsius centigrade"),
    (Word(R::Unit(U::FAHRENHEIT)), "fahrenheit"),
    (Word(R::Unit(U::DOLLAR)), "dollar dollars buck bucks"),
    (Word(R::Unit(U::EURO)), "euro euros"),
    (Word(R::Unit(U::CENT)), "cent cents"),
    (Word(R::Unit(U::DECIBEL)), "decibel decibels"),
    (Word(R::Unit(U::NEWTON)), "newton newtons"),
    (Word(R::Unit(U::WATT)), "watt watts"),
    (Word(R::Unit(U::ANY)), "unit units"),
];
