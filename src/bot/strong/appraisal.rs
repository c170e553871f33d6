//! The chance to win from a position: the turn's battle over all its answers, then the opponent's
//! answer to it, and the retort to that.

use super::Temper;
use super::army::{Army, Fighter};
use super::battle::{Aim, Battle, Effort, MOST, Set, Stage, Strike, Target};
use super::ruin::Ruin;
use super::weights::*;
use crate::bot::Odds;
use crate::cards::{Card, CardNo, Modifier, Rule, WinCondition};
use crate::duel::{Challenge, Duel, OnField, PerSeat, Phase, Pile, Seat};

/// The opponent is taken to answer right as often as the mean of this and its own accuracy.
const RIVALS_ACCURACY: f64 = 0.8;
/// No kill on paper is as sure as a duel that is won.
const SUREST: f64 = 0.97;
/// What a card that nobody foresees may add to a Battle Phase.
const SURPRISE_ATK: f64 = 900.0;

/// A chance to win, from 0 to 1.
pub(super) type Chance = f64;

/// Whether the judge's own turn is counted on to have a battle still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outlook {
    Battle,
    /// The turn ends with every monster as it stands.
    Closing,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Prospect {
    pub(super) chance: Chance,
    /// If the turn player makes no further attack.
    pub(super) in_peace: Chance,
}

#[derive(Debug, Clone)]
pub(super) struct Judge {
    pub(super) seat: Seat,
    temper: Temper,
    accuracy: PerSeat<f64>,
    ruins: PerSeat<Ruin>,
    /// The cards of its deck that win when they are held together.
    set: Vec<CardNo>,
    counts_its_run: bool,
    pub(super) effort: Effort,
}

/// A position from the turn player's side.
struct Front<'a> {
    mover: Army,
    waiter: Army,
    /// Of all that no battle changes.
    lead: Worth,
    /// The mover turns each monster that has not attacked to its better position.
    will_turn: bool,
    /// The waiter's monsters as they stand after their own turn.
    retort_targets: [Target; MOST],
    /// The mover's and the waiter's.
    ruins: [&'a Ruin; 2],
    effort: &'a Effort,
}

/// A curve like the logistic one, but of arithmetic that is exact to the bit on every machine.
fn chance_of(lead: Worth) -> Chance {
    0.5 + 0.5 * lead / (CLEAR_LEAD * CLEAR_LEAD + lead * lead).sqrt()
}

/// The lead that gives this chance. Gains are measured in it, to count alike whoever is ahead.
pub(super) fn lead_of(chance: Chance) -> Worth {
    let edge = 2.0 * chance - 1.0;
    CLEAR_LEAD * edge / (1.0 - edge * edge).max(1e-9).sqrt()
}

impl Prospect {
    pub(super) fn sure(chance: Chance) -> Self {
        Self { chance, in_peace: chance }
    }

    /// This one with the chance `share`, or else the other.
    pub(super) fn or_else(self, share: f64, other: Self) -> Self {
        let mix = |one, other| share * one + (1.0 - share) * other;
        Self {
            chance: mix(self.chance, other.chance),
            in_peace: mix(self.in_peace, other.in_peace),
        }
    }

    pub(super) fn lead(self) -> Worth {
        lead_of(self.chance)
    }

    /// What the turn's attacks are worth.
    pub(super) fn spoils(self) -> Worth {
        self.lead() - lead_of(self.in_peace)
    }
}

impl Judge {
    pub(super) fn new(duel: &Duel, seat: Seat, temper: Temper, accuracy: f64) -> Self {
        let own = [Pile::Hand, Pile::Deck, Pile::Graveyard].map(|pile| duel.numbers_in(seat, pile));
        let set = own.into_iter().flatten().find_map(|no| match &duel.cards()[no].wins {
            Some(WinCondition::Holding(others)) => {
                Some(others.iter().filter_map(|id| duel.cards().number(id)).chain([no]).collect())
            }
            _ => None,
        });
        let guess = accuracy.midpoint(RIVALS_ACCURACY);
        let accuracy = PerSeat::from_fn(|own| if own == seat { accuracy } else { guess });
        let is_passive = |own| own == seat && temper == Temper::NeverAttacks;
        let ruins =
            PerSeat::from_fn(|own| Ruin::new(if is_passive(own) { 1.0 } else { accuracy[own] }));
        let counts_its_run = duel.cards_at(seat).any(Card::reads_the_run);
        Self {
            seat,
            temper,
            accuracy,
            ruins,
            set: set.unwrap_or_default(),
            counts_its_run,
            effort: Effort::default(),
        }
    }

    pub(super) fn attacks(&self, seat: Seat) -> bool {
        seat != self.seat || self.temper == Temper::Fights
    }

    pub(super) fn accuracy(&self, seat: Seat) -> f64 {
        self.accuracy[seat]
    }

