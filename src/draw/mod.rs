//! Typeset maths, figures and cards, as shapes for screen and paper alike.
