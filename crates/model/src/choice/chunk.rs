//! The bytes that decide one declaration or statement.

use arbitrary::{Arbitrary, Unstructured};

use super::draw::{Answers, Choice, PAYLOAD_BYTES};

/// Ends a chunk early, so that inserting or erasing bytes disturbs no later marked chunk.
pub const MARKER: u8 = b'#';
pub const SWARM: u8 = b'!';
pub const ORACLE: u8 = b'?';

/// Marker, kind, label and payload.
pub const CHUNK_BYTES: usize = PAYLOAD_BYTES + 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChunkKind {
    Class,
    Member,
    Function,
    Statement,
    /// Picks the optional features. An input without one has none.
    Swarm,
    /// Picks the oracle and the fault. An input without one is a valid program.
    Oracle,
}

impl ChunkKind {
    /// Laid out so that `c`, `m`, `f` and `t` select the kind that they suggest.
    pub fn from_byte(byte: u8) -> Self {
        match byte % 16 {
            _ if byte == SWARM => Self::Swarm,
            _ if byte == ORACLE => Self::Oracle,
            0..=3 => Self::Class,
            6 | 7 => Self::Function,
            12..=15 => Self::Member,
            _ => Self::Statement,
        }
    }

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Class => b'c',
            Self::Member => b'm',
            Self::Function => b'f',
            Self::Statement => b't',
            Self::Swarm => SWARM,
            Self::Oracle => ORACLE,
        }
    }

    /// Further chunks are ignored, which bounds the program's size.
    pub fn most(self) -> usize {
        match self {
            Self::Class => 5,
            Self::Member => 6,
            Self::Function => 3,
            Self::Statement => 10,
            Self::Swarm | Self::Oracle => 1,
        }
    }

    /// Classes are labelled by letter. The rest share one range of numbers.
    pub(super) fn labels(self) -> u8 {
        match self {
            Self::Class => 16,
            Self::Swarm => 1,
            Self::Oracle => 255,
            _ => 100,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    pub kind: ChunkKind,
    /// Names the declaration, so that its name does not depend on its place.
    pub label: u8,
    /// The label of the chunk that this is a copy of. It then gives that chunk's answers.
    pub original: Option<u8>,
    pub answers: Answers,
}

impl Chunk {
    /// Takes its label and payload from `next_byte`.
    pub fn drawn(kind: ChunkKind, mut next_byte: impl FnMut() -> u8) -> Self {
        let label = next_byte() % kind.labels();
        let payload = std::array::from_fn(|_| unmarked(next_byte()));
        Self::new(kind, label, payload)
    }

    fn new(kind: ChunkKind, label: u8, payload: [u8; PAYLOAD_BYTES]) -> Self {
        Self {
            kind,
            label,
            original: None,
            answers: Answers {
                payload,
                redraws: Vec::new(),
            },
        }
    }

    pub fn choice(&self) -> Choice<'_> {
        Choice::new(&self.answers).at(usize::from(self.original.unwrap_or(self.label)))
    }

    /// Gives the same answers under whatever label it gets.
    pub fn copy(&self) -> Self {
        Self {
            original: self.original.or(Some(self.label)),
            ..self.clone()
        }
    }
}

/// A byte that can stand inside a chunk.
pub fn unmarked(byte: u8) -> u8 {
    if byte == MARKER { 0 } else { byte }
}

impl<'a> Arbitrary<'a> for Chunk {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let kind = ChunkKind::from_byte(bytes.arbitrary()?);
        let label = bytes.arbitrary::<u8>()? % kind.labels();
        let mut payload = [0; PAYLOAD_BYTES];
        for byte in &mut payload {
            if bytes.peek_bytes(1) == Some(&[MARKER]) {
                break;
            }
            *byte = bytes.arbitrary()?;
        }
        Ok(Self::new(kind, label, payload))
    }
}
