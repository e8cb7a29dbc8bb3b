//! Versions of what players store. `docs/formats.md` describes each format.

pub(crate) mod link;

use std::borrow::Cow;

/// Rewrites a format's text from one version to the next. `None` if the text is damaged.
pub(crate) type Migration = fn(&str) -> Option<String>;

/// One kind of stored data. To change the format, append a migration: that raises its version.
#[derive(Clone, Copy)]
pub(crate) struct StoredFormat {
    /// The migrations in order: from version 1 to 2, then from 2 to 3, and so on.
    pub migrations: &'static [Migration],
}

/// Why a link, a draft or a file could not be opened or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShareError {
    /// The data does not decode, or fails its checksum.
    #[error("it is damaged or cut short")]
    Damaged,
    /// The data decodes, but does not have the expected fields or values.
    #[error("what it holds is not valid ({0})")]
    Invalid(String),
    /// The data is over the size limit when uncompressed.
    #[error("it holds more than 1 MB, which is the limit")]
    TooLarge,
    /// A later release wrote the data, in this version of the format.
    #[error("it has format {0}, which is newer than this copy of Curveout")]
    Newer(u32),
}

impl StoredFormat {
    /// The version that this release writes.
    pub(crate) const fn version(self) -> u32 {
        1 + self.migrations.len() as u32
    }

    /// Migrates text of the given version to the current version.
    pub(crate) fn upgrade(self, version: u32, text: &str) -> Result<Cow<'_, str>, ShareError> {
        let mut text = Cow::Borrowed(text);
        for migrate in self.migrations_from(version)? {
            text = migrate(&text).ok_or(ShareError::Damaged)?.into();
        }
        Ok(text)
    }

    fn migrations_from(self, version: u32) -> Result<&'static [Migration], ShareError> {
        let applied = version.checked_sub(1).ok_or(ShareError::Damaged)?;
        self.migrations.get(applied as usize..).ok_or(ShareError::Newer(version))
    }
}

/// The migration to a version that only adds things. Raising the version makes an earlier release
/// refuse the data, where it would otherwise drop the additions unnoticed.
pub(crate) fn only_adds(text: &str) -> Option<String> {
    Some(text.to_owned())
}

pub(crate) fn invalid(error: serde_json::Error) -> ShareError {
    ShareError::Invalid(error.to_string())
}

/// For `skip_serializing_if`: stored data leaves its defaults out.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: StoredFormat = StoredFormat { migrations: &[] };
    const THIRD: StoredFormat = StoredFormat {
        migrations: &[
            |number| number.parse().ok().map(|number: u32| format!("[{number}]")),
            |list| Some(list.replace('[', "[0,")),
        ],
    };

    #[test]
    fn each_version_takes_the_migrations_that_came_after_it() {
        for (version, text) in [(1, "7"), (2, "[7]"), (3, "[0,7]")] {
            assert_eq!(THIRD.upgrade(version, text).unwrap(), "[0,7]");
        }
        assert_eq!(THIRD.upgrade(0, "7"), Err(ShareError::Damaged));
        assert_eq!(THIRD.upgrade(1, "seven"), Err(ShareError::Damaged));
        assert_eq!(THIRD.upgrade(4, "7"), Err(ShareError::Newer(4)));
    }

    #[test]
    fn an_old_link_is_migrated_and_a_newer_one_refused() {
        let [old, new] = [link::pack(FIRST, &7), link::pack(THIRD, &[0, 7])].map(Result::unwrap);
        assert_eq!([&old, &new].map(|code| link::unpack(THIRD, code)), [Ok([0, 7]), Ok([0, 7])]);
        assert_eq!(link::unpack::<u32>(FIRST, &new), Err(ShareError::Newer(3)));
    }
}
