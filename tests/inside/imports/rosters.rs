//! Class lists as schools hand them out and as teachers paste them.

use crate::locale::{Language, Worded};
use crate::sheet::write::{self, Table, Value};
use crate::sheet::{SheetFault, roster};

#[track_caller]
fn names(list: &str) -> String {
    roster::from_text(list).unwrap().students.join(" + ")
}

#[test]
fn every_usual_layout_gives_the_same_two_students() {
    let lists = [
        "Ana Lima\n\nZoë Weiß\n",
        "1. Ana Lima\n2) Zoë Weiß",
        "01 - Ana Lima 2026001\n02 - Zoë Weiß 2026002",
        "• Ana Lima\n- Zoë Weiß",
        "Ana Lima <ana@example.org>\nZoë Weiß, zoe@example.org",
        "Lima, Ana\nWeiß, Zoë",
        "Ana Lima, Zoë Weiß",
        "1, Ana Lima, 10b\n2, Zoë Weiß, 10b",
        "Nº;Candidato\n1;Ana Lima\n2;Zoë Weiß",
        "Ana Lima; Zoë Weiß;",
        "Turma 1º B\nAna Lima\nZoë Weiß\nTotal: 2",
        "1\tAna Lima\tF\n2\tZoë Weiß\tF",
        "Ana\tLima\t10b\nZoë\tWeiß\t10b",
        "Ana,Lima,ana@example.org\nZoë,Weiß,zoe@example.org",
        "Nome\nLima, Ana\nWeiß, Zoë",
        "Name;Vorname;Klasse\nLima;Ana;10b\nWeiß;Zoë;10b",
        "Nr.;Name, Vorname\n1;Lima, Ana\n2;Weiß, Zoë",
        "Name, Vorname\nLima, Ana\nWeiß, Zoë",
        "Sobrenome,Nome,Nome de usuário\nLima,Ana,al\nWeiß,Zoë,zw",
        "LAST_NAME,FirstName\nLima,Ana\nWeiß,Zoë",
        "Student,Student Name,First name\n17,Ana Lima,Ana\n18,Zoë Weiß,Zoë",
        "Name\n<b>Ana</b>&nbsp;Lima\nZo&euml; Weiß",
        "Schüler*in\nAna Lima\nZoë Weiß",
        "Nome da mãe;Nome do(a) Aluno(a)\nEva Lima;Ana Lima\nUte Weiß;Zoë Weiß",
        "Nome civil;Nome social\nAna Lima;\nJan Weiß;Zoë Weiß",
        "Escola Exemplo;\nNome:;Prof. Exemplo\nAlunos;\nNº;Nome\n1;Ana Lima\nNº;Nome\n2;Zoë Weiß\n3;\nTotal;2",
        "```csv\nname,id\n\"Ana\u{a0} Lima\",1\nZoe\u{308} Weiß,2\n```",
    ];
    for list in lists {
        assert_eq!(names(list), "Ana Lima + Zoë Weiß", "{list}");
    }
}

#[test]
fn unusual_names_stay_as_they_are() {
    assert_eq!(
        names("Name\n=1+1\n-1\nAluno 7\nSoma Devi\nLi\nSam Page, Jr."),
        "=1+1 + -1 + Aluno 7 + Soma Devi + Li + Sam Page Jr."
    );
    assert_eq!(names("Maria Souza\nMaria Souza"), "Maria Souza + Maria Souza");
    assert_eq!(names("Ana"), "Ana");
    assert_eq!(names("Ana, Bia, Caio"), "Ana + Bia + Caio");
}

#[test]
fn a_row_that_is_no_student_is_named() {
    let list =
        roster::from_text("Nº;Nome;RA\n1;Ana Lima;7\n2;;8\n3;#REF!;9\nTotal;1;\n;Professora: Eva;")
            .unwrap();
    let skipped: Vec<_> = list.skipped.iter().map(|row| row.words(Language::English)).collect();
    let expected = [
        "Row 3, “2 8”: The name is missing.",
        "Row 4, “3 #REF! 9”: This is not a name.",
        "Row 5, “Total 1”: This looks like a total.",
        "Row 6, “Professora: Eva”: This looks like a title or a remark.",
    ];
    assert_eq!(
        (list.students, skipped),
        (vec!["Ana Lima".to_owned()], expected.map(String::from).into())
    );
}

#[test]
fn of_several_classes_the_first_is_read_and_the_others_are_named() {
    let sheet = |name: &str, heading: &str, cell: &str| Table {
        rows: vec![vec![Value::Text(cell.into())]],
        ..Table::new(name, vec![heading.into()])
    };
    let book = [
        sheet("Notes", "Read me", "Made up"),
        sheet("1A", "Nome", "Ana"),
        sheet("1B", "Nome", "Bia"),
    ];
    let list = roster::from_bytes(&write::xlsx(&book).unwrap()).unwrap();
    assert_eq!(list.students, ["Ana"]);
    assert_eq!(
        list.skipped.iter().map(|it| it.place(Language::English)).collect::<Vec<_>>(),
        ["Sheet “1B”"]
    );
}

