//! The error for settings that cannot be used.

use serde::{Deserialize, Serialize};

/// A setting that cannot be read, or for which the model has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{place}: {cause}.")]
#[non_exhaustive]
pub struct Fault {
    /// The setting, as the page labels it.
    pub place: String,
    /// What is wrong with the setting, as a clause in lower case.
    pub cause: String,
}

impl Fault {
    pub(super) fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { place: place.into(), cause: cause.into() }
    }
}
