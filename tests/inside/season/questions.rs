//! What a campaign duel asks.

use super::Player;
use crate::bank::{Level, Library};
use crate::duel::Seat;
use crate::host::Fault;
use crate::lesson::{Command, Foe, Refusal};
use crate::locale::Language;
use crate::mastery::Basis;
use crate::records::{Answer, Asked, Occasion, Setting, Verdict};
use crate::school::Share;
use crate::tests::records::school::answer;

const TOPIC: &str = "linear-equations";

#[test]
fn questions_follow_the_level_that_earlier_practice_has_shown() {
    let first_level = |given: &str| {
        let (player, library) = (Player::new(), Library::built_in());
        let bank = library.bank(TOPIC).unwrap();
        for question in &bank.questions {
            let asked = Asked::from(&bank.pose(question, 1, Language::English).unwrap());
            let earlier = answer(player.student.id, TOPIC, given);
            player.school.record(Answer { asked, setting: Setting::Practice, ..earlier });
        }
        player.begin(&player.rival(TOPIC));
        player.answer(true).origin.level
    };
    assert_eq!([first_level("42"), first_level("13")], [Level::Hard, Level::Easy]);
}

#[test]
fn a_miss_comes_back_with_new_numbers_after_one_other_question_even_across_a_restart() {
    let player = Player::new();
    player.begin(&player.rival(TOPIC));
    let (missed, between) = (player.answer(false), player.answer(true));
    player.host.end();
    let saved = player.rival(TOPIC).unfinished.unwrap();
    player.host.wait(player.host.resume(saved, Library::built_in(), Language::English)).unwrap();
    let (again, after) = (player.answer(true), player.answer(true));
    assert_eq!(again.origin, missed.origin);
    assert_ne!(again.prompt, missed.prompt);
    assert!(between.origin != missed.origin && after.origin != missed.origin);
}

#[test]
fn a_lost_duel_ends_with_one_second_try_at_each_missed_question_logged_as_practice() {
    let player = Player::new();
    player.begin(&player.rival(TOPIC));
    let asked = [false, false, false].map(|is_right| player.answer(is_right));
    let stale = Err(Fault::Refused(Refusal::Stale));
    assert_eq!(player.give(Command::TryAgain), stale, "not before the end");
    player.end(Seat::A);
    for (missed, is_right) in asked.iter().zip([true, false]) {
        player.give(Command::TryAgain).unwrap();
        let again = player.answer(is_right);
        assert_eq!(again.origin, missed.origin);
        assert!(asked.iter().all(|earlier| earlier.prompt != again.prompt));
    }
    assert_eq!(player.give(Command::TryAgain), stale, "the third miss was the first one again");
    assert_eq!(player.lesson().quest_view().unwrap().second_tries, Share { right: 1, of: 2 });

    let log = player.school.records.lesson_answers(player.lesson().id()).unwrap();
    let second = log.iter().filter(|it| it.answer.occasion == Occasion::SecondTry);
    assert_eq!(second.filter(|it| it.verdict() == Verdict::Right).count(), 1);
    let counted = |basis| player.school.survey(basis).whole().tally.asked;
    assert_eq!([counted(Basis::WithPractice), counted(Basis::Lessons)], [5, 0]);
}

#[test]
fn a_won_duel_has_no_second_try_and_its_miss_is_due_for_a_review_of_just_that_skill() {
    let player = Player::new();
    assert_eq!(player.season().sparring_partner.skills, []);
    player.begin(&player.rival(TOPIC));
    let missed = player.answer(false).origin.skill_id();
    player.end(Seat::B);
    assert!(player.give(Command::TryAgain).is_err());

    let partner = player.season().sparring_partner;
    assert_eq!((&partner.foe, &partner.skills), (&Foe::Review, &vec![missed.clone()]));
    player.begin(&partner);
    assert!((0..3).all(|_| player.answer(true).origin.skill_id() == missed));
    player.end(Seat::B);
    let season = player.season();
    assert_eq!((season.stars(), season.sparring_partner.skills), (1, Vec::new()));
}
