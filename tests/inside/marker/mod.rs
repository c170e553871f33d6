//! Tests of marker.
