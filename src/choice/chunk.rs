//! Splits any byte string into chunks, one per declaration or statement.

use arbitrary::{Arbitrary, Unstructured};

use super::draw::Choice;

/// Ends a chunk early, so that inserting or erasing bytes disturbs no later marked chunk.
pub const MARKER: u8 = b'#';
pub const SWARM: u8 = b'!';
pub const ORACLE: u8 = b'?';
pub const PAYLOAD_BYTES: usize = 29;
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
    fn from_byte(byte: u8) -> Self {
        match byte % 16 {
            _ if byte == SWARM => Self::Swarm,
            _ if byte == ORACLE => Self::Oracle,
            0..=3 => Self::Class,
            6 | 7 => Self::Function,
            12..=15 => Self::Member,
            _ => Self::Statement,
        }
    }

    /// Further chunks are ignored, which bounds the program's size.
    fn most(self) -> usize {
        match self {
            Self::Class => 5,
            Self::Member => 6,
            Self::Function => 3,
            Self::Statement => 10,
            Self::Swarm | Self::Oracle => 1,
        }
    }

    /// Classes are labelled by letter. The rest share one range of numbers.
    fn labels(self) -> u8 {
        match self {
            Self::Class => 16,
            Self::Swarm => 1,
            Self::Oracle => 255,
            _ => 100,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Chunk {
    pub kind: ChunkKind,
    /// Names the declaration, so that its name does not depend on its place.
    pub label: u8,
    payload: [u8; PAYLOAD_BYTES],
}

impl Chunk {
    pub fn choice(&self) -> Choice<'_> {
        Choice::new(&self.payload).at(usize::from(self.label))
    }
}

impl<'a> Arbitrary<'a> for Chunk {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        while bytes.peek_bytes(1) == Some(&[MARKER]) {
            bytes.bytes(1)?;
        }
        let kind = ChunkKind::from_byte(bytes.arbitrary()?);
        let label = bytes.arbitrary::<u8>()? % kind.labels();
        let mut payload = [0; PAYLOAD_BYTES];
        for byte in &mut payload {
            if bytes.peek_bytes(1) == Some(&[MARKER]) {
                break;
            }
            *byte = bytes.arbitrary()?;
        }
        Ok(Self {
            kind,
            label,
            payload,
        })
    }
}

/// The chunks of one input, with distinct labels.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub chunks: Vec<Chunk>,
}

impl Input {
    /// Bytes past this are ignored.
    pub const MAX_BYTES: usize = 64 * CHUNK_BYTES;

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::arbitrary(&mut Unstructured::new(bytes)).expect("every byte string is an input")
    }

    pub fn of_kind(&self, kind: ChunkKind) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().filter(move |chunk| chunk.kind == kind)
    }

    /// Answers the oracle's questions. Without a chunk of its own, the last one does.
    /// Without the later chunks of each kind, for programs that grow after they are generated.
    pub fn shortened(&self) -> Self {
        let is_early = |&(index, chunk): &(usize, &Chunk)| {
            let earlier = self.chunks[..index]
                .iter()
                .filter(|it| it.kind == chunk.kind);
            earlier.count() <= chunk.kind.most() / 2
        };
        let early = self.chunks.iter().enumerate().filter(is_early);
        Self {
            chunks: early.map(|(_, chunk)| chunk.clone()).collect(),
        }
    }

    pub fn oracle_choice(&self) -> Choice<'_> {
        let chunk = self
            .of_kind(ChunkKind::Oracle)
            .next()
            .or(self.chunks.last());
        chunk.map_or(Choice::new(&[0; PAYLOAD_BYTES]), Chunk::choice)
    }

    fn push(&mut self, mut chunk: Chunk) {
        if self.of_kind(chunk.kind).count() == chunk.kind.most() {
            return;
        }
        let labels = chunk.kind.labels();
        let taken = |label| {
            let mut others = self.chunks.iter();
            others.any(|other| other.kind.labels() == labels && other.label == label)
        };
        while taken(chunk.label) {
            chunk.label = (chunk.label + 1) % labels;
        }
        self.chunks.push(chunk);
    }
}

impl<'a> Arbitrary<'a> for Input {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let mut bytes = Unstructured::new(bytes.bytes(bytes.len().min(Self::MAX_BYTES))?);
        let mut input = Self::default();
        while !bytes.is_empty() {
            input.push(bytes.arbitrary()?);
        }
        Ok(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(bytes: &[u8]) -> Vec<(ChunkKind, u8)> {
        let chunks = Input::from_bytes(bytes).chunks;
        chunks
            .iter()
            .map(|chunk| (chunk.kind, chunk.label))
            .collect()
    }

    #[test]
    fn letters_select_kinds() {
        use ChunkKind::*;
        assert_eq!(
            layout(b"#c\x01#m\x02#f\x03#t\x04"),
            [(Class, 1), (Member, 2), (Function, 3), (Statement, 4)]
        );
    }

    #[test]
    fn an_insertion_leaves_later_chunks_alone() {
        let before = Input::from_bytes(b"#c\x01abc#t\x02def");
        let after = Input::from_bytes(b"#c\x01abXYZc#t\x02def");
        assert_ne!(before.chunks[0].payload, after.chunks[0].payload);
        assert_eq!(before.chunks[1].payload, after.chunks[1].payload);
    }

    #[test]
    fn repeated_labels_move_on_and_surplus_chunks_are_ignored() {
        let labels: Vec<_> = layout(&b"#c\x0f".repeat(9))
            .iter()
            .map(|chunk| chunk.1)
            .collect();
        assert_eq!(labels, [15, 0, 1, 2, 3]);
    }
}
