//! Splits any byte string into chunks, and the notes between them.

use arbitrary::{Arbitrary, Unstructured};

use super::chunk::{CHUNK_BYTES, Chunk, ChunkKind, MARKER};
use super::draw::mix;
use super::draw::{Answers, Choice, MOST_REDRAWS, PAYLOAD_BYTES};
use super::weights::Weights;

// A note runs from its tag to the next marker. The last two are about the chunk before them.
const WEIGHTS: &[u8] = b"%%";
const COPY: &[u8] = b"==";
const REDRAWS: &[u8] = b"~~";

static ZEROS: Answers = Answers {
    payload: [0; PAYLOAD_BYTES],
    redraws: Vec::new(),
};

/// The chunks of one input, with distinct labels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub chunks: Vec<Chunk>,
    pub weights: Weights,
}

impl Input {
    /// Bytes past this are ignored.
    pub const MAX_BYTES: usize = 64 * CHUNK_BYTES;

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::arbitrary(&mut Unstructured::new(bytes)).expect("every byte string is an input")
    }

    /// The inverse of `from_bytes`, which settles any repeated labels and surplus chunks.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let note = |bytes: &mut Vec<u8>, tag: &[u8], body: &[u8]| {
            if !body.is_empty() {
                bytes.extend([&[MARKER], tag, body].concat());
            }
        };
        note(&mut bytes, WEIGHTS, &self.weights.to_bytes());
        for chunk in &self.chunks {
            bytes.extend([MARKER, chunk.kind.byte(), chunk.label]);
            bytes.extend(chunk.answers.payload);
            // One label would read as a marker.
            let digits = chunk.original.map(|label| [label / 16, label % 16]);
            note(&mut bytes, COPY, digits.as_slice().as_flattened());
            note(&mut bytes, REDRAWS, &chunk.answers.redraws);
        }
        bytes
    }

    pub fn of_kind(&self, kind: ChunkKind) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().filter(move |chunk| chunk.kind == kind)
    }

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
            weights: self.weights.clone(),
        }
    }

    /// With other answers in about a third of its declarations and statements, and a few more of them.
    pub fn redrawn(&self, attempt: u64) -> Self {
        let bytes = self.to_bytes();
        let mut state = bytes
            .iter()
            .fold(attempt, |state, byte| mix(state ^ u64::from(*byte)));
        let mut next = || {
            state = mix(state);
            state as u8
        };
        let mut input = self.clone();
        for chunk in input
            .chunks
            .iter_mut()
            .filter(|it| it.kind != ChunkKind::Swarm)
        {
            if chunk.kind == ChunkKind::Oracle || next() % 3 == 0 {
                *chunk = Chunk {
                    label: chunk.label,
                    ..Chunk::drawn(chunk.kind, &mut next)
                };
            }
        }
        for kind in [
            ChunkKind::Class,
            ChunkKind::Member,
            ChunkKind::Function,
            ChunkKind::Statement,
        ] {
            if next() % 3 == 0 {
                input.push(Chunk::drawn(kind, &mut next));
            }
        }
        input
    }

    /// Answers the oracle's questions. Without a chunk of its own, the last one does.
    pub fn oracle_choice(&self) -> Choice<'_> {
        let chunk = self
            .of_kind(ChunkKind::Oracle)
            .next()
            .or(self.chunks.last());
        chunk.map_or(Choice::new(&ZEROS), Chunk::choice)
    }

    /// Answers the questions about the program as a whole.
    pub fn swarm_choice(&self) -> Choice<'_> {
        let chunk = self
            .of_kind(ChunkKind::Swarm)
            .next()
            .or(self.chunks.first());
        chunk.map_or(Choice::new(&ZEROS), Chunk::choice)
    }

    /// Says whether there was room for it.
    fn push(&mut self, mut chunk: Chunk) -> bool {
        if self.of_kind(chunk.kind).count() == chunk.kind.most() {
            return false;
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
        true
    }
}

impl<'a> Arbitrary<'a> for Input {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let mut bytes = Unstructured::new(bytes.bytes(bytes.len().min(Self::MAX_BYTES))?);
        let mut input = Self::default();
        let mut follows_chunk = false;
        while !bytes.is_empty() {
            while bytes.peek_bytes(1) == Some(&[MARKER]) {
                bytes.bytes(1)?;
            }
            let last = input.chunks.last_mut().filter(|_| follows_chunk);
            match (take_note(&mut bytes)?, last) {
                (None, _) => follows_chunk = input.push(bytes.arbitrary()?),
                (Some((WEIGHTS, body)), _) => input.weights = Weights::from_bytes(body),
                (Some((COPY, &[high, low])), Some(chunk)) => {
                    chunk.original = Some(high << 4 | (low % 16))
                }
                (Some((REDRAWS, body)), Some(chunk)) => {
                    chunk.answers.redraws = body[..body.len().min(MOST_REDRAWS)].to_vec()
                }
                _ => {}
            }
        }
        Ok(input)
    }
}

/// The tag and the body of a note, if one comes next.
fn take_note<'a>(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Option<(&'a [u8], &'a [u8])>> {
    let rest = bytes.peek_bytes(bytes.len()).unwrap_or_default();
    if ![WEIGHTS, COPY, REDRAWS]
        .iter()
        .any(|tag| rest.starts_with(tag))
    {
        return Ok(None);
    }
    let length = rest.iter().take_while(|&&byte| byte != MARKER).count();
    Ok(Some(bytes.bytes(length)?.split_at(2)))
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
        assert_ne!(before.chunks[0].answers, after.chunks[0].answers);
        assert_eq!(before.chunks[1].answers, after.chunks[1].answers);
    }

    #[test]
    fn repeated_labels_move_on_and_surplus_chunks_are_ignored() {
        let labels: Vec<_> = layout(&b"#c\x0f".repeat(9))
            .iter()
            .map(|chunk| chunk.1)
            .collect();
        assert_eq!(labels, [15, 0, 1, 2, 3]);
    }

    #[test]
    fn any_input_is_written_as_it_was_read() {
        for index in 0..300 {
            let mut bytes = crate::choice::seeded_bytes(1, index);
            let notes: [&[u8]; 3] = [b"#~~", b"#==\x02\x03#", b"#%%"];
            let place = index as usize % bytes.len();
            bytes.splice(place..place, notes[index as usize % 3].iter().copied());
            let input = Input::from_bytes(&bytes);
            assert_eq!(Input::from_bytes(&input.to_bytes()), input, "{index}");
        }
    }

    #[test]
    fn a_copy_answers_as_its_original_under_another_label() {
        let mut input = Input::from_bytes(b"#t#abcdefgh");
        input.chunks.push(input.chunks[0].copy());
        let [first, second] = &Input::from_bytes(&input.to_bytes()).chunks[..] else {
            panic!("two chunks were written")
        };
        assert_ne!(first.label, second.label);
        assert_eq!(
            first.choice().below(1 << 30),
            second.choice().below(1 << 30)
        );
    }
}
