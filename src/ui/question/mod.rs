//! A question on screen, and the ways to answer it.
