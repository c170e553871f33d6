//! What a campaign keeps, and for whom.

use std::fs;

use super::{Player, foe, season_in};
use crate::bank::{Bank, Country, Library};
use crate::bot::Strength::{Fair, Gentle, Strong};
use crate::duel::Seat;
use crate::records::{Document, DocumentId, DocumentKind, Progress, Versioned};
use crate::season::{OpenTopics, PastDuel, Season, thin_out_duels};
use crate::tests::project_path;
use crate::tests::records::school::{School, bank};

fn replays(season: &Season) -> Vec<bool> {
    let has_replay = |duel: &PastDuel| matches!(duel, PastDuel::Campaign { has_replay: true, .. });
    season.duels.iter().map(has_replay).collect()
}

#[test]
fn opponents_grow_stronger_with_each_star_and_along_the_way_and_ease_off_after_two_losses() {
    let player = Player::new();
    let after = |topic, loser| {
        player.duel(topic, loser);
        let rival = player.rival(topic);
        (rival.stars, rival.strength)
    };
    assert_eq!(player.rival("sets").strength, Gentle);
    let steps = [Seat::B, Seat::B, Seat::A, Seat::A, Seat::B, Seat::B].map(|it| after("sets", it));
    assert_eq!(steps, [(1, Fair), (2, Strong), (2, Strong), (2, Fair), (3, Strong), (3, Strong)]);
    player.duel("ratio", Seat::B);
    assert_eq!(player.rival("areas").strength, Gentle);
    player.duel("units", Seat::B);
    assert_eq!(player.rival("areas").strength, Fair);
}

#[test]
fn only_the_latest_replays_are_kept_and_every_star() {
    let player = Player::new();
    let (rival, records) = (player.rival("sets"), &player.school.records);
    player.duel("ratio", Seat::B);
    for _ in 0..10 {
        player.begin(&rival);
        player.end(Seat::A);
    }
    (0..2).for_each(|_| player.begin(&rival));
    thin_out_duels(records, player.student.id).unwrap();
    assert_eq!(replays(&player.season()), [vec![true; 10], vec![false]].concat());
    assert_eq!(records.duels_of(player.student.id).unwrap().len(), 11);
    assert_eq!(player.rival("sets").unfinished, Some(player.lesson().duel_id()));
    assert_eq!(player.rival("ratio").stars, 1);
}

#[test]
fn a_campaign_duel_is_listed_to_nobody_else_and_goes_with_its_student() {
    let player = Player::new();
    player.duel("sets", Seat::B);
    player.begin(&player.rival("ratio"));
    player.host.end();
    let records = &player.school.records;
    assert_eq!(player.season().next_rival().unwrap().foe, foe("ratio"));
    for progress in [Progress::Running, Progress::Finished] {
        assert_eq!(records.saved_duels(progress), Ok(Vec::new()));
    }
    let other = season_in(records, &records.student(player.school.students[1]).unwrap().unwrap());
    assert_eq!((other.stars(), other.duels.len()), (0, 0));

    let kept = || records.documents(DocumentKind::Encounter, 1).unwrap().len();
    assert_eq!(kept(), 2);
    records.erase_student(player.student.id).unwrap();
    assert_eq!(kept(), 0);
}

#[test]
fn stars_from_two_computers_add_up_in_a_merge_of_a_backup_and_no_duel_is_resumed_on_both() {
    let (here, there) = (Player::new(), Player::new());
    here.duel("sets", Seat::B);
    there.duel("sets", Seat::B);
    there.duel("ratio", Seat::B);
    there.begin(&there.rival("units"));
    let backup = there.school.beside("there.mathduel");
    there.school.records.back_up_to(&backup).unwrap();
    for _ in 0..2 {
        here.school.records.merge(&[&backup]).unwrap();
    }
    let student = here.school.records.student(here.student.id).unwrap().unwrap();
    let season = season_in(&here.school.records, &student);
    let stars = ["sets", "ratio"].map(|topic| season.rival(&foe(topic)).unwrap().stars);
    assert_eq!((stars, replays(&season)), ([2, 1], vec![true; 3]));
    assert!(season.rivals.iter().all(|rival| rival.unfinished.is_none()));
}

#[test]
fn the_campaign_has_the_topics_of_the_country_until_the_teacher_chooses() {
    let school = School::of(&["Ana"]);
    let (records, mut library) = (&school.records, Library::built_in());
    let student = records.student(school.students[0]).unwrap().unwrap();
    library.save(&school.folder, bank("Test")).unwrap();
    library.save(&school.folder, Bank { practice: true, ..bank("Knots") }).unwrap();
    let open = || {
        let season = Season::read(records, &student, &library, Country::Brazil).unwrap();
        ["Knots", "Test", "sets", "calculus", "ratio"].map(|it| season.rival(&foe(it)).is_some())
    };
    assert_eq!(open(), [true, false, true, false, true]);
    for (topic, is_open) in [("sets", false), ("calculus", true)] {
        OpenTopics::choose(records, school.class, [(topic.to_owned(), is_open)]).unwrap();
    }
    assert_eq!(open(), [true, false, false, true, true]);
    school.score(student.id, "sets", 1, 0);
    let topics = ["sets", "calculus", "ratio"].map(str::to_owned).into();
    OpenTopics::follow_lessons(records, school.class, topics).unwrap();
    assert_eq!(open(), [true, false, true, false, false]);
}

#[test]
fn the_first_version_of_what_a_season_keeps_still_opens() {
    let school = School::of(&["Ana"]);
    for (kind, name, class, owner) in [
        (DocumentKind::Encounter, "encounter-1.json", None, Some(school.students[0])),
        (DocumentKind::OpenTopics, "open-topics-1.json", Some(school.class), None),
    ] {
        let text = fs::read_to_string(project_path("tests/fixtures/season").join(name)).unwrap();
        let (id, body) = (DocumentId::new(), Versioned { version: 1, text });
        school.records.put_document(&Document { id, kind, class, owner, body }).unwrap();
    }
    let student = school.records.student(school.students[0]).unwrap().unwrap();
    let season = season_in(&school.records, &student);
    assert_eq!((&season.rivals[0].foe, season.rivals[0].stars), (&foe("fractions"), 1));
    assert!(season.rival(&foe("calculus")).is_some());
    assert_eq!((replays(&season), season.last_deck), (vec![false], Some("shapes".into())));
}
