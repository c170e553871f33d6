//! Probes of `room`.

/// Takes three lines of headers and a body, and gives how many parsers took their part.
pub fn request(bytes: &[u8]) -> usize {
    crate::room::parse_as_routes_do(bytes)
}
