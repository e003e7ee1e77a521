//! Lines for the user, on stderr.

/// As `eprintln!`, but a reader that has gone, or a full disk, is no reason to stop the work.
#[macro_export]
macro_rules! note {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}