    /// Of a right answer for this monster's attack.
    pub(super) fn chance_with(&self, seat: Seat, monster: &OnField) -> f64 {
        let odds = Odds {
            is_harder: monster.has(&Modifier::HarderQuestion),
            is_hinted: monster.has(&Modifier::Hinted),
            may_swap: monster.has(&Modifier::MaySwapQuestion),
        };
        odds.of_passing(self.accuracy(seat))
    }

    pub(super) fn chance_at(&self, challenge: &Challenge) -> f64 {
        Odds::from(challenge.terms).of_passing(self.accuracy(challenge.seat))
    }

    pub(super) fn appraise(&self, duel: &Duel, outlook: Outlook) -> Prospect {
        if let Some(outcome) = duel.outcome() {
            return Prospect::sure(outcome.winner.map_or(0.5, |seat| f64::from(seat == self.seat)));
        }
        let is_own_turn = duel.turn_player() == self.seat;
        let is_open = !is_own_turn || outlook == Outlook::Battle;
        let front = self.front(duel, is_open && duel.phase() < Phase::End);
        let start =
            Stage { life: front.mover.life, defenders_life: front.waiter.life, ..Stage::default() };
        let in_peace = front.after_the_turn(start);
        let mut chance = in_peace;
        let may_fight = is_open && duel.turn() > 1 && duel.phase() <= Phase::Battle;
        if may_fight && !front.mover.strikes.is_empty() {
            let targets = front.waiter.targets(|_, fighter| fighter.now);
            let battle = Battle {
                strikes: &front.mover.strikes,
                targets: &targets[..front.waiter.fighters.len()],
                is_shielded: duel.binds(duel.turn_player().opponent(), Rule::NoBattleDamage),
                effort: &self.effort,
            };
            let ending = |stage: Stage| {
                let kills = f64::from(stage.defenders_life <= 0.0) * SUREST * front.waiter.openness;
                kills + (1.0 - kills) * front.after_the_turn(stage)
            };
            chance = chance.max(battle.play(start, Aim::Spoils, &ending));
            if battle.can_kill(start) {
                chance = chance.max(battle.play(start, Aim::Kill, &ending));
            }
        }
        let chance = chance - FOILED * (1.0 - front.waiter.openness) * (chance - in_peace);
        let own = |chance| if is_own_turn { chance } else { 1.0 - chance };
        Prospect { chance: own(chance), in_peace: own(in_peace) }
    }

    fn front(&self, duel: &Duel, will_turn: bool) -> Front<'_> {
        let seat = duel.turn_player();
        let [mover, waiter] = [seat, seat.opponent()].map(|seat| Army::muster(duel, seat, self));
        let run = if self.counts_its_run { duel.run_of(self.seat).min(3) } else { 0 };
        let own_plans = self.other_ways_to_win(duel) + RUN * f64::from(run);
        let own_plans = if seat == self.seat { own_plans } else { -own_plans };
        let lead = mover.holdings - waiter.holdings - INITIATIVE + own_plans;
        let retort_targets = waiter.targets(|_, own| {
            let is_exposed = own.atk >= own.def;
            Target { guard: own.atk.max(own.def), is_exposed, ..own.later }
        });
        let ruins = [&self.ruins[seat], &self.ruins[seat.opponent()]];
        Front { mover, waiter, lead, will_turn, retort_targets, ruins, effort: &self.effort }
    }

    fn other_ways_to_win(&self, duel: &Duel) -> Worth {
        let hand = duel.numbers_in(self.seat, Pile::Hand);
        let missing = self.set.iter().filter(|&&no| !hand.clone().any(|held| held == no)).count();
        let nearness = (1..missing).fold(NEARLY_A_SET, |worth, _| worth / 4.0);
        let is_barred = duel.lead_in_attacks(self.seat.opponent()) > 0;
        let deck = |seat| duel.numbers_in(seat, Pile::Deck).len() as f64;
        match (self.temper, self.set.len()) {
            _ if is_barred && (self.temper == Temper::NeverAttacks || missing > 0) => 0.0,
            (Temper::Fights, 0) => 0.0,
            (Temper::Fights, _) => nearness,
            (Temper::NeverAttacks, 0) => {
                OUTLASTING * (deck(self.seat) - deck(self.seat.opponent())).min(3.0)
            }
            (Temper::NeverAttacks, size) => {
                nearness + PIECE_OF_THE_SET * (size as f64 / 2.0 - missing as f64)
            }
        }
    }
}

impl Army {
    fn targets(&self, stand: impl Fn(usize, &Fighter) -> Target) -> [Target; MOST] {
        let mut targets = [Target::default(); MOST];
        for (at, fighter) in self.fighters.iter().enumerate() {
            targets[at] = stand(at, fighter);
        }
        targets
    }

    /// A card that removes a monster is the dearer for one that is worth waiting for.
    fn snare_for(&self, other: &Self, fallen: Set) -> Worth {
        let mut left = other.fighters.iter().enumerate().filter(|&(at, _)| !fallen.has(at));
        left.next().map_or(0.0, |(_, own)| self.snare * (own.later.worth - UNSEEN_MONSTER).max(0.0))
    }

