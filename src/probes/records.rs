//! Probes of `records`.
