//! Finds the name in what is no tournament: logs, helpers' keys, and other files beside the club's.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ::club::canonical;
use store::Backups;
use tournament::season::NameMask;

use super::desk::Obstacle;

/// The kinds of file in which a name can be found as text.
const EXPORTS: [&str; 4] = ["csv", "html", "txt", "tsv"];
const SEARCHED_BYTES: u64 = 20_000_000;

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn holds(file: &Path, mask: &NameMask) -> bool {
    let bytes = file.is_file().then(|| store::read_start(file, SEARCHED_BYTES));
    bytes.and_then(Result::ok).is_some_and(|bytes| mask.is_in(&String::from_utf8_lossy(&bytes)))
}

/// The logs and the helpers' keys that have the name. A helper who may be a namesake keeps theirs.
pub(super) fn in_data_folder(mask: &NameMask, has_namesakes: bool) -> Vec<PathBuf> {
    let data = Backups::of_user().data("");
    let logs = entries(&data).filter(|file| file.extension().is_some_and(|own| own == "log"));
    let helpers =
        entries(&data.join("helpers")).filter(|_| !has_namesakes).flat_map(|own| entries(&own));
    logs.chain(helpers).filter(|file| holds(file, mask)).collect()
}

/// The files that have the name and are not among those that were `read`. In a folder that was
/// asked for, copies of tournaments are looked for one folder down too.
pub(super) fn beside(
    folders: &[(PathBuf, bool)],
    read: &HashSet<PathBuf>,
    mask: &NameMask,
) -> Vec<(PathBuf, Obstacle)> {
    let is_copy = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.contains(".chock")
            && !name.starts_with('.')
            && !name.ends_with("-journal")
            && !read.contains(&canonical(file))
            && store::mentions(file, mask).is_ok_and(|count| count > 0)
    };
    let obstacle = |file: PathBuf| {
        let is_text = file
            .extension()
            .is_some_and(|own| EXPORTS.iter().any(|kind| own.eq_ignore_ascii_case(kind)));
        match file.file_stem().is_some_and(|stem| mask.is_in(&stem.to_string_lossy())) {
            true => Some((file, Obstacle::FileName)),
            false if is_text => holds(&file, mask).then_some((file, Obstacle::Export)),
            false => is_copy(&file).then_some((file, Obstacle::Outside)),
        }
    };
    let asked = folders.iter().filter(|own| own.1).flat_map(|own| entries(&own.0));
    let below =
        asked.flat_map(|own| entries(&own)).filter(is_copy).map(|file| (file, Obstacle::Outside));
    folders.iter().flat_map(|own| entries(&own.0)).filter_map(obstacle).chain(below).collect()
}
