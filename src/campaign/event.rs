//! What the supervisor hears from its threads.

use super::filing::Filed;
use super::protocol::Message;
use anyhow::Result;

pub enum Event {
    Heard(usize, Message),
    Gone(usize),
    Filed(Result<Filed>),
    Interrupted,
}
