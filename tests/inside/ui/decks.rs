//! Tests of decks.
