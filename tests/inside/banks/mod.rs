//! Tests of banks.
