//! Tokens, and reports from phones.

use std::collections::BTreeSet;

use store::{Error, Store};

use crate::support::*;

fn report(store: &mut Store, token: &str, result: &str) -> Result<bool, Error> {
    store.file_report(None, &store::Via::Slip(token.into()), &result.parse().unwrap())
}

/// The tokens of round 1, by table.
fn tokens(store: &mut Store) -> Vec<String> {
    let tokens = store.slip_tokens(1).unwrap();
    let round = &store.tournament().rounds[0];
    round.matches.iter().filter_map(|of| tokens.get(&round.key(of)).cloned()).collect()
}

#[test]
fn tokens_last_and_do_not_follow_from_the_seed() {
    let folder = Folder::new();
    let (mut store, mut twin) = (folder.evening(), evening_at(&folder.join("twin")));
    assert_eq!(store.tournament(), twin.tournament());
    let first = tokens(&mut store);
    assert_eq!(tokens(&mut Store::open(store.path()).unwrap()), first);
    assert_eq!(first.iter().chain(&tokens(&mut twin)).collect::<BTreeSet<_>>().len(), 6);
    assert_eq!(
        store.slips().match_of(&store::Via::Slip(first[1].clone())),
        store.tournament().match_at(1, 2).ok()
    );
    assert_eq!(store.slip_tokens(2), Ok([].into()));
    assert_eq!(notes(&store), ["did new", "did pair"]);
}

#[test]
fn reports_are_counted_once_bounded_and_seen_by_others() {
    let folder = Folder::new();
    let mut phones = folder.evening();
    let token = tokens(&mut phones).remove(0);
    let mut desk = Store::open(phones.path()).unwrap();
    assert_eq!(report(&mut phones, "guess", "2-0"), Err(Error::UnknownToken));
    for result in ["2-0", "2-1", "1-2", "0-2", "w1+b2 w"] {
        assert_eq!(report(&mut phones, &token, result), Ok(true));
        assert_eq!(report(&mut phones, &token, result), Ok(false));
    }
    assert_eq!(report(&mut phones, &token, "fw"), Err(Error::TooManyReports { most: 5 }));
    assert_eq!(desk.refresh(), Ok(true));
    assert_eq!(desk.reports(), phones.reports());

    desk.dismiss_reports(&[1, 2, 3, 5]).unwrap();
    report(&mut desk, &token, "fw").unwrap();
    let left: Vec<_> = desk.reports().iter().map(|r| format!("{} {}", r.id, r.result)).collect();
    assert_eq!(left, ["4 0-2", "6 fw"]);
}

#[test]
fn a_phone_replaces_only_its_own_report() {
    let folder = Folder::new();
    let mut store = folder.evening();
    let token = tokens(&mut store).remove(0);
    let send = |store: &mut Store, phone, result: &str| {
        store
            .file_report(Some(phone), &store::Via::Slip(token.clone()), &result.parse().unwrap())
            .unwrap();
        store.reports().iter().map(|report| report.result.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(send(&mut store, "Alva", "2-0"), ["2-0"]);
    assert_eq!(send(&mut store, "Alva", "2-1"), ["2-1"]);
    assert_eq!(send(&mut store, "Birk", "2-1"), ["2-1"]);
    assert_eq!(send(&mut store, "Alva", "1-2"), ["2-1", "1-2"]);
    assert_eq!(send(&mut store, "Birk", "1-2"), ["1-2"]);

    store.dismiss_reports(&[store.reports()[0].id]).unwrap();
    assert_eq!((store.reports().len(), store.slips().dismissed().len()), (0, 1));
    assert_eq!(send(&mut store, "Alva", "1-2"), ["1-2"]);
    assert_eq!(store.slips().dismissed(), []);
}

/// Which of the tokens work, and how many reports wait, as the file has it.
fn alive(store: &Store, tokens: &[String]) -> (Vec<bool>, usize) {
    assert_eq!(Store::open(store.path()).unwrap().slips(), store.slips());
    let alive = tokens
        .iter()
        .map(|token| store.slips().match_of(&store::Via::Slip(token.clone())).is_some());
    (alive.collect(), store.reports().len())
}

/// The tokens of round 1, each with a report.
fn reported(store: &mut Store) -> Vec<String> {
    let tokens = tokens(store);
    tokens.iter().for_each(|token| assert_eq!(report(store, token, "2-0"), Ok(true)));
    tokens
}

#[test]
fn a_token_and_its_reports_go_with_their_match_and_come_back_with_undo() {
    let folder = Folder::new();
    let mut store = folder.evening();
    let tokens = reported(&mut store);
    enter(&mut store, 1, "w").unwrap();
    assert_eq!(alive(&store, &tokens), (vec![true, true, true], 3));
    enter(&mut store, 1, "w w").unwrap();
    assert_eq!(alive(&store, &tokens), (vec![false, true, true], 2));
    store.undo().unwrap();
    assert_eq!(alive(&store, &tokens), (vec![true, true, true], 3));
    store.redo().unwrap();
    edit(&mut store, "swap", |t| t.swap_colours(t.match_at(1, 2)?)).unwrap();
    assert_eq!(alive(&store, &tokens), (vec![false, false, true], 1));
    while store.undo().unwrap().is_some() {}
    assert_eq!(alive(&store, &tokens), (vec![false; 3], 0));
    store.redo().unwrap();
    assert_eq!(alive(&store, &tokens), (vec![true; 3], 3));

    edit(&mut store, "take back", |t| t.take_back(1)).unwrap();
    pair(&mut store);
    assert_eq!(alive(&store, &tokens), (vec![false; 3], 0), "paired anew");
}

#[test]
fn a_result_that_is_cleared_gives_back_the_token_but_not_the_report() {
    let folder = Folder::new();
    let mut store = folder.evening();
    let tokens = reported(&mut store);
    enter(&mut store, 1, "2-0").unwrap();
    enter(&mut store, 1, "").unwrap();
    assert_eq!(alive(&store, &tokens), (vec![true; 3], 2));
    store.undo().unwrap();
    assert_eq!(alive(&store, &tokens), (vec![false, true, true], 2));
    store.undo().unwrap();
    assert_eq!(alive(&store, &tokens), (vec![true; 3], 3));
}