    fn worth_without(&self, fallen: Set) -> Worth {
        let left = self.fighters.iter().enumerate().filter(|&(at, _)| !fallen.has(at));
        left.map(|(_, fighter)| fighter.later.worth).sum()
    }
}

impl Front<'_> {
    /// The mover's chance once their battle has come to this stage.
    fn after_the_turn(&self, stage: Stage) -> Chance {
        let Self { mover, waiter, .. } = self;
        let is_left = |strike: &Strike| !strike.by.meets(stage.fallen);
        let threat = waiter.next_strikes.iter().rfind(|own| is_left(own) && own.doubt == 0.0);
        let targets = mover.targets(|at, own| {
            let is_beaten = threat.is_some_and(|threat| threat.atk > own.atk);
            let may_hide = self.will_turn && own.may_turn && !stage.committed.has(at);
            if may_hide && (is_beaten || own.def > own.atk) {
                Target { guard: own.def, is_exposed: false, ..own.later }
            } else {
                own.later
            }
        });
        let answer = Battle {
            strikes: &waiter.next_strikes,
            targets: &targets[..mover.fighters.len()],
            is_shielded: false,
            effort: self.effort,
        };
        let unhindered = 1.0 - HINDRANCE_OF_GUARDS * (1.0 - mover.openness);
        let lost = answer.on_average(|own| f64::from(is_left(own)) * unhindered, Set::default());
        let retort = Battle {
            strikes: &mover.next_strikes,
            targets: &self.retort_targets[..waiter.fighters.len()],
            is_shielded: false,
            effort: self.effort,
        };
        let survives = |strike: &Strike| strike.by.first().map_or(1.0, |at| lost.left[at]);
        let won = retort.on_average(survives, stage.fallen);

        let strongest = mover.next_strikes.iter().rfind(|own| own.doubt == 0.0);
        let [own_best, their_best] =
            [strongest, threat].map(|best| best.map_or(0.0, |own| own.atk).max(1500.0));
        let exposed = answer.targets.iter().filter(|own| own.is_exposed);
        let exposure: f64 = exposed.map(|own| (their_best - own.guard).max(0.0)).sum();
        let lead = self.lead
            + UPPER_HAND * ((own_best - their_best) / 200.0).clamp(-1.0, 1.0)
            + mover.worth_without(Set::default())
            - waiter.worth_without(stage.fallen)
            + life_worth(stage.life, ANSWER_DAMAGE * lost.damage)
            - life_worth(stage.defenders_life, RETORT_DAMAGE * won.damage)
            + SNARE
                * (mover.snare_for(waiter, stage.fallen) - waiter.snare_for(mover, Set::default()))
            - EXPOSURE * exposure / 1000.0
            - ANSWER_SPOILS * lost.worth
            + RETORT_SPOILS * won.worth;
        let safety = 1.0 - mover.openness * deadliness(answer, stage);
        let chance = chance_of(lead);
        let [own_ruin, their_ruin] = self.ruins;
        let chance = chance * (1.0 - own_ruin.risk(stage.life, stage.defenders_life, DIRECTLY))
            + (1.0 - chance) * their_ruin.risk(stage.defenders_life, stage.life, DIRECTLY);
        match (waiter.deck, mover.deck) {
            (0, _) => SUREST + (1.0 - SUREST) * chance,
            (_, 0) => (1.0 - SUREST) * chance,
            _ => safety * chance,
        }
    }
}

/// Damage that is only expected never takes the last Life Points: `deadliness` counts that.
fn life_worth(life: f64, expected_damage: f64) -> Worth {
    let life = life.max(1.0);
    LIFE * (life * life / (life + expected_damage)).sqrt()
}

/// The chance that the waiter's next Battle Phase ends the duel.
fn deadliness(answer: Battle, after: Stage) -> Chance {
    let total: f64 = answer.strikes.iter().map(|strike| strike.atk).sum();
    if total + SURPRISE_ATK < after.life {
        return 0.0;
    }
    let members = |is_one: &dyn Fn(&Strike) -> bool| {
        let found = answer.strikes.iter().enumerate().filter(|(_, strike)| is_one(strike));
        found.fold(Set::default(), |set, (at, _)| set.and(Set::of(at)))
    };
    let (fallen, recruit) =
        (members(&|own| own.by.meets(after.fallen)), members(&|own| own.doubt > 0.0));
    let presence = recruit.first().map_or(0.0, |at| answer.strikes[at].presence);
    let kill = |spent, defenders_life| {
        let life = after.defenders_life.max(1.0);
        answer.chance_to_kill(Stage { spent, life, defenders_life, ..Stage::default() })
    };
    let with_surprise = kill(fallen, (after.life - SURPRISE_ATK).max(1.0));
    if with_surprise == 0.0 {
        return 0.0;
    }
    let with_recruit = SURPRISE * with_surprise + (1.0 - SURPRISE) * kill(fallen, after.life);
    presence * with_recruit + (1.0 - presence) * kill(fallen.and(recruit), after.life)
}
