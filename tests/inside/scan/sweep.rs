use image::imageops::flip_horizontal;

use super::{card, held_up, sighting};
use crate::scan::{Marker, Reading, Sighting, Sweep};

fn seen(cards: &[Reading]) -> Sighting {
    sighting(&held_up(cards))
}

fn mirrored(cards: &[Reading]) -> Sighting {
    sighting(&flip_horizontal(&held_up(cards)))
}

/// What each of so many equal frames adds.
fn film(sweep: &mut Sweep, frame: &Sighting, count: usize) -> Vec<usize> {
    (0..count).map(|_| sweep.add_frame(frame).len()).collect()
}

#[test]
fn photos_add_up_at_once_and_a_turned_card_replaces_its_reading() {
    let mut sweep = Sweep::new(Marker::all());
    assert_eq!(sweep.add_photo(&seen(&[card(0, 0), card(1, 1)])), [card(0, 0), card(1, 1)]);
    let second = seen(&[card(0, 0), card(1, 3), card(2, 2)]);
    assert_eq!(sweep.add_photo(&second), [card(1, 3), card(2, 2)]);
    assert!(sweep.readings().eq([card(0, 0), card(1, 3), card(2, 2)]));
}

#[test]
fn the_cards_of_absent_students_are_ignored() {
    let (mut sweep, both) = (Sweep::new(Marker::new(1)), seen(&[card(0, 0), card(1, 1)]));
    assert_eq!(film(&mut sweep, &both, 3), [0, 0, 1]);
    assert_eq!(sweep.add_photo(&both), []);
    assert!(sweep.readings().eq([card(1, 1)]));
}

#[test]
fn video_needs_three_frames_to_read_a_card_and_five_to_change_it() {
    let mut sweep = Sweep::new(Marker::all());
    assert_eq!(film(&mut sweep, &seen(&[card(0, 0)]), 6), [0, 0, 1, 0, 0, 0]);
    assert_eq!(film(&mut sweep, &seen(&[card(0, 1)]), 4), [0; 4]);
    assert_eq!(film(&mut sweep, &seen(&[card(0, 2)]), 5), [0, 0, 0, 0, 1]);
    assert!(sweep.readings().eq([card(0, 2)]));
}

#[test]
fn a_card_may_flicker_but_frames_far_apart_do_not_agree() {
    for (gap, count) in [(3, 1), (20, 0)] {
        let mut sweep = Sweep::new(Marker::all());
        for _ in 0..3 {
            film(&mut sweep, &seen(&[card(0, 0)]), 1);
            film(&mut sweep, &Sighting::default(), gap);
        }
        assert_eq!(sweep.readings().count(), count);
    }
}

#[test]
fn no_lone_card_is_misread_in_a_mirror() {
    for own in (0..64).flat_map(|marker| (0..4).map(move |turns| card(marker, turns))) {
        let readings = Sweep::new(Marker::all()).add_photo(&mirrored(&[own]));
        let cannot_tell = [9, 10, 18, 28, 48, 58, 59, 60, 64].contains(&own.marker.number());
        assert_eq!(readings, Vec::from_iter((!cannot_tell).then_some(own)));
    }
}

#[test]
fn a_symmetric_card_is_read_once_another_has_shown_the_mirror() {
    let (mut sweep, symmetric) = (Sweep::new(Marker::all()), mirrored(&[card(8, 1)]));
    assert_eq!(film(&mut sweep, &symmetric, 5), [0; 5]);
    film(&mut sweep, &mirrored(&[card(0, 0)]), 1);
    sweep.add_photo(&seen(&[card(1, 0), card(2, 0)]));
    film(&mut sweep, &symmetric, 3);
    assert!(sweep.readings().eq([card(1, 0), card(2, 0), card(8, 1)]));
}

#[test]
fn switching_the_mirror_in_a_round_changes_no_reading() {
    let (mut sweep, cards) = (Sweep::new(Marker::all()), [card(0, 0), card(8, 1)]);
    film(&mut sweep, &seen(&cards), 20);
    assert_eq!(film(&mut sweep, &mirrored(&cards), 20), [0; 20]);
    assert_eq!(film(&mut sweep, &mirrored(&[card(8, 2)]), 5), [0, 0, 0, 0, 1]);
    assert!(sweep.readings().eq([card(0, 0), card(8, 2)]));
}
