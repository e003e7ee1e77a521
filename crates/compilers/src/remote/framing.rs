//! Messages on a pipe: a length of four bytes, then that many bytes of bincode.
//!
//! bincode has no field names, so no part of a message may use `skip_serializing_if` or `flatten`.

use std::io::{Read, Write};

use anyhow::{Context, Result, ensure};
use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Bounds what a corrupt length can make the reader allocate.
const MAX_MESSAGE_BYTES: usize = 64 << 20;

fn encoding() -> impl Config {
    config::standard().with_limit::<MAX_MESSAGE_BYTES>()
}

fn check_length(length: usize) -> Result<()> {
    ensure!(
        length <= MAX_MESSAGE_BYTES,
        "a message of {length} bytes is over the limit of {MAX_MESSAGE_BYTES}"
    );
    Ok(())
}

pub fn send<T: Serialize>(pipe: &mut impl Write, message: &T) -> Result<()> {
    let body = bincode::serde::encode_to_vec(message, encoding())?;
    check_length(body.len())?;
    let length = u32::try_from(body.len())?.to_le_bytes();
    pipe.write_all(&[&length[..], &body].concat())?;
    Ok(pipe.flush()?)
}

/// `None` when the pipe ends between messages.
pub fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> Result<Option<T>> {
    const CUT_SHORT: &str = "the pipe ended inside a message";
    let mut header = Vec::new();
    if pipe.take(4).read_to_end(&mut header)? == 0 {
        return Ok(None);
    }
    let length = u32::from_le_bytes(header.try_into().ok().context(CUT_SHORT)?) as usize;
    check_length(length)?;
    let mut body = vec![0; length];
    pipe.read_exact(&mut body).context(CUT_SHORT)?;
    let (message, used) = bincode::serde::decode_from_slice(&body, encoding())?;
    ensure!(used == length, "a message is longer than its content");
    Ok(Some(message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carries_messages_until_a_clean_end() {
        let mut pipe = Vec::new();
        send(&mut pipe, &"größe").unwrap();
        send(&mut pipe, &()).unwrap();
        let mut pipe = &pipe[..];
        assert_eq!(receive(&mut pipe).unwrap(), Some("größe".to_owned()));
        assert_eq!(receive(&mut pipe).unwrap(), Some(()));
        assert_eq!(receive::<String>(&mut pipe).unwrap(), None);
    }

    #[test]
    fn a_message_cut_anywhere_is_an_error() {
        let mut pipe = Vec::new();
        send(&mut pipe, &"hello").unwrap();
        for end in 1..pipe.len() {
            assert!(receive::<String>(&mut &pipe[..end]).is_err(), "{end}");
        }
    }

    #[test]
    fn stray_text_is_refused_by_its_length() {
        let error = receive::<String>(&mut &b"warning: text"[..]).unwrap_err();
        assert!(error.to_string().contains("over the limit"), "{error}");
    }
}
