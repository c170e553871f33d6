//! After a campaign duel: the opponent's last word, what was won, and the second try.

use eframe::egui::{Frame, Ui, Vec2, vec2};

use super::campaign::quoted;
use super::{earned, portrait};
use crate::draw::art::portrait::Mood;
use crate::lesson::{Fortune, QuestView};
use crate::locale::{Language, tr};
use crate::season::{Character, Season};
use crate::ui::Shared;
use crate::ui::play::is_key_held;
use crate::ui::theme::{Tone, Type, icon, paint, palette, space};
use crate::ui::widgets::{self, Button, text};

pub(super) enum AfterDuel {
    SecondTry,
    Page,
}

pub(super) fn headline(fortune: Fortune, language: Language) -> (Tone, String) {
    match fortune {
        Fortune::Won => (Tone::Good, tr!(language, "season-won")),
        Fortune::Lost => (Tone::Info, tr!(language, "season-lost")),
        Fortune::Drawn => (Tone::Neutral, tr!(language, "season-drawn")),
    }
}

pub(super) fn ui(
    ui: &mut Ui,
    quest: &QuestView,
    fortune: Fortune,
    season: Option<&Season>,
    shared: &Shared,
) -> Option<AfterDuel> {
    if fortune == Fortune::Won {
        let (window, gold) = (ui.max_rect(), palette(ui).accent.gamma_multiply(0.25));
        paint::glow(ui.painter(), window.center(), Vec2::splat(window.height() * 0.8), gold);
    }
    let page = Frame::new().inner_margin(vec2(space::L, space::M)).show(ui, |ui| {
        let next = widgets::footer(ui, |ui| buttons(ui, quest, shared.language));
        widgets::scroll(ui, "ending", |ui| {
            widgets::column(ui, 720.0, |ui| {
                ui.vertical_centered(|ui| last_word(ui, quest, fortune, season, shared));
                if let Some(season) = season {
                    earned::news(ui, &season.earned, quest.begun, shared);
                }
            })
        });
        next
    });
    page.inner
}

fn last_word(
    ui: &mut Ui,
    quest: &QuestView,
    fortune: Fortune,
    season: Option<&Season>,
    shared: &Shared,
) {
    let (language, character) = (shared.language, Character::of(&quest.foe));
    let (mood, line) = match fortune {
        Fortune::Won => (Mood::Beaten, &character.on_losing),
        Fortune::Lost => (Mood::Glad, &character.on_winning),
        Fortune::Drawn => (Mood::Ready, &character.greeting),
    };
    let (tone, title) = headline(fortune, language);
    ui.label(Type::Display.text(title).color(palette(ui).ink(tone)));
    if let Some(rival) = season.and_then(|season| season.rival(&quest.foe)) {
        portrait::stars(ui, rival.stars, 44.0, language);
    }
    // What was earned must be seen without scrolling.
    let has_news = season.is_some_and(|it| it.earned.since(quest.begun).next().is_some());
    portrait::banner(ui, character, mood, if has_news { 300.0 } else { 680.0 });
    text::heading(ui, character.name.get(language));
    ui.label(Type::Lead.text(quoted(line, &quest.foe, shared)).color(palette(ui).accent_ink));
    ui.add_space(space::S);
    let (duel, again) = (quest.in_duel, quest.second_tries);
    if duel.of > 0 {
        ui.label(Type::Lead.text(tr!(
            language,
            "season-in-duel",
            right = duel.right,
            asked = duel.of
        )));
    }
    if again.of > 0 {
        let words = tr!(language, "season-tried-again", right = again.right, asked = again.of);
        ui.label(Type::Lead.text(words));
    } else if quest.second_tries_left > 0 {
        text::muted(ui, tr!(language, "season-second-try-advice"));
    }
}

fn buttons(ui: &mut Ui, quest: &QuestView, language: Language) -> Option<AfterDuel> {
    let count = quest.second_tries_left;
    let (name, sign, next) = match count {
        0 => (tr!(language, "season-go-on"), icon::FORWARD, AfterDuel::Page),
        _ => {
            (tr!(language, "season-second-try", count = count), icon::REFRESH, AfterDuel::SecondTry)
        }
    };
    let main = ui.add(Button::primary(name).icon(sign).large().min_width(260.0));
    widgets::focus_if_free(&main);
    let is_put_off =
        count > 0 && ui.add(Button::quiet(tr!(language, "season-not-now")).large()).clicked();
    (main.clicked() && !is_key_held(ui)).then_some(next).or(is_put_off.then_some(AfterDuel::Page))
}
