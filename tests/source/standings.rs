//! Views ask their context for the standings, since only it knows what the room may not yet see.

use crate::workspace::sources;

#[test]
fn only_the_context_of_a_view_asks_the_tournament_for_its_standings() {
    let mut files = sources();
    files.retain(|file| {
        let text = String::from_iter(file.text.split_whitespace());
        let asks = ["tournament.standings(", "tournament().standings(", "shown().standings("];
        file.package != "tournament" && asks.iter().any(|call| text.contains(call))
    });
    let found = Vec::from_iter(files.iter().map(|file| (&*file.package, file.module.join("::"))));
    assert_eq!(found, [("views", "context".to_owned())]);
}
