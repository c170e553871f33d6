//! The questions of one bank as a list, with a search and filters.

use eframe::egui::{ScrollArea, Ui};

use crate::bank::{Answer, Bank, Level, Question, plain_text};
use crate::locale::{Language, Worded, tr};
use crate::math::Key;
use crate::records::plain_letters;
use crate::ui::theme::{icon, space};
use crate::ui::widgets::{self, Field, ListRow, text};

#[derive(Default)]
pub(super) struct Listing {
    search: String,
    filter: Filter,
    /// What each question is found by. Made at the first search.
    index: Vec<String>,
    /// The places in the bank of the questions that are listed.
    pub(super) shown: Vec<usize>,
    pub(super) selected: Option<usize>,
    scrolls_to_selected: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Level(Level),
    Templates,
    Skill(String),
}

pub(super) enum Clicked {
    Select,
    Open,
}

impl Listing {
    /// After the bank has changed. A filter that would hide the selected question is lifted.
    pub(super) fn refresh(&mut self, bank: &Bank, selected: Option<usize>, language: Language) {
        self.index.clear();
        self.apply_filter(bank, language);
        if selected.is_some_and(|place| !self.shown.contains(&place)) {
            (self.search, self.filter) = Default::default();
            self.apply_filter(bank, language);
        }
        let nearest = self.shown.iter().find(|place| Some(**place) >= self.selected);
        self.selected = selected.or(nearest.or(self.shown.last()).copied());
        self.scrolls_to_selected = true;
    }

    fn apply_filter(&mut self, bank: &Bank, language: Language) {
        let search = plain_letters(&self.search);
        let words: Vec<_> = search.split_whitespace().collect();
        if !words.is_empty() && self.index.is_empty() {
            let entry = |question: &Question| {
                let (prompt, answer) =
                    (question.prompt.get(language), question.answer.key(language));
                let skill = bank.skill(&question.skill).map_or("", |it| it.name.get(language));
                let choices = question.answer.choices().iter().map(|it| it.text().get(language));
                let key = answer.as_ref().map_or("", |(_, key)| key);
                let parts: Vec<_> = [prompt, skill, key].into_iter().chain(choices).collect();
                plain_letters(&format!("{} {}", plain_text(prompt), parts.join(" ")))
            };
            self.index = bank.questions.iter().map(entry).collect();
        }
        let listed = bank.questions.iter().enumerate().filter(|(place, question)| {
            self.filter.passes(question)
                && words.iter().all(|word| self.index[*place].contains(word))
        });
        self.shown = listed.map(|(place, _)| place).collect();
    }

    /// Says whether another question is selected now.
    pub(super) fn filters(&mut self, ui: &mut Ui, bank: &Bank, language: Language) -> bool {
        let levels = Level::ALL.map(|level| (Filter::Level(level), level.words(language)));
        let skills = bank
            .skills
            .iter()
            .map(|it| (Filter::Skill(it.id.clone()), it.name.get(language).into()));
        let options = [(Filter::All, tr!(language, "editor-filter-all"))]
            .into_iter()
            .chain(levels)
            .chain([(Filter::Templates, tr!(language, "editor-filter-templates"))])
            .chain(skills);
        let row = ui.horizontal(|ui| {
            let search = Field::search(tr!(language, "editor-search"), &mut self.search);
            let typed = ui.add(search.width(0.55 * ui.available_width())).changed();
            typed
                | widgets::dropdown(ui, &tr!(language, "editor-filter"), &mut self.filter, options)
        });
        if row.inner {
            self.apply_filter(bank, language);
            self.selected = self.shown.first().copied();
            self.scrolls_to_selected = true;
        }
        row.inner
    }

    /// Lays out only the rows that can be seen.
    pub(super) fn rows(
        &mut self,
        ui: &mut Ui,
        bank: &Bank,
        language: Language,
        height: f32,
    ) -> Option<Clicked> {
        if self.shown.is_empty() {
            text::muted(ui, tr!(language, "editor-none-found"));
            return None;
        }
        ui.spacing_mut().item_spacing.y = space::XS / 2.0;
        let pitch = ListRow::HEIGHT_WITH_DETAIL + ui.spacing().item_spacing.y;
        let target =
            std::mem::take(&mut self.scrolls_to_selected).then_some(self.selected).flatten();
        let target = target.and_then(|place| self.shown.binary_search(&place).ok());
        let area = ScrollArea::vertical().id_salt(&bank.id).auto_shrink(false).animated(false);
        let area = area.max_height(height).min_scrolled_height(height);
        let mut clicked = None;
        area.show_rows(ui, ListRow::HEIGHT_WITH_DETAIL, self.shown.len(), |ui, range| {
            if let Some(row) = target {
                let top = ui.max_rect().top() + (row as f32 - range.start as f32) * pitch;
                ui.scroll_to_rect(ui.max_rect().with_min_y(top).with_max_y(top + pitch), None);
            }
            for &place in &self.shown[range] {
                let Some(question) = bank.questions.get(place) else { continue };
                let row = row(bank, question, language).trailing((place + 1).to_string());
                let response = ui.add(row.selected(self.selected == Some(place)));
                if response.clicked() {
                    let again =
                        self.selected.replace(place) == Some(place) && response.double_clicked();
                    clicked = Some(if again { Clicked::Open } else { Clicked::Select });
                }
            }
        });
        clicked
    }
}

impl Filter {
    fn passes(&self, question: &Question) -> bool {
        match self {
            Self::All => true,
            Self::Level(level) => question.level == *level,
            Self::Templates => question.is_template(),
            Self::Skill(skill) => question.skill == *skill,
        }
    }
}

fn row(bank: &Bank, question: &Question, language: Language) -> ListRow {
    let (icon, answer) = match (&question.answer, question.answer.key(language)) {
        _ if question.is_template() => (icon::DICE, tr!(language, "editor-row-template")),
        (_, Some((kind, expected))) => {
            let key = Key { unit: question.unit.clone(), ..Key::new(kind, expected) };
            (icon::KEYBOARD, key.plain(language))
        }
        (Answer::Choice(_) | Answer::Choices(_), _) => {
            (icon::LIST, tr!(language, "editor-mode-choice"))
        }
        _ => (icon::SCALES, tr!(language, "editor-mode-truth")),
    };
    let skill = bank.skill(&question.skill).map(|skill| skill.name.get(language).to_owned());
    let details: Vec<_> =
        [Some(question.level.words(language)), skill, Some(answer)].into_iter().flatten().collect();
    let title = match plain_text(question.prompt.get(language)) {
        title if title.is_empty() => question.id.clone(),
        title if question.is_template() => title.replace("[[", "[").replace("]]", "]"),
        title => title,
    };
    ListRow::new(title).icon(icon).detail(details.join(" · "))
}
