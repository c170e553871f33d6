//! Neither the order of merging nor a repetition makes a difference.
//!
//! Three computers type the same classes, change them, delete, copy and merge at random. A name
//! never passes from one student or class to another, which is the rule's one exception.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;
use proptest::prelude::*;
use rusqlite::params;
use rusqlite::types::Value;
use uuid::Uuid;

use super::school::{answer, duel, hands, log};
use crate::records::{
    Answer, AnswerId, Class, Delivery, Document, DocumentKind, DuelSave, Progress, Records, Source,
    Status, Student, TimeAllowance, TokenHash, Verdict, Versioned, Write,
};
use crate::school::{Role, RoundNote};
use crate::tests::is_full_run;

const CLASSES: [&str; 2] = ["1B", "2A"];
const STUDENTS: [&str; 4] = ["Ana", "Bia", "Caio", "Davi"];
/// They are about one computer, and no merge fills them.
const STAY_ON_THEIR_COMPUTER: [&str; 5] =
    ["this_computer", "challenges", "devices", "codes", "card_numbers"];

#[derive(Debug, Clone, Copy, strum::VariantArray)]
enum Deed {
    TypeClass,
    RenameClass,
    ArchiveClass,
    EraseClass,
    EmptyClass,
    TypeStudent,
    TypeNamesakes,
    Rename,
    Move,
    Archive,
    GiveTime,
    Erase,
    MergeByHand,
    Answer,
    Draw,
    Overrule,
    CountHands,
    Document,
    Duel,
    Delete,
    Print,
    RenewCode,
    Number,
    Attend,
    Grade,
    MergeIn,
    RestoreFrom,
    KeepBackup,
}

/// On a computer, with two numbers that choose whom it is done to, and how.
type Step = (usize, Deed, usize, usize);

struct World {
    computers: [Records; 3],
    /// An earlier state of one of them.
    backup: Records,
    /// Makes texts and times differ.
    steps: i64,
}

/// Every spelling of one name starts alike.
fn family(name: &str) -> String {
    name.to_lowercase().chars().take(2).collect()
}

fn pick<T>(all: &[T], number: usize) -> Option<&T> {
    all.get(number % all.len().max(1))
}

/// One of a few, so that the computers share them.
fn shared_id<Id: From<Uuid>>(kind: u128, number: usize) -> Id {
    Uuid::from_u128(kind << 64 | (number as u128 % 3)).into()
}

impl World {
    fn after(steps: &[Step]) -> Self {
        let computers = [(); 3].map(|()| Records::in_memory());
        let mut world = Self { computers, backup: Records::in_memory(), steps: 0 };
        for computer in 0..3 {
            world.take((computer, Deed::TypeClass, 0, 0));
            (0..3).for_each(|student| world.take((computer, Deed::TypeStudent, student, 0)));
        }
        steps.iter().for_each(|step| world.take(*step));
        world
    }

    fn take(&mut self, step @ (computer, deed, who, _): Step) {
        self.steps += 1;
        let (records, other) =
            (&self.computers[computer], &self.computers[(computer + 1 + who % 2) % 3]);
        match deed {
            Deed::MergeIn => drop(records.merge_opened(&[other]).unwrap()),
            Deed::RestoreFrom => self.computers[computer] = other.copy_in_memory(),
            Deed::KeepBackup => self.backup = records.copy_in_memory(),
            _ => _ = self.change_roster(step).or_else(|| self.teach(step)),
        }
    }

    fn roster(&self, computer: usize) -> (&Records, Vec<Class>, Vec<Student>) {
        let records = &self.computers[computer];
        let classes = records.all_classes().unwrap();
        let students = classes.iter().flat_map(|it| records.all_students(it.id).unwrap()).collect();
        (records, classes, students)
    }

