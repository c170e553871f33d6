//! Probes of `bank`.
