//! What things are worth, in points of which a card is about 300. The numbers were fitted to the
//! outcomes of simulated duels, and rounded.

pub(super) type Worth = f64;

/// A lead of this much wins 85% of duels.
pub(super) const CLEAR_LEAD: Worth = 2175.0;
/// Of being next to draw and to move.
pub(super) const INITIATIVE: Worth = 320.0;
/// For the square root of the Life Points: the last ones are the dearest.
pub(super) const LIFE: Worth = 35.0;
/// The share of the opponent's Life Points that direct attacks must take.
pub(super) const DIRECTLY: f64 = 0.6;
/// Divided by one more than the cards in the Deck.
pub(super) const SHORT_DECK: Worth = 4290.0;
/// For each right answer in a row, up to three, if a card at hand counts them.
pub(super) const RUN: Worth = 50.0;
/// Of the Insight that buys a card.
pub(super) const CARD_TO_BUY: Worth = 250.0;

// A monster on the field.
pub(super) const BODY: Worth = 155.0;
pub(super) const TOKEN: Worth = 100.0;
/// For each 1000 ATK: up to 1500, from there to 2200, and above.
pub(super) const LOW_ATK: Worth = 75.0;
pub(super) const MIDDLE_ATK: Worth = 445.0;
pub(super) const HIGH_ATK: Worth = 455.0;
/// For each 1000 by which its DEF is above its ATK.
pub(super) const SPARE_DEF: Worth = 105.0;
pub(super) const STANDING_EFFECT: Worth = 85.0;
pub(super) const FLIP_EFFECT: Worth = 270.0;
pub(super) const PARTING_EFFECT: Worth = 90.0;
pub(super) const FROM_EXTRA_DECK: Worth = 110.0;
pub(super) const MATERIAL: Worth = 30.0;
pub(super) const UNSEEN_MONSTER: Worth = 360.0;

// A card in the hand.
pub(super) const UNSEEN_IN_HAND: Worth = 325.0;
pub(super) const SMALL_IN_HAND: Worth = 205.0;
/// For each 1000 ATK of a monster that needs no Tribute.
pub(super) const ATK_IN_HAND: Worth = 50.0;
/// For each such monster before it, since one is summoned a turn.
pub(super) const QUEUE_IN_HAND: Worth = 20.0;
pub(super) const EFFECT_IN_HAND: Worth = 30.0;
pub(super) const ONE_TRIBUTE_IN_HAND: Worth = 220.0;
pub(super) const GIANT_IN_HAND: Worth = 180.0;
/// Of holding any monster that needs no Tribute.
pub(super) const FIRST_IN_HAND: Worth = 35.0;
/// A monster whose Tributes are on the field.
pub(super) const TRIBUTES_AT_HAND: Worth = 60.0;
/// For a monster whose ATK is a formula: for each 1000 that it would have more than is printed.
pub(super) const FORMULA_IN_HAND: Worth = 150.0;
/// A Ritual Monster together with a Ritual Spell.
pub(super) const RITUAL_PAIR: Worth = 160.0;
/// All but one of the cards that win together. Each one fewer is worth a quarter.
pub(super) const NEARLY_A_SET: Worth = 765.0;

// A Spell or Trap that is not used yet, by what it does.
pub(super) const SWEEP: Worth = 535.0;
pub(super) const REMOVAL: Worth = 505.0;
pub(super) const SPELL_REMOVAL: Worth = 235.0;
pub(super) const TRICK: Worth = 360.0;
pub(super) const REVIVAL: Worth = 420.0;
pub(super) const CRAFT: Worth = 165.0;
pub(super) const DELAY: Worth = 255.0;
pub(super) const NEGATION: Worth = 195.0;
pub(super) const EQUIPMENT: Worth = 220.0;
pub(super) const SUNDRY: Worth = 120.0;
/// The share that is left if it asks a question first.
pub(super) const BEHIND_A_QUESTION: f64 = 0.75;
/// Taken off for each card that it costs.
pub(super) const CARD_AS_COST: Worth = 180.0;

// The Spell/Trap Zones.
/// Added once a Trap or a Quick-Play Spell is Set.
pub(super) const READY: Worth = 55.0;
pub(super) const UNSEEN_SET: Worth = 460.0;
pub(super) const LASTING_SPELL: Worth = 260.0;
pub(super) const EQUIPPED: Worth = 50.0;
pub(super) const COUNTER: Worth = 55.0;
pub(super) const SCALE: Worth = 220.0;
/// For each Level between two scales, up to five.
pub(super) const SCALE_SPAN: Worth = 85.0;

// How much counts of what the next two Battle Phases should bring.
pub(super) const ANSWER_SPOILS: f64 = 0.89;
pub(super) const ANSWER_DAMAGE: f64 = 0.78;
pub(super) const RETORT_SPOILS: f64 = 0.18;
pub(super) const RETORT_DAMAGE: f64 = 0.64;
/// The share of the answer that Set cards take off, at most.
pub(super) const HINDRANCE_OF_GUARDS: f64 = 0.22;
/// For each 1000 ATK that a monster in Attack Position has less than the strongest foe.
pub(super) const EXPOSURE: Worth = 40.0;
/// The share of the best foe's worth above the usual that is added to a card that could remove it.
pub(super) const SNARE: f64 = 0.5;
/// The share of this turn's battle that they take off, at most.
pub(super) const FOILED: f64 = 0.15;
/// Of having the strongest monster on the field.
pub(super) const UPPER_HAND: Worth = 65.0;
/// The chance that the next card drawn is a monster to attack with, and that an unseen one in the
/// hand is.
pub(super) const DRAWN_RECRUIT: f64 = 0.33;
pub(super) const HELD_RECRUIT: f64 = 0.26;
pub(super) const RECRUIT_ATK: f64 = 1785.0;
/// The chance that a card which adds to the damage comes with that monster.
pub(super) const SURPRISE: f64 = 0.22;
/// The chance that a Set card which can stop an attack does not stop a deadly Battle Phase.
pub(super) const PAST_A_GUARD: f64 = 0.18;

// For the player who never attacks.
pub(super) const PIECE_OF_THE_SET: Worth = 1200.0;
/// For each card that its Deck has more than the opponent's.
pub(super) const OUTLASTING: Worth = 70.0;
