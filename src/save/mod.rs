//! The stored and exported formats.
