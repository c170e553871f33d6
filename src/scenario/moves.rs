//! Turns a scenario's moves, which name cards, into choices, which name spots.

use super::Mismatch;
use super::format::Move;
use super::player::Player;
use crate::cards::CardId;
use crate::duel::{Act, Ask, Attempt, Choice, Pile, Prompt, Seat, Spot, WhyNot, Window};

impl Player {
    pub(super) fn make(&mut self, seat: Seat, own: &Move) -> Result<(), Mismatch> {
        let is_activation = |act| matches!(act, Act::Activate(_));
        match own {
            Move::Summon(id) => self.act(seat, id, Act::NormalSummon),
            Move::SummonWithoutTribute(id) => self.act(seat, id, Act::SummonWithoutTribute),
            Move::GeminiSummon(id) => self.act(seat, id, Act::GeminiSummon),
            Move::FlipSummon(id) => self.act(seat, id, Act::FlipSummon),
            Move::SpecialSummon(id) => self.act(seat, id, Act::SpecialSummon),
            Move::PendulumSummon(id) => self.act(seat, id, Act::PendulumSummon),
            Move::Set(id) => self.act(seat, id, Act::Set),
            Move::ChangePosition(id) => self.act(seat, id, Act::ChangePosition),
            Move::Activate(id) => self.activate(seat, id, is_activation),
            Move::ActivateEffect(id, number) => {
                self.activate(seat, id, |act| act == Act::Activate(number.wrapping_sub(1)))
            }
            Move::Respond(id) => self.respond(seat, id, is_activation),
            Move::Pass => self.answer(seat, Choice::Pass, |ask| matches!(ask, Ask::Respond { .. })),
            Move::Decline => {
                self.answer(seat, Choice::Pass, |ask| matches!(ask, Ask::Trigger | Ask::Replay(_)))
            }
            Move::Pick(ids) => ids.iter().try_for_each(|id| self.pick(seat, id)),
            Move::Position(position) => self
                .answer(seat, Choice::Position(*position), |ask| matches!(ask, Ask::Position(_))),
            Move::Zone(zone) => self
                .answer(seat, Choice::Pick(Spot::Zone(*zone)), |ask| matches!(ask, Ask::Zone(_))),
            Move::Attack(id, target) => {
                self.act(seat, id, Act::Attack)?;
                self.pick(seat, target)
            }
            Move::AttackDirectly(id) => {
                self.act(seat, id, Act::Attack)?;
                self.choose(Choice::Direct)
            }
            Move::Direct => self.answer(seat, Choice::Direct, |ask| matches!(ask, Ask::Replay(_))),
            Move::Right | Move::Wrong => {
                let attempt =
                    if matches!(own, Move::Right) { Attempt::Passed } else { Attempt::Failed };
                self.advance(|prompt| matches!(prompt.ask, Ask::Challenge(_)))?;
                self.choose(Choice::Answer(attempt))
            }
            Move::SwapQuestion => {
                self.reach(|prompt| {
                    prompt.seat == seat && matches!(prompt.ask, Ask::Challenge(_))
                })?;
                self.duel.swap_question()?;
                Ok(())
            }
            Move::GoTo(phase) => self.answer(seat, Choice::GoTo(*phase), |ask| *ask == Ask::Move),
            Move::Cancel => self.choose(Choice::Cancel),
            Move::Concede => {
                self.duel.concede(seat);
                Ok(())
            }
        }
    }

    fn answer(
        &mut self,
        seat: Seat,
        choice: Choice,
        fits: fn(&Ask) -> bool,
    ) -> Result<(), Mismatch> {
        self.reach(|prompt| prompt.seat == seat && fits(&prompt.ask))?;
        self.choose(choice)
    }

    fn act(&mut self, seat: Seat, id: &CardId, wanted: Act) -> Result<(), Mismatch> {
        self.resolve()?;
        self.choose(self.find_act(seat, id, |act| act == wanted)?)
    }

    fn activate(
        &mut self,
        seat: Seat,
        id: &CardId,
        fits: impl Fn(Act) -> bool,
    ) -> Result<(), Mismatch> {
        self.advance(|prompt| prompt.seat == seat && prompt.ask == Ask::Trigger)?;
        self.choose(self.find_act(seat, id, fits)?)
    }

    fn respond(&mut self, seat: Seat, id: &CardId, fits: fn(Act) -> bool) -> Result<(), Mismatch> {
        let is_chance =
            |prompt: &Prompt| prompt.seat == seat && matches!(prompt.ask, Ask::Respond { .. });
        self.reach(is_chance)?;
        let is_summoning = (self.duel.prompt())
            .is_some_and(|own| matches!(own.ask, Ask::Respond { window: Window::Summoning, .. }));
        // A card that does not negate a summon answers it once it has succeeded.
        if is_summoning
            && self.duel.view(seat).chain.is_empty()
            && self.find_act(seat, id, fits).is_err()
        {
            self.choose(Choice::Pass)?;
            self.reach(is_chance)?;
        }
        self.choose(self.find_act(seat, id, fits)?)
    }

    /// The first copy that may act so, or else the reason of the first that may not.
    fn find_act(
        &self,
        seat: Seat,
        id: &CardId,
        fits: impl Fn(Act) -> bool,
    ) -> Result<Choice, Mismatch> {
        let view = self.duel.view(seat);
        let field = view.field.iter().filter(|placed| placed.controller == seat);
        let piles = Pile::ALL.into_iter().flat_map(|pile| {
            (0..).zip(view.players[seat].pile(pile)).map(move |(at, _)| Spot::Pile(seat, pile, at))
        });
        let spots = field.map(|placed| Spot::Zone(placed.zone)).chain(piles);
        let copies: Vec<_> = spots.filter(|&spot| self.holds(spot, id)).collect();
        if copies.is_empty() {
            return Err(Mismatch::NoSuchCard(id.to_string()));
        }
        let mut refusal = None;
        for spot in copies {
            for (act, verdict) in self.duel.options(seat, spot) {
                match verdict {
                    _ if !fits(act) => {}
                    Ok(()) => return Ok(Choice::Act(spot, act)),
                    Err(reason) => refusal = refusal.or(Some(reason)),
                }
            }
        }
        Err(refusal.unwrap_or(WhyNot::WrongMoment).into())
    }

    fn pick(&mut self, seat: Seat, id: &CardId) -> Result<(), Mismatch> {
        let picks =
            |ask: &Ask| matches!(ask, Ask::Pick { .. } | Ask::AttackTarget(_) | Ask::Replay(_));
        self.reach(|prompt| prompt.seat == seat && picks(&prompt.ask))?;
        let mut choices = self.duel.prompt().into_iter().flat_map(|prompt| &prompt.choices);
        let choice =
            choices.find(|choice| matches!(choice, Choice::Pick(spot) if self.holds(*spot, id)));
        self.choose(*choice.ok_or(WhyNot::NotPickable)?)
    }

    /// Whoever of the two can see it.
    fn holds(&self, spot: Spot, id: &CardId) -> bool {
        let mut seen = Seat::BOTH.into_iter().filter_map(|seat| self.duel.view(seat).card_at(spot));
        seen.any(|card| self.duel.cards()[card].id == *id)
    }
}
