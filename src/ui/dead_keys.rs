//! Makes `^` type a power on keyboards where it is a dead key, such as Brazil's and Germany's.
//!
//! Left to Linux, `^` and `1` give `¹`, and `^` and `x` give nothing. So both renderers pass their
//! window's events through here, and this one dead key is composed by us.

use eframe::egui::{Context, FullOutput, Plugin};
use egui_winit::winit::event::{ElementState, WindowEvent};
use egui_winit::winit::keyboard::{Key, NamedKey};
use egui_winit::winit::window::Window;
use unicode_normalization::char::{compose, decompose_canonical};

/// Windows gives `^1` and `^x` by itself.
const COMPOSES_HERE: bool = cfg!(target_os = "linux");
const CIRCUMFLEX: char = '\u{302}';
const VOWELS: &str = "aeiouAEIOU";

#[derive(Default)]
pub(super) struct DeadKeys {
    awaits_a_letter: bool,
    /// The last two signs that were typed in a row, the last one last.
    typed: [Option<char>; 2],
}

/// X11's input method swallows a dead key and the key after it, before the window sees either.
struct NoInputMethod;

impl Plugin for NoInputMethod {
    fn debug_name(&self) -> &'static str {
        "no input method"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        output.platform_output.ime = None;
    }
}

pub(super) fn install(context: &Context) {
    if COMPOSES_HERE {
        context.add_plugin(NoInputMethod);
    }
}

impl DeadKeys {
    pub(super) fn mend(&mut self, event: &mut WindowEvent, window: &Window) {
        match event {
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. }
                if key.state == ElementState::Pressed =>
            {
                let text = match (&key.logical_key, key.text.as_deref()) {
                    (Key::Dead(Some('^')), _) if COMPOSES_HERE => {
                        window.reset_dead_keys();
                        self.circumflex()
                    }
                    (Key::Named(NamedKey::Shift | NamedKey::AltGraph | NamedKey::CapsLock), _) => {
                        None
                    }
                    (Key::Character(_) | Key::Named(NamedKey::Space), Some(text)) => {
                        Some(self.text(text))
                    }
                    (Key::Named(_), _) => return *self = Self::default(),
                    _ => None,
                };
                key.text = text.map(Into::into).or(key.text.take());
            }
            WindowEvent::MouseInput { .. } | WindowEvent::Focused(_) => *self = Self::default(),
            _ => {}
        }
    }

    /// Pressed twice, it is the sign itself.
    fn circumflex(&mut self) -> Option<String> {
        let typed = self.awaits_a_letter.then(|| self.text(" "));
        self.awaits_a_letter = typed.is_none();
        typed
    }

    /// What a key with this text types.
    fn text(&mut self, text: &str) -> String {
        let raised = match std::mem::take(&mut self.awaits_a_letter) {
            true => Some(text.to_owned()),
            false => self.follows_a_base().then(|| without_circumflex(text)).flatten(),
        };
        let typed = match raised.as_deref() {
            None => text.to_owned(),
            Some(" ") => "^".to_owned(),
            Some(raised) => with_circumflex(raised)
                .filter(|_| !self.follows_a_base())
                .map_or_else(|| format!("^{raised}"), String::from),
        };
        typed.chars().for_each(|sign| self.typed = [self.typed[1], Some(sign)]);
        typed
    }

    /// No word starts as `2â`, `)ê` or `eî` do, so there a vowel is an exponent.
    fn follows_a_base(&self) -> bool {
        match self.typed {
            [before, Some('x' | 'e')] => !before.is_some_and(char::is_alphabetic),
            [_, last] => last.is_some_and(|sign| sign.is_ascii_digit() || sign == ')'),
        }
    }
}

fn with_circumflex(text: &str) -> Option<char> {
    compose(text.parse().ok().filter(|letter| VOWELS.contains(*letter))?, CIRCUMFLEX)
}

fn without_circumflex(text: &str) -> Option<String> {
    let mut parts = String::new();
    decompose_canonical(text.parse().ok()?, |part| parts.push(part));
    parts.strip_suffix(CIRCUMFLEX).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::DeadKeys;

    /// Each `^` is the dead key.
    fn typed(keys: &str) -> String {
        let mut dead_keys = DeadKeys::default();
        let press = |key: char| match key {
            '^' => dead_keys.circumflex(),
            _ => Some(dead_keys.text(&key.to_string())),
        };
        keys.chars().filter_map(press).collect()
    }

    #[test]
    fn powers_arrive_as_they_are_typed() {
        for keys in ["x^10", "e^x", "2^-3", "2^(n+1)", "a^y", "3^X", "2^a", "(x+1)^e", "1+e^i"] {
            assert_eq!(typed(keys), keys);
        }
    }

    #[test]
    fn a_space_or_a_second_press_gives_the_sign_once() {
        assert_eq!([typed("x^ 2"), typed("x^^2"), typed("b^ a")], ["x^2", "x^2", "b^a"]);
    }

    #[test]
    fn words_keep_their_accents() {
        assert_eq!(
            typed("^Angela v^e In^es, o c^onico Alex^o João"),
            "Ângela vê Inês, o cônico Alexô João"
        );
    }

    #[test]
    fn a_vowel_that_the_system_has_composed_is_an_exponent_after_a_number() {
        assert_eq!(typed("2â, três"), "2^a, três");
    }
}
