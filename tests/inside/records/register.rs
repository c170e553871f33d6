//! A class follows the school's register, from list to list and from year to year.

use jiff::civil::Date;

use super::school::School;
use crate::locale::Language;
use crate::office::grades::{Rules, Term};
use crate::office::{ClassChange, NewYear};
use crate::records::{RecordsError, Student};
use crate::sheet::roster;

impl School {
    fn follow(&self, list: &str, added: &[&str]) -> String {
        let (list, students) =
            (roster::from_text(list).unwrap(), added.iter().map(|&it| it.to_owned()).collect());
        self.change(ClassChange::FollowList { class: self.class, students, list })
    }

    fn change(&self, change: ClassChange) -> String {
        change.apply(&self.records).unwrap();
        let students = self.records.students(self.class).unwrap();
        students.iter().map(Student::numbered).collect::<Vec<_>>().join(", ")
    }
}

#[test]
fn a_whole_list_sets_numbers_and_order_and_a_short_one_moves_nobody() {
    let school = School::of(&["Ana", "Bia", "Caio", "Duda"]);
    assert_eq!(school.follow("Duda\nCaio\nBia\nAna", &[]), "Duda, Caio, Bia, Ana");
    let register = "Nº;Nome;Situação\n1;Bia;\n2;Ana;Transferida\n3;Caio;\n4;Ana;";
    assert_eq!(school.follow(register, &[]), "1. Bia, 3. Caio, 4. Ana, Duda");
    let newcomers = school.follow("1. Abel\n7. Zoé", &["Abel", "Zoé"]);
    assert_eq!(newcomers, "1. Bia, 3. Caio, 4. Ana, 7. Zoé, Abel, Duda");
    let renumbered = school.change(ClassChange::NumberByName(school.class));
    assert_eq!(renumbered, "1. Abel, 2. Ana, 3. Bia, 4. Caio, 5. Duda, 6. Zoé");
}

#[test]
fn a_new_year_moves_classes_up_archives_the_others_and_repeats_the_periods() {
    let school = School::of(&["Ana"]);
    let records = &school.records;
    ["2B", "3B"].into_iter().for_each(|name| _ = records.add_class(name).unwrap());
    let days = [Date::constant(2026, 2, 2), Date::constant(2026, 4, 17)];
    Term::new("1º bimestre".to_owned(), days, Rules::usual(Language::Portuguese))
        .save(records)
        .unwrap();
    let names = || {
        records
            .all_classes()
            .unwrap()
            .into_iter()
            .map(|it| (it.name, it.students))
            .collect::<Vec<_>>()
    };
    let mut year = NewYear::proposed(&records.classes().unwrap(), Date::constant(2027, 1, 25));
    year.classes[..2].iter_mut().for_each(|class| class.goes_on = true);

    let (mut clash, before) = (year.clone(), names());
    clash.classes[1].name = "2b".to_owned();
    let refusal = ClassChange::NewYear(clash).apply(records).err();
    assert_eq!((refusal, names()), (Some(RecordsError::ClassExists("2b".to_owned())), before));

    ClassChange::NewYear(year).apply(records).unwrap();
    assert_eq!(names(), [("2B", 1), ("3B", 0), ("3B (2026)", 0)].map(|it| (it.0.to_owned(), it.1)));
    assert_eq!(records.classes().unwrap().len(), 2);
    let terms: Vec<_> = Term::all(records).unwrap().readable.iter().map(Term::title).collect();
    assert_eq!(terms, ["1º bimestre 2026", "1º bimestre 2027"]);
}
