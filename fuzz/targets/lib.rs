//! What must hold of any list.

use signups::Choices;
use tournament::{Settings, StagePlan, System, Tournament};

/// Reading never panics, and a list that is accepted has nothing new the second time.
pub fn check_list(bytes: &[u8]) {
    let system = if bytes.len() % 4 == 0 { System::Rotating } else { System::Swiss };
    let mut event =
        Tournament::new(Settings::new("Fuzz"), vec![StagePlan::new(system)], 1).unwrap();
    let Ok(reading) = signups::read(bytes, &Choices::default(), &event, 2026) else { return };
    assert!(reading.rows.iter().all(|row| row.cells.len() == reading.columns.len()));
    if reading.add_to(&mut event).is_ok() {
        let again = signups::read(bytes, &Choices::default(), &event, 2026).unwrap();
        assert_eq!((again.new_teams(), again.new_players()), (&[][..], &[][..]));
    }
}
