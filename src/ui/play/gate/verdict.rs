//! The verdict, what it means for the attack, and the solution.

use eframe::egui::{Align, Key, Label, Layout, Ui, vec2};

use super::computer::{self, Passing};
use super::seal::seal;
use super::shares::{self, Counting};
use super::{GateAction, Scene, main_button, shortcut};
use crate::draw::Statement;
use crate::duel::Attempt;
use crate::gate::{Aim, Answering, Asking, Influence, Mark, Move, Results, Solution};
use crate::lesson::Command;
use crate::locale::tr;
use crate::records::{Ending, Verdict};
use crate::school::Share;
use crate::ui::drawn::Typeset;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

pub(super) struct Headline {
    tone: Tone,
    title: String,
    line: String,
}

pub(super) fn missed(ui: &mut Ui, scene: &Scene, question: &Asking, mark: &Mark) -> Option<Move> {
    let language = scene.language;
    let chosen = widgets::footer(ui, |ui| {
        let name = scene.gate.defenders.name();
        let name = tr!(language, "gate-rebound", name = name, noun = first_word(name));
        let rebound = main_button(ui, name, icon::DICE).then_some(Move::TakeRebound);
        let show = Button::secondary(tr!(language, "gate-show-solution")).icon(icon::IDEA).large();
        rebound.or(ui.add(show).clicked().then_some(Move::ShowSolution))
    });
    let height = ui.available_height();
    widgets::scroll(ui, "verdict", |ui| {
        Headline::of(scene, mark).ui(ui, scene);
        given(ui, scene, mark);
        if let Some(shown) = question.shown() {
            question::prompt(ui, shown, scene.scale, (height - 220.0).max(160.0));
        }
    });
    chosen
}

pub(super) fn settled(
    ui: &mut Ui,
    scene: &Scene,
    results: &Results,
    counting: &mut Counting,
    passing: &mut Passing,
) -> Option<GateAction> {
    let action = widgets::footer(ui, |ui| footer(ui, scene, results, counting, passing));
    widgets::scroll(ui, "verdict", |ui| {
        let headline = Headline::of_results(scene, results);
        if results.shares.is_none() && scene.gate.earned == [0, 0] {
            headline.ui(ui, scene);
        } else {
            let share = (1.0 - shares::WIDTH / ui.available_width()).max(0.5);
            widgets::side_by_side(
                ui,
                share,
                |ui| headline.ui(ui, scene),
                |ui| shares::teams(ui, scene, results),
            );
        }
        explanation(ui, scene, results);
    });
    action
}

fn footer(
    ui: &mut Ui,
    scene: &Scene,
    results: &Results,
    counting: &mut Counting,
    passing: &mut Passing,
) -> Option<GateAction> {
    let Scene { gate, language, .. } = *scene;
    let is_wrong = |mark: &&Mark| mark.verdict == Verdict::Wrong;
    let wrong = results.deciding.as_ref().filter(is_wrong);
    let (name, sign) =
        match gate.purpose.attack().filter(|_| wrong.is_none() && gate.computers.is_none()) {
            Some(_) if gate.needs_second => (tr!(language, "acting-second"), icon::QUESTION),
            Some(_) => (tr!(language, "gate-attack"), icon::SWORD),
            _ => (tr!(language, "gate-continue"), icon::FORWARD),
        };
    let mut command = main_button(ui, name, sign).then_some(Command::CloseGate(gate.id));
    let discuss = Button::secondary(tr!(language, "round-discuss")).icon(icon::CLASS).large();
    if results.is_split && shortcut(ui, discuss, Key::F4) {
        command = Some(Command::Discuss(gate.id));
    }
    let computers_right = gate.computers.as_ref().filter(|it| it.attempt == Attempt::Passed);
    if let Some(posed) = computers_right.and(results.solution.posed()) {
        command = command.or(passing.ui(ui, scene, posed).then_some(Command::CloseGate(gate.id)));
    } else if gate.answering == Answering::Hands {
        command = command.or(counting
            .ui(ui, scene, results)
            .map(|right| Command::Gate(gate.id, Move::Count(right))));
    } else if wrong.is_some_and(|mark| !mark.given.is_empty()) {
        widgets::rest_of_row(
            ui,
            Type::Body.text(tr!(language, "gate-dispute")).color(palette(ui).muted),
        );
    }
    command.map(GateAction::Command)
}

