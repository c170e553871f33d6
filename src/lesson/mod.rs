//! A duel in a class.
