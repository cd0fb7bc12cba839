//! Erasures that are killed at random moments.

use std::process::Stdio;
use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::*;

const KILLS: usize = 12;

#[test]
fn an_erasure_that_is_killed_is_finished_by_the_next() {
    let club = untidy();
    club.evening(
        "Adults",
        "--date 2026-10-01",
        ["'' 'Gun Ek' 'Erik Holm' --club Veteranerna --born 1950,1951", OTHERS],
    );
    club.on("Two", "edit 1 --club SK --club Skogsängen");
    for name in ["Left", "Copy of Two"] {
        fs::remove_file(club.path(name)).unwrap();
    }
    let root = club.0.folder.path();
    let namesakes: Vec<_> =
        club.backups().into_iter().filter(|own| !["One", "Two"].contains(&&*own.name)).collect();
    for backup in namesakes.iter().filter(|own| own.name != "Adults") {
        let name = backup.path.parent().unwrap().file_name().unwrap();
        for place in ["data/backups", "stick/chock-backups"] {
            let _ = fs::remove_dir_all(root.join(place).join(name));
        }
    }
    fs::remove_file(club.0.file.join("chock-club.json")).unwrap();
    let (start, series, whom) = (files_in(root), club.series(), ["--born", "1917"]);
    let adult = |files: &BTreeMap<PathBuf, Vec<u8>>| {
        let own =
            files.iter().filter(|(_, bytes)| bytes.windows(11).any(|own| own == b"Veteranerna"));
        own.map(|(path, bytes)| (path.clone(), bytes.clone())).collect::<Vec<_>>()
    };
    let clock = Instant::now();
    club.erase(&whom);
    let (took, mut dice, mut half_done) = (clock.elapsed(), ChaCha8Rng::seed_from_u64(13), 0);

    for _ in 0..KILLS {
        files_in(root).keys().for_each(|file| fs::remove_file(file).unwrap());
        start.iter().for_each(|(file, bytes)| fs::write(file, bytes).unwrap());
        for _ in 0..2 {
            let mut command = club.erase_command(&[whom[0], whom[1], "--yes"]);
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            std::thread::sleep(took.mul_f64(f64::from(dice.next_u32()) / f64::from(u32::MAX)));
            child.kill().unwrap();
            child.wait().unwrap();
        }
        half_done += fs::read_dir(root.join("data/erasures")).unwrap().count();
        for name in ["One", "Two"] {
            // Opening takes a half-written change back, so the copy is what is looked at.
            let copy = tempfile::tempdir().unwrap();
            for ending in ["chock", "chock-journal"] {
                let _ = fs::copy(
                    club.path(name).with_extension(ending),
                    copy.path().join("a").with_extension(ending),
                );
            }
            assert_eq!(store::read(copy.path().join("a.chock")).unwrap().people.len(), 4);
            assert!(club.backups().iter().any(|own| own.name == name && !own.damaged));
        }
        club.erase(&whom);
        let spared = adult(&files_in(root));
        assert!(spared == adult(&start), "the namesake was touched");
        assert_eq!(
            club.with(&["holm", "hlom"]).len(),
            spared.len(),
            "{:?}",
            club.with(&["holm", "hlom"])
        );
        assert_eq!(
            (club.series(), club.person("Anonymous 1")[0]["events"].clone()),
            (series.clone(), json!(2))
        );
    }
    assert!(half_done > 0, "no kill came in the middle");
}

#[test]
fn with_no_namesake_no_byte_has_the_name_after_a_kill_and_a_second_run() {
    let club = untidy();
    let (root, mut dice) = (club.0.folder.path(), ChaCha8Rng::seed_from_u64(7));
    let (start, clock) = (files_in(root), Instant::now());
    club.erase(&[]);
    let took = clock.elapsed();
    for _ in 0..KILLS {
        files_in(root).keys().for_each(|file| fs::remove_file(file).unwrap());
        start.iter().for_each(|(file, bytes)| fs::write(file, bytes).unwrap());
        let mut child = club
            .erase_command(&["--yes"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(took.mul_f64(f64::from(dice.next_u32()) / f64::from(u32::MAX)));
        child.kill().unwrap();
        child.wait().unwrap();
        club.erase(&[]);
        assert_eq!(club.with(&["holm", "hlom", "anonymous 2"]), [""; 0]);
    }
}