fn explanation(ui: &mut Ui, scene: &Scene, results: &Results) {
    let language = scene.language;
    let statement: Statement = match &results.solution {
        Solution::Known(posed) | Solution::Corrected(posed, _) => posed.into(),
        Solution::Unchecked(shown, _) | Solution::Withdrawn(shown) => shown.into(),
        Solution::Spoken => return,
    };
    let height = ui.available_height() - space::XL;
    let asked = |ui: &mut Ui| {
        let share = if scene.gate.computers.is_some() {
            0.45
        } else {
            0.6 - 0.1 * results.wrong.len() as f32
        };
        question::prompt(ui, statement, scene.scale, (height * share).max(140.0));
        answers(ui, scene, results);
    };
    let solved = |ui: &mut Ui| match &results.solution {
        Solution::Known(posed) | Solution::Corrected(posed, _) => {
            question::solution_in_steps(ui, posed, scene.scale, height.max(240.0))
        }
        Solution::Unchecked(_, key) => {
            text::label(ui, tr!(language, "gate-unchecked-key"));
            ui.add(Label::new(Type::Title.text(key)).wrap());
        }
        Solution::Withdrawn(_) | Solution::Spoken => {
            _ = ui.label(Type::Lead.text(tr!(language, "gate-key-withdrawn")))
        }
    };
    if !widgets::has_room_for_two(ui) {
        widgets::panel(ui, solved);
        return widgets::panel(ui, asked);
    }
    widgets::side_by_side(ui, 0.5, |ui| filled(ui, height, asked), |ui| filled(ui, height, solved));
}

fn answers(ui: &mut Ui, scene: &Scene, results: &Results) {
    if !results.wrong.is_empty() {
        return shares::common_answers(ui, &results.wrong, scene.language);
    }
    // After a right rebound the miss has had its turn on the screen.
    let won = results.rebound.as_ref().filter(|mark| mark.verdict == Verdict::Right);
    let own = results.deciding.as_ref().or(results.rebound.as_ref());
    computer::given(ui, scene);
    if let Some(mark) = won.or(own) {
        given(ui, scene, mark);
        if let Some(hint) = &mark.hint {
            ui.add(Typeset::text(hint).size(Type::Lead.size()).colour(palette(ui).accent_ink));
        }
    }
    if let Solution::Corrected(_, key) = &results.solution {
        ui.label(Type::Lead.text(tr!(scene.language, "gate-authors-key", key = key)));
    }
}

fn filled(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    widgets::panel(ui, |ui| {
        ui.set_min_height(height.max(0.0));
        content(ui);
    });
}

/// A wrong answer that was handed in has no name, and is shown only among the common ones.
fn given(ui: &mut Ui, scene: &Scene, mark: &Mark) {
    if let Some(name) = mark.name.as_ref().filter(|_| !mark.given.is_empty()) {
        text::label(ui, tr!(scene.language, "gate-answer-of", name = name));
        ui.add(Label::new(Type::Title.text(&mark.given)).wrap());
    }
}

impl Headline {
    fn of(scene: &Scene, mark: &Mark) -> Self {
        let language = scene.language;
        let (tone, title) = match (mark.verdict, mark.ending, &mark.name) {
            (Verdict::Right, _, Some(name)) if mark.was_handed_in => {
                (Tone::Good, tr!(language, "round-drawn-right", name = name))
            }
            (Verdict::Right, ..) => (Tone::Good, tr!(language, "gate-right")),
            (Verdict::Void, Ending::WrongKey, _) => (Tone::Good, tr!(language, "gate-wrong-key")),
            (Verdict::Void, ..) => (Tone::Info, tr!(language, "gate-void")),
            (Verdict::Wrong, Ending::TimedOut, _) => (Tone::Bad, tr!(language, "gate-timed-out")),
            (Verdict::Wrong, ..) if mark.was_handed_in => {
                (Tone::Bad, tr!(language, "round-drawn-wrong"))
            }
            (Verdict::Wrong, ..) => (Tone::Bad, tr!(language, "gate-wrong")),
        };
        Self { tone, title, line: consequence(scene, mark.verdict != Verdict::Wrong) }
    }

