//! Sets a handout on pages.

use super::{Body, Handout, HandoutKind, NamedRow, Row};
use crate::locale::dates;
use crate::print::{self, Document, Opening, Paper, PrintFault, Sheet, Ticket};
use crate::records::{Class, Records};

impl Handout {
    pub(crate) fn document(&self, records: &Records, paper: Paper) -> Result<Document, PrintFault> {
        let Body { made, language, .. } = self.body;
        let is_own = |class: &Class| class.id == self.class;
        let class = records.all_classes()?.into_iter().find(is_own).map(|class| class.name);
        let about = format!("{} · {}", class.unwrap_or_default(), dates::moment(made, language));
        let (title, rows) = (self.title(language), self.named_rows(records)?);
        let mut document = Document::new(&title, language, paper);
        let tickets = || rows.iter().map(|row| self.body.ticket(row)).collect::<Vec<_>>();
        match self.kind {
            HandoutKind::ExitTicket => {
                print::exit_tickets(&mut document, &tickets(), &about, language)
            }
            HandoutKind::ScoreSheet => {
                let names = rows.iter().map(NamedRow::numbered_name).collect();
                print::score_sheet(&mut document, names, &about, language);
            }
            HandoutKind::Homework if self.body.is_the_same_for_all() => {
                let questions = tickets().pop().map(|it| it.questions).unwrap_or_default();
                print::common_sheet(&mut document, &title, &questions, &about, language);
            }
            HandoutKind::Homework | HandoutKind::Recovery => {
                let sheets: Vec<_> = rows.iter().map(|row| self.body.sheet(row)).collect();
                print::own_sheets(&mut document, &title, &sheets, &about, language);
            }
        }
        Ok(document.watched(records.headway()))
    }
}

impl Body {
    fn ticket(&self, row: &NamedRow) -> Ticket<'_> {
        let questions = row.row.boxes.iter().filter_map(|&own| self.question(own)).collect();
        Ticket { name: row.numbered_name(), questions }
    }

    fn sheet<'a>(&'a self, row: &'a NamedRow) -> Sheet<'a> {
        let openings = row.row.openings.iter().map(|own| Opening {
            before: own.before,
            skill: &own.skill,
            example: own.example.and_then(|place| self.questions.get(place)),
        });
        Sheet { ticket: self.ticket(row), openings: openings.collect() }
    }

    fn is_the_same_for_all(&self) -> bool {
        let places = |row: &Row| row.boxes.iter().map(|own| own.question).collect::<Vec<_>>();
        self.rows.windows(2).all(|pair| places(&pair[0]) == places(&pair[1]))
    }
}
