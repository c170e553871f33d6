//! Many duels with nobody watching.
