//! The duel's keys, and whether the players are using keys or the pointer.

use eframe::egui::{Event, Key, Modifiers, Ui};

const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Pointer,
    Keyboard,
}

/// What was pressed in this frame, if anything.
pub(super) fn device_pressed(ui: &Ui) -> Option<Device> {
    let device = |event: &Event| match event {
        Event::Key { pressed: true, .. } => Some(Device::Keyboard),
        Event::PointerButton { pressed: true, .. } => Some(Device::Pointer),
        _ => None,
    };
    ui.input(|input| input.events.iter().rev().find_map(device))
}

/// Not under a dialog, and not by holding the key down, which would end turn after turn.
pub(super) fn pressed(ui: &Ui, wanted: Key) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| {
            input.events.iter().any(is_wanted) && input.consume_key(Modifiers::NONE, wanted)
        })
}

/// So that the keyboard starts again on the likeliest next step. A dialog keeps it.
pub(super) fn release_focus(ui: &Ui) {
    ui.memory_mut(|memory| {
        if let Some(id) = memory.focused().filter(|_| memory.top_modal_layer().is_none()) {
            memory.surrender_focus(id);
        }
    });
}

/// The item whose number was pressed, counting from 1.
pub(super) fn numbered<T: Copy>(ui: &Ui, items: &[T]) -> Option<T> {
    DIGITS.into_iter().zip(items).find(|(key, _)| pressed(ui, *key)).map(|(_, item)| *item)
}