#[test]
fn a_list_with_no_names_is_refused() {
    for list in [
        "",
        "Nome;RA\n",
        "1\n2\n3",
        "RA;Turma\n2026001;1A\n2026002;1A",
        "Matrícula;E-mail\n1;a@example.org\n2;b@example.org",
    ] {
        assert_eq!(roster::from_text(list), Err(SheetFault::NoNames), "{list}");
    }
}

#[test]
fn german_school_systems_headings_are_known() {
    for list in [
        "Nachname;Rufname\nFeldt;Ole",
        "name\tlongName\tforeName\nFeldtOle\tFeldt\tOle",
        "Familienname;Rufname;Vornamen\nFeldt;Olli;Ole",
        "Name;Rufname\nOle Feldt;Olli",
    ] {
        assert_eq!(
            crate::sheet::roster::from_text(list).unwrap().students,
            ["Ole Feldt"],
            "{list}"
        );
    }
}

#[test]
fn a_student_who_reads_like_a_heading_is_not_dropped_in_silence() {
    assert_eq!(names("Student a\nStudent b"), "Student a + Student b");
    assert_eq!(names("Aluna A.\nAluno E."), "Aluna A. + Aluno E.");
    assert_eq!(names("Aluno/a\nAna Lima"), "Ana Lima");
    let roster = roster::from_text("Ana Lima\nKind\nZoë Weiß").unwrap();
    let skipped: Vec<_> = roster.skipped.iter().map(|row| row.words(Language::English)).collect();
    assert_eq!(skipped, ["Row 1, “Ana Lima”: It stands above the heading of the list."]);
}

#[test]
fn an_endless_line_is_refused_before_it_is_searched_for_names() {
    let refusal =
        |bytes| roster::from_bytes(&b"a".repeat(bytes)).unwrap_err().words(Language::English);
    assert!(refusal(60 << 20).contains("4 MB"));
    assert!(refusal(50_001).starts_with("Row 1 has more than"));
}

/// Each student's number or a dash, with a star if they have left.
fn details(list: &str) -> String {
    let told = |one: &roster::Details| {
        let number = one.number.map_or("-".to_owned(), |number| number.to_string());
        if one.has_left { number + "*" } else { number }
    };
    roster::from_text(list).unwrap().details.iter().map(told).collect::<Vec<_>>().join(" ")
}

#[test]
fn roll_numbers_are_read_and_other_numbers_are_not() {
    for (list, numbers) in [
        ("3. Ana Lima\n07 - Zoë Weiß", "3 7"),
        ("3\tAna Lima\tF\n7\tZoë Weiß\tF", "3 7"),
        ("Nome;Nº\nAna Lima;3\nZoë Weiß;7", "3 7"),
        ("Nº;Nº de chamada;Nome\n1;3;Ana Lima\n2;7;Zoë Weiß", "3 7"),
        ("Lfd. Nr.;Name;Vorname\n3;Lima;Ana\n7;Weiß;Zoë", "3 7"),
        ("#,Name\n3,Ana Lima\n,Zoë Weiß", "3 -"),
        ("Nº;Nome\n３;Ana Lima\n7,00E+00;Zoë Weiß", "3 7"),
        ("Idade;Nome\n15;Ana Lima\n16;Zoë Weiß", "- -"),
        ("Nº;Nome\n2026001;Ana Lima\n2026002;Zoë Weiß", "- -"),
        ("10\tAna Lima\n10\tZoë Weiß", "- -"),
        ("10a\tAna Lima\n11b\tZoë Weiß", "- -"),
    ] {
        assert_eq!(details(list), numbers, "{list}");
    }
}

#[test]
fn students_who_have_left_are_marked_and_those_who_arrived_are_not() {
    for list in [
        "Nº;Nome;Situação\n1;Ana Lima;Ativo\n2;Zoë Weiß;TRANSFERIDA em 12/03",
        "Nº;Nome;Sit.\n1;Ana Lima;MA\n2;Zoë Weiß;TR",
        "Nº;Nome;Obs\n1;Ana Lima;Transferida de outra escola\n2;Zoë Weiß;Baixa - Transferência",
        "Nº;Nome;Transferido\n1;Ana Lima;Não\n2;Zoë Weiß;Sim",
        "Nº;Nome;Situação\n1;Ana Lima;Recebida por transferência\n2;Zoë Weiß;Remanejada",
        "No.,Name,Status\n1,Ana Lima,Transferred in\n2,Zoë Weiß,Withdrawn",
        "Nr.;Name;Austritt\n1;Ana Lima;\n2;Zoë Weiß;31.01.2026",
        "1. Ana Lima\n2. Zoë Weiß (transferida)",
        "1 - Ana Lima\n2 - Zoë Weiß - DESISTENTE",
    ] {
        assert_eq!((&*details(list), &*names(list)), ("1 2*", "Ana Lima + Zoë Weiß"), "{list}");
    }
}
