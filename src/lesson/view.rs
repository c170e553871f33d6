//! A lesson as each audience may see it: plain data, with no key and no hidden card.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::{
    ActingCard, BoardNumber, CardNotice, Contest, Countdown, Game, Hands, Hold, Lesson, Post, Site,
    Stand, TableGame,
};
use crate::cards::{Card, CardNo};
use crate::duel::{
    AttackTarget, Board, Earning, Events, PerSeat, Seat, SharedCards, Siding, Viewer,
};
use crate::gate::{
    Answering, ComputersAnswer, Gate, Mark, Member, OwnRound, Party, Purpose, Stage, StageView,
};
use crate::locale::Language;
use crate::school::{ChallengeId, ClassId, DocumentId, DuelId, Setting, StudentId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// The shared computer, with whoever has its mouse.
    Screen(Viewer),
    Student(StudentId),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum View {
    Screen(Box<ScreenView>),
    Student(Box<StudentView>),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct ScreenView {
    pub(crate) duel: DuelId,
    pub(crate) class: Option<ClassId>,
    pub(crate) setting: Setting,
    pub(crate) answering: Answering,
    pub(crate) hold: Option<Hold>,
    pub(crate) bell: Option<Countdown>,
    pub(crate) is_last_round: bool,
    pub(crate) teams: Option<PerSeat<Party>>,
    /// The teams that the absent belong to.
    pub(crate) away: Vec<(StudentId, Seat)>,
    pub(crate) game: GameView,
    /// The one that is open at the computer.
    pub(crate) gate: Option<GateView>,
    /// Those whose verdict can still be overruled, the latest first.
    pub(crate) judged: Vec<GateView>,
    pub(crate) closing: Option<Closing>,
    pub(crate) quest: Option<super::QuestView>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum GameView {
    Duel(Box<DuelView>),
    /// With the numbers of the tables whose question is open on a device.
    Tables(Vec<TableGame>, Vec<u32>),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct DuelView {
    pub(crate) number: BoardNumber,
    pub(crate) names: PerSeat<String>,
    /// Of a side that is one student.
    pub(crate) students: PerSeat<Option<StudentId>>,
    pub(crate) hands: Hands,
    pub(crate) has_computer: bool,
    pub(crate) is_bout: bool,
    pub(crate) is_decided: bool,
    pub(crate) wins: PerSeat<u32>,
    pub(crate) can_undo: bool,
    pub(crate) stops_everywhere: PerSeat<bool>,
    pub(crate) card_time: Option<Countdown>,
    pub(crate) scene: Scene,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum Scene {
    /// With all the duel's events so far. Each reader keeps its own place in them.
    Board(Box<Board>, Events),
    Siding(Siding),
    /// Behind a gate, so that the battle follows the verdict, or behind the closing screen.
    Covered,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct GateView {
    pub(crate) id: ChallengeId,
    pub(crate) purpose: Purpose,
    pub(crate) table: Option<u32>,
    /// Of the attackers.
    pub(crate) seat: Seat,
    pub(crate) attackers: Party,
    pub(crate) defenders: Party,
    pub(crate) clash: Option<Clash>,
    pub(crate) acting: Vec<ActingCard>,
    /// A right answer is not enough: a second question follows it.
    pub(crate) needs_second: bool,
    /// The attackers' right answers in a row, in a duel with a card that counts them.
    pub(crate) run: Option<u8>,
    /// If the question is the computer's own.
    pub(crate) computers: Option<ComputersAnswer>,
    /// The Insight for answering what the computer has missed.
    pub(crate) correction_earns: u32,
    pub(crate) answering: Answering,
    pub(crate) suits_no_cards: bool,
    pub(crate) has_own_numbers: bool,
    pub(crate) timer: Option<Timer>,
    pub(crate) hint_offer: Option<HintOffer>,
    /// The Insight that the attackers and the defenders get for it.
    pub(crate) earned: [u32; 2],
    /// While the defenders write: the topics in play, and their prepared questions' prompts.
    pub(crate) topics: Vec<String>,
    pub(crate) prepared: Vec<(DocumentId, String)>,
    /// The answer that decided, once it has.
    pub(crate) deciding: Option<Mark>,
    pub(crate) stage: StageView,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Clash {
    pub(crate) cards: SharedCards,
    pub(crate) attacker: CardNo,
    /// Missing for a direct attack, and for a face-down monster.
    pub(crate) target: Option<CardNo>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Timer {
    pub(crate) limit: Duration,
    pub(crate) left: Countdown,
    /// The part of the limit that was added.
    pub(crate) extra: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Closing {
    pub(crate) offers_duel: bool,
    pub(crate) offers_round: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct StudentView {
    pub(crate) language: Language,
    /// Missing if the student is absent, or has no part in this lesson.
    pub(crate) seat: Option<Seat>,
    pub(crate) teams: Option<PerSeat<TeamView>>,
    pub(crate) table: Option<TableGame>,
    pub(crate) has_joined: bool,
    pub(crate) purpose: Option<Purpose>,
    pub(crate) acting: Vec<CardNotice>,
    /// A right answer is not enough: a second question follows it.
    pub(crate) needs_second: bool,
    pub(crate) is_attacking: bool,
    pub(crate) round: Option<OwnRound>,
    pub(crate) time: Option<Countdown>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct TeamView {
    pub(crate) name: String,
}

impl GateView {
    pub(crate) fn is_for_teams(&self) -> bool {
        self.attackers.is_team()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum HintOffer {
    Free,
    ForInsight { price: u32, held: u32 },
}

impl Lesson {
    pub(crate) fn view(&self, audience: Audience) -> View {
        match audience {
            Audience::Screen(viewer) => View::Screen(Box::new(self.screen_view(viewer))),
            Audience::Student(student) => View::Student(Box::new(self.student_view(student))),
        }
    }

    pub(crate) fn screen_view(&self, viewer: Viewer) -> ScreenView {
        let is_judged = |post: &&Post| post.gate.ruling().is_some() || post.gate.is_settled();
        let on_devices = self.posts.iter().filter(|post| post.site == Site::Device);
        ScreenView {
            duel: self.save,
            class: self.plan.class,
            setting: self.game.setting(),
            answering: self.plan.answering,
            hold: self.moment.hold,
            bell: self.clock.bell().map(Countdown::Until),
            is_last_round: self.clock.is_last_round(),
            teams: self.teams().cloned(),
            away: self.contest().into_iter().flat_map(|it| it.lineup.away.clone()).collect(),
            game: match &self.game {
                Game::OnScreen(contest) => {
                    GameView::Duel(Box::new(self.duel_view(contest, viewer)))
                }
                Game::AtTables(tables) => GameView::Tables(
                    tables.all().to_vec(),
                    on_devices.filter_map(|it| it.table).collect(),
                ),
            },
            gate: self.post_on_screen().map(|post| self.gate_view(post)),
            judged: self
                .posts
                .iter()
                .rev()
                .filter(is_judged)
                .map(|it| self.gate_view(it))
                .collect(),
            quest: self.quest_view(),
            closing: self.is_closing().then(|| Closing {
                offers_duel: self.offers_duel(),
                offers_round: self.teams().is_some()
                    && self.clock.has_room_for_a_question(self.moment.now),
            }),
        }
    }

    pub(crate) fn student_view(&self, student: StudentId) -> StudentView {
        let table = self.tables().and_then(|tables| tables.of(student));
        let is_own = |post: &&Post| post.table == table.map(|game| game.number);
        let is_shown = |post: &&Post| match table {
            Some(_) => post.site == Site::Device,
            // A student can read on in the solution until the next question.
            None => self.teams().is_some(),
        };
        let seat_at = |game: &TableGame| game.seat_of(student);
        let seat = self.seat_in_teams(student).or(table.and_then(seat_at));
        let gate = self.posts.iter().filter(is_own).find(is_shown).map(|post| &post.gate);
        let round = gate.and_then(|gate| gate.own_round(student)).filter(|_| seat.is_some());
        let gate = gate.filter(|_| round.is_some());
        let acting = gate.map(|gate| self.acting(gate)).unwrap_or_default();
        let team = |party: &Party| TeamView { name: party.name().to_owned() };
        StudentView {
            language: self.moment.language,
            seat,
            teams: self.teams().map(|teams| PerSeat(teams.0.each_ref().map(team))),
            table: table.cloned(),
            has_joined: self.joined.contains(&student),
            purpose: gate.map(|gate| gate.purpose),
            acting: acting.iter().map(|card| card.notice(self.moment.language)).collect(),
            needs_second: gate.is_some_and(|gate| gate.terms.needs_second()),
            is_attacking: gate.is_some_and(|gate| gate.attackers.has(student)),
            time: gate.and_then(|gate| Some(self.countdown(gate, gate.limit_of(student)?))),
            round,
        }
    }

    fn duel_view(&self, contest: &Contest, wanted: Viewer) -> DuelView {
        let has_computer = contest.lineup.computer.is_some();
        let viewer = match (wanted, self.plan.hands) {
            _ if has_computer => Viewer::Seat(Seat::A),
            (Viewer::OpenHands(_), Hands::Hidden) => Viewer::Public,
            _ => wanted,
        };
        let seated = match viewer {
            Viewer::Seat(seat) | Viewer::OpenHands(Some(seat)) => Some(seat),
            Viewer::Public | Viewer::OpenHands(None) => None,
        };
        // The computer moves at once, so the board is yet to show what has led to the question.
        let follows_computer = |gate: &Gate| {
            let is_asked_by_card = matches!(gate.purpose, Purpose::Card(_)) && !gate.is_settled();
            gate.is_computers() || has_computer && is_asked_by_card
        };
        let is_covered = self.post_on_screen().is_some_and(|post| !follows_computer(&post.gate));
        let scene = match contest.stand {
            _ if is_covered || self.is_closing() => Scene::Covered,
            Stand::SideDecking => Scene::Siding(contest.series.siding(seated)),
            _ => Scene::Board(
                Box::new(contest.duel.board(viewer)),
                contest.history().known_to(viewer),
            ),
        };
        DuelView {
            number: contest.number,
            names: PerSeat(contest.names().0.map(str::to_owned)),
            students: PerSeat::from_fn(|seat| match &contest.lineup.sides[seat] {
                Party::Student(student) => Some(student.id),
                Party::Team(..) => None,
            }),
            hands: self.plan.hands,
            has_computer,
            is_bout: contest.lineup.bout.is_some(),
            is_decided: contest.duel.outcome().is_some(),
            wins: contest.wins,
            can_undo: contest.can_undo(),
            stops_everywhere: contest.stops_everywhere,
            card_time: self.card_time().map(|left| self.running_down(left)),
            scene,
        }
    }

    fn gate_view(&self, post: &Post) -> GateView {
        let (gate, duel) = (&post.gate, self.contest().map(|contest| &contest.duel));
        let timer =
            |limit| Timer { limit, left: self.countdown(gate, limit), extra: gate.extra_time() };
        let price = match self.game.setting() {
            Setting::Practice => Some(HintOffer::Free),
            _ => duel.and_then(|duel| {
                Some(HintOffer::ForInsight {
                    price: duel.hint_price()?,
                    held: duel.insight(gate.seat),
                })
            }),
        };
        let earned = |earning| {
            duel.filter(|it| it.outcome().is_none()).map_or(0, |it| it.insight_for(earning))
        };
        let stage = gate.stage_view();
        let needs_topics = matches!(gate.stage, Stage::Writing)
            || gate.open_question().is_some_and(|it| it.posed().is_none());
        let topics =
            if needs_topics { self.plan.topic_ids(&self.moment.library) } else { Vec::new() };
        GateView {
            id: gate.id,
            purpose: gate.purpose,
            table: post.table,
            seat: gate.seat,
            attackers: gate.attackers.clone(),
            defenders: gate.defenders.clone(),
            clash: self.clash(gate),
            acting: self.acting(gate),
            needs_second: gate.terms.needs_second(),
            run: duel
                .filter(|_| gate.purpose.is_challenge())
                .filter(|duel| duel.cards().cards().iter().any(Card::reads_the_run))
                .map(|duel| duel.run_of(gate.seat)),
            computers: gate.computers_answer(),
            correction_earns: earned(Earning::Correction),
            answering: gate.round.answering,
            suits_no_cards: gate.round.suits_no_cards,
            has_own_numbers: !gate.round.own.is_empty(),
            timer: gate.limit().map(timer),
            hint_offer: price.filter(|_| gate.hint_on_offer()),
            earned: gate.earnings().map(|earnings| earnings.into_iter().map(earned).sum()),
            prepared: match &stage {
                StageView::Writing(authors) => self.prepared_prompts(authors, &topics),
                _ => Vec::new(),
            },
            topics,
            deciding: gate.deciding(),
            stage,
        }
    }

    fn prepared_prompts(&self, authors: &[Member], topics: &[String]) -> Vec<(DocumentId, String)> {
        let prepared = self.moment.memory.prepared(authors, topics);
        prepared.filter_map(|(id, draft)| Some((*id, draft.prompt().ok()?))).collect()
    }

    fn acting(&self, gate: &Gate) -> Vec<ActingCard> {
        let Some(contest) = self.contest() else { return Vec::new() };
        let acting = |(no, influence)| ActingCard {
            cards: SharedCards(Arc::clone(contest.duel.cards())),
            no,
            influence,
        };
        gate.influences().into_iter().map(acting).collect()
    }

    fn clash(&self, gate: &Gate) -> Option<Clash> {
        let contest = self.contest().filter(|_| gate.purpose.attack().is_some())?;
        let challenge = contest.last_challenge()?;
        let target = match challenge.target {
            AttackTarget::Monster(_, target) => target,
            AttackTarget::Direct => None,
        };
        Some(Clash {
            cards: SharedCards(Arc::clone(contest.duel.cards())),
            attacker: challenge.card,
            target,
        })
    }

    fn countdown(&self, gate: &Gate, limit: Duration) -> Countdown {
        self.running_down(limit.saturating_sub(gate.time_used))
    }

    fn running_down(&self, left: Duration) -> Countdown {
        match self.moment.hold {
            None if !left.is_zero() => Countdown::Until(self.after(left)),
            _ => Countdown::Stopped(left),
        }
    }
}