    fn change_roster(&self, (computer, deed, who, how): Step) -> Option<()> {
        let (records, classes, students) = self.roster(computer);
        let kin = |name: &str| {
            Vec::from_iter(students.iter().filter(|it| family(&it.name) == family(name)))
        };
        let (class, student) = (pick(&classes, how), pick(&students, who));
        let only = student.filter(|it| kin(&it.name).len() == 1);
        let respelt = |name: &str| format!("{} {}", name.split(' ').next().unwrap(), how % 2);
        let status = [Status::Active, Status::Archived][(who + how) % 2];
        match deed {
            Deed::TypeClass => {
                let name = pick(&CLASSES, who)?;
                classes.iter().all(|it| family(&it.name) != family(name)).then_some(())?;
                records.add_class(name).map(drop)
            }
            Deed::RenameClass => records.rename_class(class?.id, &respelt(&class?.name)),
            Deed::ArchiveClass => records.set_class_status(class?.id, status),
            Deed::EraseClass => records.erase_class(class?.id).map(drop),
            Deed::EmptyClass => {
                let into = pick(&classes, how + 1).filter(|_| classes.len() > 1)?;
                students.iter().all(|it| kin(&it.name).len() == 1).then_some(())?;
                records.merge_classes(class?.id, into.id)
            }
            Deed::TypeStudent => {
                let name = pick(&STUDENTS, who).filter(|name| kin(name).is_empty())?;
                let spellings = [name.to_string(), name.to_uppercase(), format!("{name} 0")];
                records.add_students(class?.id, &[&spellings[computer]]).map(drop)
            }
            Deed::TypeNamesakes => records.add_students(class?.id, &["Zé"; 2]).map(drop),
            Deed::Rename => records.rename_student(only?.id, &respelt(&only?.name)),
            Deed::Move => records.move_student(only?.id, class?.id),
            Deed::Archive => records.set_student_status(student?.id, status),
            Deed::GiveTime => {
                let times =
                    [TimeAllowance::USUAL, TimeAllowance::Percent(150), TimeAllowance::Unlimited];
                records.set_time_allowance(student?.id, times[how % 3])
            }
            Deed::Erase => records.erase_student(student?.id).map(drop),
            Deed::MergeByHand => {
                records.merge_students(student?.id, pick(&kin(&student?.name), how)?.id)
            }
            _ => return None,
        }
        .map(Some)
        .unwrap()
    }

