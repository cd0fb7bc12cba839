//! Names that look like headings or remarks.

use super::*;

#[test]
fn a_name_is_not_taken_for_a_heading_or_a_missing_partner() {
    assert_reads(&[
        (
            b"Team A,Player A1,Player A2\nTeam B,Player B1,Player B2\n".to_vec(),
            "Team A: Player A1 & Player A2 | Team B: Player B1 & Player B2",
        ),
        (
            b"Lag,Spelare 1,Spelare 2\nTornen,Han Solo,Solo Player\n,Ensam Spelare,ensam\n"
                .to_vec(),
            "Tornen: Han Solo & Solo Player | Ensam Spelare",
        ),
    ]);
}
