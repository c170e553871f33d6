//! Reads, evaluates, compares and prints maths.
