//! Swapping cards between the duels of a match.

use eframe::egui::Ui;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::cards::{Collection, FormatName, RuleSet};
use crate::duel::{Ending, Match, Outcome, PerSeat, Seat, Setup};
use crate::locale::Language;
use crate::ui::duel::{SideAction, SideDecking};
use crate::ui::theme;

#[test]
fn each_player_swaps_behind_a_curtain_of_their_own() {
    let collection = Collection::built_in();
    let deck = collection.deck(&"shapes".into()).unwrap();
    let setup = Setup::new(&collection, [deck; 2], RuleSet::School, FormatName::Standard.format());
    let mut game = Match::new(setup.unwrap());
    game.record(Outcome { winner: Some(Seat::A), ending: Ending::Life });
    let mut screen = SideDecking::new(Seat::BOTH.into());
    let show = |ui: &mut Ui, actions: &mut Vec<SideAction>| {
        let siding = game.siding(screen.seated());
        actions.extend(screen.ui(ui, &siding, PerSeat(["Ana", "Bruno"]), Language::English));
    };
    let builder = Harness::builder().with_size([1366.0, 768.0]).with_context_setup(theme::install);
    let mut harness = builder.build_ui_state(show, Vec::new());

    let (leaving, (entering, copies)) =
        ("rigid-triangle".into(), deck.side.last_key_value().unwrap());
    let name = collection.catalogue.name(entering, Language::English);
    let side_card = format!("{name}, {copies}, Side Deck");
    for control in ["Swap cards", &side_card, "Rigid Triangle, ", "Done"] {
        harness.get_by_label_contains(control).click();
        harness.run_ok();
    }
    let swap = SideAction::Swap { seat: Seat::A, leaving, entering: entering.clone() };
    assert_eq!(harness.state(), &[swap]);
    assert!(harness.query_by_label(&side_card).is_none());
    harness.get_by_label("Side Deck of Bruno");
    harness.get_by_label("Keep my deck").click();
    harness.run_ok();
    assert_eq!(harness.state()[1..], [SideAction::Done]);
}
