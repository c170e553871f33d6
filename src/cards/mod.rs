//! What a card is.

pub(crate) mod art;
