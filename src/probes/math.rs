//! Probes of `math`.
