//! What files are called, and where they go.

use std::path::{Path, PathBuf};

pub(crate) const EXTENSION: &str = "chock";

pub(crate) const EXAMPLE: &str = "example.chock";
pub(crate) const JUNIOR_EXAMPLE: &str = "junior-example.chock";
/// The folder with the examples' earlier evenings.
pub(crate) const EXAMPLE_EVENINGS: &str = "example-evenings";

/// The limit is in characters. At four bytes each they still fit the 255 that file systems allow.
const LONGEST_NAME: usize = 50;

/// A file in the user's data folder, beside the backups.
pub(crate) fn data_file(name: &str) -> PathBuf {
    app::backups::folder().with_file_name(name)
}

/// JSON, and so the UI and the preferences, can only hold a path that is Unicode.
pub(crate) fn as_unicode(path: &Path) -> PathBuf {
    path.to_string_lossy().into_owned().into()
}

pub(crate) fn is_example(path: &Path) -> bool {
    [EXAMPLE, JUNIOR_EXAMPLE, EXAMPLE_EVENINGS].iter().any(|name| path.starts_with(data_file(name)))
}

/// Whether the file is where the system, a mail program or a browser puts what it will delete:
/// in a folder with a known name, or in one of those that are `cleared`.
pub(crate) fn is_temporary(
    file: &Path,
    mut cleared: impl Iterator<Item = PathBuf>,
    home: &Path,
) -> bool {
    const NAMES: [&str; 5] =
        ["INetCache", "Temporary Internet Files", "Content.Outlook", "Olk", "Mail Downloads"];
    // On Windows, the temporary folder is often given by its short name.
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (file, home) = (real(file), real(home));
    file.iter().any(|part| NAMES.iter().any(|name| part.eq_ignore_ascii_case(name)))
        || cleared.any(|folder| file.starts_with(real(&folder)) && !home.starts_with(real(&folder)))
}

/// Makes a name into a file name that every system accepts.
pub(crate) fn file_name(name: &str) -> String {
    let forbidden = |c: char| c.is_control() || c.is_whitespace() || r#"/\:*?"<>|"#.contains(c);
    let words: Vec<_> = name.split(forbidden).filter(|word| !word.is_empty()).collect();
    let short: String = words.join(" ").chars().take(LONGEST_NAME).collect();
    let name = short.trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let device = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    // Windows keeps these names for devices, whatever the extension.
    if ["", "AUX", "COM", "CON", "LPT", "NUL", "PRN"].contains(&device) {
        format!("Chock {name}").trim_end().to_owned()
    } else {
        name.to_owned()
    }
}

/// `NAME.chock` in `folder`, with a number if that is taken.
pub(crate) fn free_path(folder: &Path, name: &str) -> PathBuf {
    let name = file_name(name);
    let (mut path, mut number) = (folder.join(format!("{name}.{EXTENSION}")), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("{name} {number}.{EXTENSION}"));
    }
    path
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_file_name_that_every_system_takes() {
        assert_eq!(file_name("KM 2026/27: \"Lucia\"?"), "KM 2026 27 Lucia");
        assert_eq!(file_name("../../etc"), "etc");
        assert_eq!(file_name("com1"), "Chock com1");
        assert_eq!(file_name("???"), "Chock");
        assert_eq!(file_name(&"å".repeat(100)).chars().count(), LONGEST_NAME);
    }

    #[test]
    fn an_attachment_is_temporary_and_a_document_is_not() {
        let is = |file: &str, home: &str| {
            is_temporary(file.as_ref(), ["/scratch".into()].into_iter(), home.as_ref())
        };
        assert!(is("/scratch/pid-7/Lucia.chock", "/users/siv"));
        assert!(is("/users/siv/INetCache/Content.Outlook/X1/Lucia.chock", "/users/siv"));
        assert!(!is("/users/siv/Documents/Lucia.chock", "/users/siv"));
        assert!(!is("/scratch/siv/Lucia.chock", "/scratch/siv"), "all of this home is there");
    }

    #[test]
    fn a_new_tournament_never_takes_the_place_of_another() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("Lucia.chock"), "").unwrap();
        assert_eq!(free_path(folder.path(), "Lucia"), folder.path().join("Lucia 2.chock"));
    }
}
