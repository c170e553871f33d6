//! The student's page: its tabs, and what they share.

use eframe::egui::{Align, Layout, Ui, vec2};

use super::campaign::Campaign;
use super::portrait::{self, STAR};
use super::skills::SkillMap;
use super::{duels, earned};
use crate::bank::Selection;
use crate::cards::{Deck, DeckId};
use crate::lesson::Foe;
use crate::locale::{Worded, tr};
use crate::records::DuelId;
use crate::season::{RULES, Rival, STARS, Season};
use crate::ui::theme::{CONTROL_HEIGHT, Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};
use crate::ui::{Shared, decks};

#[derive(Default)]
pub(super) struct Page {
    tab: Tab,
    campaign: Campaign,
    skills: SkillMap,
    deck: Option<DeckId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Campaign,
    Skills,
    Duels,
    Earned,
}

pub(super) enum Wanted {
    Duel(Box<Rival>, Box<Deck>),
    Replay(DuelId),
    Code,
    Puzzles(Selection),
}

/// The two halves of a tab.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Half {
    Map,
    Chosen,
}

impl Page {
    /// With no opponent named, the next one is proposed.
    pub(super) fn turn_to(&mut self, foe: Option<Foe>) {
        (self.tab, self.campaign) = (Tab::Campaign, Campaign::at(foe));
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        season: &Season,
        shared: &mut Shared,
    ) -> Option<Wanted> {
        let beside_tabs = self.tabs(ui, season, shared);
        if let Some(problem) = &season.problem {
            widgets::banner(ui, Tone::Warning, &problem.words(shared.language));
        }
        let mut decks = decks::playable(shared, &season.earned);
        decks.retain(|deck| shared.collection.offers(deck, RULES));
        let find = |id: &Option<DeckId>| decks.iter().find(|deck| Some(&deck.id) == id.as_ref());
        let usual = || decks.iter().find(|deck| deck.starter).or(decks.first());
        let deck = find(&self.deck).or(find(&season.last_deck)).or_else(usual);
        self.deck = deck.map(|deck| deck.id.clone());
        let tab = ui.push_id(self.tab, |ui| {
            let rival = match self.tab {
                Tab::Campaign => self.campaign.ui(ui, season, (&decks[..], &mut self.deck), shared),
                Tab::Skills => self.skills.ui(ui, season, shared),
                Tab::Duels => return duels::ui(ui, &season.duels, shared).map(Wanted::Replay),
                Tab::Earned => {
                    widgets::scroll(ui, "earned", |ui| {
                        widgets::panel(ui, |ui| earned::ui(ui, &season.earned, shared))
                    });
                    None
                }
            }?;
            if deck.is_none() {
                shared.toast(Tone::Bad, tr!(shared.language, "setup-no-deck"));
            }
            ui.ctx().request_repaint();
            Some(Wanted::Duel(Box::new(rival), Box::new(deck?.clone())))
        });
        tab.inner.or(beside_tabs)
    }

    fn tabs(&mut self, ui: &mut Ui, season: &Season, shared: &Shared) -> Option<Wanted> {
        let language = shared.language;
        let tabs = [
            (Tab::Campaign, tr!(language, "season-campaign")),
            (Tab::Skills, tr!(language, "season-skills")),
            (Tab::Duels, tr!(language, "season-duels")),
            (Tab::Earned, tr!(language, "season-earned")),
        ];
        let size = vec2(ui.available_width(), CONTROL_HEIGHT + space::XS);
        let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let code = ui.add(Button::quiet(tr!(language, "season-my-code")).icon(icon::KEY));
            let puzzles =
                ui.add(Button::secondary(tr!(language, "learn-puzzles")).icon(icon::IDEA));
            let stars = format!("{STAR} {} / {}", season.stars(), STARS * season.rivals.len());
            ui.label(Type::Heading.text(stars).color(palette(ui).accent_ink));
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                widgets::tabs(ui, &mut self.tab, tabs)
            });
            let topics = || Wanted::Puzzles(season.puzzle_topics(&shared.library, shared.topics()));
            code.clicked().then_some(Wanted::Code).or(puzzles.clicked().then(topics))
        });
        row.inner
    }
}

/// Side by side, each scrolling by itself; where room is short, the chosen one above the map.
/// What is due stands over the map. Gives the sparring partner, if the student wants to review.
pub(super) fn halves(
    ui: &mut Ui,
    season: &Season,
    shared: &Shared,
    mut content: impl FnMut(&mut Ui, Half),
) -> Option<Rival> {
    const CHOSEN_WIDTH: f32 = 460.0;
    if !widgets::has_room_for_two(ui) {
        return widgets::scroll(ui, "halves", |ui| {
            content(ui, Half::Chosen);
            let partner = review(ui, season, shared);
            content(ui, Half::Map);
            partner
        });
    }
    let (share, mut partner) = ((1.0 - CHOSEN_WIDTH / ui.available_width()).max(0.5), None);
    widgets::two_columns(ui, share, [Half::Map, Half::Chosen], |ui, half| {
        if half == Half::Map {
            partner = review(ui, season, shared);
        }
        widgets::scroll(ui, "half", |ui| content(ui, half));
    });
    partner
}

/// What is due, with the one click that practises it. Nothing, while nothing is.
fn review(ui: &mut Ui, season: &Season, shared: &Shared) -> Option<Rival> {
    let (language, partner) = (shared.language, &season.sparring_partner);
    let action = match partner.unfinished {
        Some(_) => tr!(language, "season-review-resume"),
        None if partner.skills.is_empty() => return None,
        None => tr!(language, "season-review-now"),
    };
    let names: Vec<_> =
        partner.skills.iter().map(|it| shared.library.skill_name(it, language)).collect();
    let is_clicked = widgets::panel(ui, |ui| {
        let (size, layout) =
            (vec2(ui.available_width(), 48.0), Layout::right_to_left(Align::Center));
        let row = ui.allocate_ui_with_layout(size, layout, |ui| {
            let button = ui.add(Button::secondary(action).icon(icon::REFRESH));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                portrait::medal(ui, partner.character, 48.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    text::strong(ui, tr!(language, "season-review"));
                    text::small(ui, names.join("  ·  "));
                });
            });
            button.clicked()
        });
        row.inner
    });
    is_clicked.then(|| partner.clone())
}
