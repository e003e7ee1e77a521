//! Inputs for when no fuzzing engine supplies them.

use super::chunk::{CHUNK_BYTES, MARKER, ORACLE, SWARM};
use super::draw::mix;

/// The `index`th random input of a seed: a swarm, 6 to 17 whole, marked chunks, and an oracle.
pub fn seeded_bytes(seed: u64, index: u64) -> Vec<u8> {
    let mut state = mix(mix(seed) ^ index);
    let chunks = 7 + state as usize % 12;
    let byte_at = |offset: usize| {
        state = mix(state);
        match state as u8 {
            _ if offset.is_multiple_of(CHUNK_BYTES) => MARKER,
            _ if offset == 1 => SWARM,
            _ if offset == chunks * CHUNK_BYTES + 1 => ORACLE,
            ORACLE if offset % CHUNK_BYTES == 1 => b'm',
            MARKER => 0,
            byte => byte,
        }
    };
    (0..(chunks + 1) * CHUNK_BYTES).map(byte_at).collect()
}