    /// Nothing, unless the question is the computer's own.
    pub(super) fn of_computer(scene: &Scene) -> Option<Self> {
        let (language, name) = (scene.language, scene.gate.attackers.name());
        let answer = scene.gate.computers.as_ref()?;
        let title = match (answer.attempt, &answer.given) {
            (Attempt::Passed, _) => tr!(language, "computer-right", name = name),
            (Attempt::Failed, Some(_)) => tr!(language, "computer-wrong", name = name),
            (Attempt::Failed, None) => tr!(language, "computer-gives-up", name = name),
        };
        let line = consequence(scene, answer.attempt == Attempt::Passed);
        Some(Self { tone: Tone::Info, title, line })
    }

    fn of_results(scene: &Scene, results: &Results) -> Self {
        let language = scene.language;
        let first = results.deciding.as_ref().map(|mark| Self::of(scene, mark));
        let Some(first) = first.or_else(|| Self::of_computer(scene)) else {
            return Self::of_class(scene, results);
        };
        match &results.rebound {
            Some(Mark { verdict: Verdict::Right, .. }) if results.deciding.is_none() => {
                Self { tone: Tone::Good, title: tr!(language, "gate-rebound-won"), ..first }
            }
            Some(Mark { verdict: Verdict::Right, name: Some(name), .. }) => {
                let line = tr!(
                    language,
                    "gate-rebound-point",
                    name = name,
                    team = scene.gate.defenders.name(),
                    noun = first_word(scene.gate.defenders.name())
                );
                Self { tone: Tone::Good, title: tr!(language, "gate-rebound-won"), line }
            }
            Some(Mark { verdict: Verdict::Wrong, .. })
                if first.tone == Tone::Bad || results.deciding.is_none() =>
            {
                Self { tone: Tone::Info, title: tr!(language, "gate-rebound-lost"), ..first }
            }
            _ => first,
        }
    }

    fn of_class(scene: &Scene, results: &Results) -> Self {
        let language = scene.language;
        let Some(percent) = results.shares.and_then(|shares| Share::of_all(shares).percent())
        else {
            return Self {
                tone: Tone::Info,
                title: tr!(language, "round-how-many"),
                line: String::new(),
            };
        };
        let before = results.first_try.and_then(Share::percent);
        let line = before.map(|before| tr!(language, "round-first-try", percent = before));
        let tone = if percent > before.unwrap_or(70) { Tone::Good } else { Tone::Info };
        Self {
            tone,
            title: tr!(language, "round-class-right", percent = percent),
            line: line.unwrap_or_default(),
        }
    }

    pub(super) fn ui(&self, ui: &mut Ui, scene: &Scene) {
        let ink = palette(ui).ink(self.tone);
        let size = if scene.scale == Scale::Projector { 96.0 } else { 64.0 };
        ui.horizontal(|ui| {
            seal(ui, self.tone, ink, size, scene.seconds);
            let fitting = ui.available_width() / (self.title.chars().count() as f32 * 0.53);
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), size),
                Layout::top_down(Align::Min),
                |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.add_space(size * if self.line.is_empty() { 0.2 } else { 0.06 });
                    let title = Type::Display
                        .text(&self.title)
                        .size(fitting.floor().clamp(18.0, size * 0.46));
                    ui.add(Label::new(title.color(ink)).truncate());
                    if !self.line.is_empty() {
                        ui.add(
                            Label::new(Type::Lead.text(&self.line).size((size * 0.24).max(16.0)))
                                .wrap(),
                        );
                    }
                },
            );
        });
    }
}

/// What the answer that decided means for the game.
fn consequence(scene: &Scene, passes: bool) -> String {
    let Scene { gate, language, .. } = *scene;
    let asking = gate.acting.iter().find(|card| card.influence == Influence::Asks);
    match (gate.purpose.attack(), asking.map(|card| card.name(language))) {
        (None, None) => String::new(),
        (None, Some(card)) if passes => tr!(language, "acting-resolves-right", card = card),
        (None, Some(card)) => tr!(language, "acting-resolves-wrong", card = card),
        (Some(_), _) if passes && gate.needs_second => tr!(language, "acting-now-second"),
        (Some(_), _) if passes => tr!(language, "gate-goes-through"),
        (Some(attack), _) if attack.aim == Aim::Monster => tr!(language, "gate-no-battle"),
        (Some(attack), _) => {
            tr!(language, "gate-penalty", name = gate.attackers.name(), life = attack.stake())
        }
    }
}

/// Of a team's name: Portuguese puts an article before "Equipe".
fn first_word(name: &str) -> &str {
    name.split(' ').next().unwrap_or(name)
}
