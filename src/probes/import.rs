//! Probes of `import`.