    fn teach(&self, (computer, deed, who, how): Step) -> Option<()> {
        let (records, _, students) = self.roster(computer);
        let (student, other) = (pick(&students, who)?, pick(&students, how)?.id);
        let (id, class) = (student.id, student.class);
        let (at, text) = (Timestamp::from_second(self.steps).unwrap(), self.steps.to_string());
        let logged = || pick(&log(records, id), how).map(|it| it.answer.id);
        // Few times, so that two computers often have the same one.
        let put = |row: &str| {
            let sql = format!("INSERT OR REPLACE INTO {row}");
            records.database().execute(&sql, params![id, self.steps % 5, (how % 2) as u8]).unwrap();
        };
        let write = match deed {
            Deed::Answer => Write::Answer(Box::new(Answer {
                id: AnswerId::of(shared_id(1, how), id),
                at,
                source: Source::Written(Some(other)),
                delivery: Delivery { role: Role::Alongside, ..Delivery::default() },
                ..answer(id, "sets", ["42", "13"][how % 2])
            })),
            Deed::Draw => Write::Drawn(logged()?),
            Deed::Overrule => Write::Overrule(logged()?, [Verdict::Right, Verdict::Void][who % 2]),
            Deed::CountHands => {
                let note = hands(class, "sets", Some([who as u32, how as u32]));
                Write::Round(Box::new(RoundNote { challenge: shared_id(2, how), at, ..note }))
            }
            Deed::Document => Write::Document(Document {
                id: shared_id(3, how),
                kind: [DocumentKind::Teams, DocumentKind::Deck][how % 3 % 2],
                class: Some(class),
                owner: (who % 2 == 0).then_some(id),
                body: Versioned { version: 1, text },
            }),
            Deed::Duel => {
                let progress = if who % 4 == 0 { Progress::Running } else { Progress::Finished };
                let mut saved =
                    DuelSave { id: shared_id(4, how), ..duel(&text, &[id, other], progress) };
                saved.snapshot.text = format!(r#"{{"data":"{}"}}"#, text.repeat(300));
                Write::Duel(saved)
            }
            Deed::Delete if who % 2 == 0 => Write::DeleteDocument(shared_id(3, how)),
            Deed::Delete => Write::DeleteDuel(shared_id(4, how)),
            _ => {
                match deed {
                    Deed::Print => {
                        _ = (records.card_numbers(class).unwrap(), records.passes(class).unwrap())
                    }
                    Deed::RenewCode => {
                        records.renew_code(id).unwrap();
                        records.keep_device(id, TokenHash::of(&text)).unwrap();
                        records.log_restart(shared_id(1, how)).unwrap();
                    }
                    Deed::Number => put("roll_numbers VALUES (?1, nullif(?2, 0), ?2, ?3)"),
                    Deed::Attend => {
                        put("attendance VALUES (?1, '2026-03-09', ?2 % 2, nullif(?2, 4), ?3)")
                    }
                    Deed::Grade => put("grade_changes VALUES (?1, x'01', nullif(?2, 0), '', ?3)"),
                    _ => {}
                }
                return None;
            }
        };
        records.commit(&[write]).map(Some).unwrap()
    }
}

/// Every row of every table, with each class and student under the oldest of their ids.
fn contents(records: &Records) -> BTreeMap<String, BTreeSet<String>> {
    let rows = |sql: &str| -> Vec<Vec<Value>> {
        let mut select = records.database().prepare(sql).unwrap();
        let columns = select.column_count();
        let rows = select.query_map([], |row| (0..columns).map(|at| row.get(at)).collect());
        rows.unwrap().map(Result::unwrap).collect()
    };
    let text = |value: &Value| match value {
        Value::Blob(bytes) => {
            Uuid::from_slice(bytes).map_or_else(|_| format!("{bytes:?}"), |id| id.to_string())
        }
        Value::Text(text) => text.clone(),
        other => format!("{other:?}"),
    };
    let all_ids = "WITH ids AS (SELECT id, heir FROM gone WHERE heir IS NOT NULL
                       UNION SELECT heir, heir FROM gone WHERE heir IS NOT NULL)
                   SELECT id, min(id) OVER (PARTITION BY heir) FROM ids";
    let oldest: HashMap<_, _> =
        rows(all_ids).iter().map(|row| (text(&row[0]), text(&row[1]))).collect();
    let cell = |value: &Value| oldest.get(&text(value)).cloned().unwrap_or_else(|| text(value));
    let line = |row: &Vec<Value>| Vec::from_iter(row.iter().map(cell)).join("|");
    let tables =
        rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'this_computer'");
    let tables = tables.iter().map(|row| text(&row[0]));
    let all_of = |table: String| {
        let lines = rows(&format!("SELECT * FROM {table}")).iter().map(line).collect();
        (table, lines)
    };
    let joined = oldest.iter().map(|(id, oldest)| format!("{id} {oldest}")).collect();
    tables.map(all_of).chain([("joined".to_owned(), joined)]).collect()
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let deeds = proptest::sample::select(<Deed as strum::VariantArray>::VARIANTS);
    proptest::collection::vec((0..3_usize, deeds, 0..12_usize, 0..12_usize), 0..120)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if is_full_run() { 1000 } else { 12 },
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn neither_order_nor_repetition_of_merges_makes_a_difference(
        steps in steps(),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        again in 0..4_usize,
    ) {
        let World { computers: [one, two, three], backup, .. } = &World::after(&steps);
        let (sources, empty) = ([one, two, three, backup], Records::in_memory());
        for start in [&empty, one] {
            let merged = |calls: &mut dyn Iterator<Item = Vec<&Records>>| {
                let records = start.copy_in_memory();
                calls.for_each(|sources| _ = records.merge_opened(&sources).unwrap());
                contents(&records)
            };
            let at_once = merged(&mut [sources.to_vec()].into_iter());
            let forwards = order.iter().map(|&at: &usize| vec![sources[at]]);
            let backwards = forwards.clone().rev().chain([vec![sources[again]]]);
            for found in [merged(&mut forwards.clone()), merged(&mut backwards.clone())] {
                for (table, rows) in &at_once {
                    prop_assert_eq!(rows, &found[table], "in {}", table);
                }
            }
            let ids = |rows: &BTreeSet<String>| BTreeSet::from_iter(rows.iter().map(|row| row[..36].to_owned()));
            let kept = if std::ptr::eq(start, one) { &sources[..1] } else { &sources[..] };
            for source in kept {
                prop_assert!(ids(&contents(source)["answers"]).is_subset(&ids(&at_once["answers"])));
            }
        }
    }
}

/// So a table that is added without a rule for merging, or without a deed above, fails here.
#[test]
fn every_table_is_merged_or_stays_on_its_computer_and_none_keeps_an_erased_class() {
    use Deed::*;
    let deeds =
        [Answer, Overrule, CountHands, Document, Duel, Print, RenewCode, Number, Attend, Grade];
    let world = World::after(&deeds.map(|deed| (0, deed, 1, 1)));
    let records = &world.computers[1];
    records.merge_opened(&[&world.computers[0]]).unwrap();
    let tables = |is_empty| {
        let tables = contents(records).into_iter().filter(|(_, rows)| rows.is_empty() == is_empty);
        let own =
            tables.map(|(table, _)| table).filter(|it| !STAY_ON_THEIR_COMPUTER.contains(&&**it));
        Vec::from_iter(own)
    };
    // No question here has a picture, and no name has passed on.
    assert_eq!(tables(true), ["pictures", "told_apart"]);
    records.erase_class(records.classes().unwrap()[0].id).unwrap();
    assert_eq!(tables(false), ["gone", "origins", "restarts"]);
}
