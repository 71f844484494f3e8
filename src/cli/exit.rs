//! Exit statuses.

use std::process::ExitCode;

use sudoku_sat::Error;

/// Ordered by rank: a batch exits with the greatest of its puzzles'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Yes,
    No,
    Timeout,
    Failure,
}

impl Exit {
    pub fn for_error(error: &Error) -> Self {
        if *error == Error::Timeout { Self::Timeout } else { Self::Failure }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::Failure => 2,
            Self::Timeout => 3,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        exit.code().into()
    }
}
