//! Messages for people.

use std::io::{self, Write};

/// The keys that end typed input.
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub fn error(message: &str) {
    say("error", message);
}

pub fn note(message: &str) {
    say("note", message);
}

/// Tells someone at a terminal what to type, and how to end it.
pub fn waiting(wanted: &str) {
    note(&format!("waiting for {wanted}, then press {END_OF_INPUT}"));
}

/// File names and solver output end up in messages, so control characters are escaped here.
pub fn say(kind: &str, message: &str) {
    let mut text = format!("{kind}: ");
    for c in message.chars() {
        match c {
            '\n' => text.push_str("\n  "),
            _ if c.is_control() => text.extend(c.escape_default()),
            _ => text.push(c),
        }
    }
    text.push('\n');
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
}
