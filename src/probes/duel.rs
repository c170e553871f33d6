//! Probes of `duel`.
