//! Tests of duels.
