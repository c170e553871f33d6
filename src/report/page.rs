//! One page for a student, to hand to them or to their family.

use kurbo::Rect;

use super::tables::GRADED;
use super::{ProgressChart, Report, wording};
use crate::bank::SkillId;
use crate::draw::{Colour, Drawing, Inks, Pen, Style, label, words};
use crate::headway::Stage;
use crate::locale::{Worded, dates, tr};
use crate::mastery::{self, Survey};
use crate::print::{Document, Paper, PrintFault};
use crate::records::{ClassResults, ENOUGH_ANSWERS, Setting, Standing, StudentResults, Tally};

const INKS: Inks = Inks::PAPER;
const GAP: f64 = 12.0;
const ROW_HEIGHT: f64 = 15.0;
const CHART_POINTS: usize = 10;
/// The share of the width that a topic's name takes; the settings share the rest.
const NAME_SHARE: f64 = 0.36;

impl Report<'_> {
    pub(super) fn pages(
        &self,
        results: &ClassResults,
        survey: &Survey,
        paper: Paper,
    ) -> Result<Vec<u8>, PrintFault> {
        let mut document = Document::new(self.class_name, self.language, paper);
        let headway = self.records.headway();
        headway.begin(Stage::Reading, results.students.len())?;
        for one in &results.students {
            headway.step()?;
            document.new_page();
            // As one block, which shrinks rather than run on to a second page.
            document.add(self.page(one, &survey.of_student(one.student.id), document.width()));
        }
        document.watched(headway).finish()
    }

    fn page(&self, one: &StudentResults, survey: &Survey, width: f64) -> Drawing {
        let (language, plain) = (self.language, Document::style());
        let about = tr!(
            language,
            "report-about",
            class = self.class_name,
            period = self.period.words(language),
            today = dates::day(dates::today(), language),
        );
        let name = words(&one.student.label, plain.sized(22.0).bold(), width);
        let mut blocks = vec![Drawing::stack([name, words(&about, plain, width)], 2.0)];
        blocks.push(self.totals(one, width));
        // Their own answers, unless they were mostly asked in a team.
        let fullest = GRADED.into_iter().rev().max_by_key(|setting| one.of(*setting).total.asked);
        match fullest.filter(|setting| one.of(*setting).total.asked > 0) {
            None => blocks.push(words(&tr!(language, "report-no-answers"), plain, width)),
            Some(setting) => {
                let (inks, ground) = (INKS, Colour::WHITE);
                let chart = ProgressChart { width, text_size: 8.0, inks, ground, language };
                let points = chart.points(one.of(setting), CHART_POINTS);
                let title = tr!(language, "report-progress", setting = setting.words(language));
                blocks.extend(self.advice(survey, width));
                blocks.extend([heading(&title), chart.draw(&points)]);
                blocks.push(self.topics(one, setting, width));
            }
        }
        let note = tr!(language, "report-note", least = ENOUGH_ANSWERS);
        blocks.push(words(&note, plain.sized(8.0), width));
        Drawing::stack(blocks, GAP)
    }

    fn totals(&self, one: &StudentResults, width: f64) -> Drawing {
        let (language, plain) = (self.language, Document::style());
        let mut tiles = Drawing::new((width, 64.0));
        let each = (width - 2.0 * GAP) / 3.0;
        for (place, setting) in (0..).map(f64::from).zip(Setting::ALL) {
            let (total, left) = (one.of(setting).total, place * (each + GAP));
            let lines = [
                label(&setting.words(language), plain.bold().coloured(INKS.accent)),
                label(&wording::percent(total), plain.sized(20.0).bold()),
                label(&wording::counts(total, language), plain.sized(9.0)),
            ];
            let tile = Rect::new(left, 0.0, left + each, tiles.size.height);
            tiles.fill(tile.to_rounded_rect(6.0), INKS.accent.lighter(0.92));
            tiles.place(Drawing::stack(lines, 0.0), (left + 10.0, 7.0));
        }
        tiles
    }

    /// What goes well and what to work on, where there are answers enough to say.
    fn advice(&self, survey: &Survey, width: f64) -> Option<Drawing> {
        let listed = |skills: &[SkillId]| {
            let name = |skill| wording::topic_and_skill(self.library, skill, self.language);
            (!skills.is_empty()).then(|| skills.iter().map(name).collect::<Vec<_>>().join(" · "))
        };
        let secure = survey.skills().iter().rev();
        let secure = secure.filter(|skill| skill.whole.stage == mastery::Stage::Secure);
        let secure: Vec<_> = secure.take(3).map(|skill| skill.id.clone()).collect();
        let lines = [
            listed(&secure).map(|topics| tr!(self.language, "report-going-well", topics = topics)),
            listed(&survey.next_skills())
                .map(|topics| tr!(self.language, "report-work-on", topics = topics)),
        ];
        let style = Document::style().sized(11.0);
        let lines: Vec<_> = lines.iter().flatten().map(|line| words(line, style, width)).collect();
        (!lines.is_empty()).then(|| Drawing::stack(lines, 3.0))
    }

    /// The weakest in the `main` setting first.
    fn topics(&self, one: &StudentResults, main: Setting, width: f64) -> Drawing {
        let mut topics: Vec<_> = one.of(main).topics_by_need().iter().map(|(id, _)| *id).collect();
        let others = GRADED.iter().flat_map(|setting| one.of(*setting).topics.keys());
        topics.extend(others.filter(|id| !one.of(main).topics.contains_key(*id)).map(|id| &**id));
        let (names, each) = (width * NAME_SHARE, width * (1.0 - NAME_SHARE) / 2.0);
        let row = |name: Drawing, cells: [Drawing; 2]| {
            let mut row = Drawing::new((width, name.size.height.max(ROW_HEIGHT - 3.0) + 3.0));
            row.place(name, (0.0, 1.5));
            for (place, cell) in (0..).map(f64::from).zip(cells) {
                row.place(cell, (names + place * each, 1.5));
            }
            let under = row.size.height;
            row.line((0.0, under), (width, under), Pen::new(0.4, INKS.text.lighter(0.8)));
            row
        };
        let settings = GRADED.map(|setting| heading(&setting.words(self.language)));
        let header = row(heading(&tr!(self.language, "report-topic")), settings);
        let rows = topics.into_iter().map(|topic| {
            let name = words(&self.topic_name(topic), small(), names - GAP);
            row(name, GRADED.map(|setting| score(one.of(setting).topic(topic))))
        });
        Drawing::stack(std::iter::once(header).chain(rows), 0.0)
    }
}

fn small() -> Style {
    Document::style().sized(9.0)
}

fn heading(text: &str) -> Drawing {
    label(text, Style::new(12.0, INKS.accent).bold())
}

/// A bar, which is grey on too few answers, and its figures.
fn score(tally: Tally) -> Drawing {
    let Some(share) = tally.accuracy() else { return label(wording::NONE, small()) };
    let ink = match tally.standing() {
        Standing::TooFewAnswers => INKS.text.lighter(0.6),
        Standing::Weak => Colour::hex(0xC2_33_47),
        Standing::Fair => Colour::hex(0xD9_96_14),
        Standing::Strong => Colour::hex(0x1E_8A_56),
    };
    let bar = Rect::new(0.0, 3.0, 48.0, 9.0);
    let mut cell = Drawing::default();
    cell.fill(bar, INKS.text.lighter(0.9));
    cell.fill(bar.with_size((bar.width() * share, bar.height())), ink);
    let mut figures = format!("{} ({})", wording::percent(tally), wording::fraction(tally));
    if let Some(time) = tally.mean_time() {
        figures = format!("{figures} · {}", wording::seconds(Some(time)));
    }
    cell.place(label(&figures, small()), (bar.x1 + 6.0, 0.0));
    cell
}
