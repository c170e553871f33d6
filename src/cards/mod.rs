//! What a card is.
