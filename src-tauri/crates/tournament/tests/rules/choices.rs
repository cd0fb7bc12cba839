//! What the arbiter has chosen stays, or is named as it goes.

use tournament::*;

use crate::evening::*;

#[test]
fn chosen_tie_breaks_go_into_every_format_as_far_as_it_offers_them() {
    use TieBreak::{Buchholz, Wins};
    let mut chosen = StagePlan::new(System::Swiss);
    chosen.tiebreaks = Some(vec![Buchholz, Wins]);
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Rotating) {
        let mut t = event(vec![chosen.clone()], 12);
        let told = t.cautions(|t| t.set_stages(t.stages_for(format, 12)));
        let plan = &t.stages[0].plan;
        if plan.system.pairs_by_score() {
            assert_eq!((&plan.tiebreaks, told), (&chosen.tiebreaks, Vec::new()));
        } else {
            assert_eq!(t.tiebreaks(0, plan.system), [Wins]);
            assert_eq!(
                told,
                [Caution::TieBreaksGone { tiebreak: vec![Tagged { code: Buchholz }] }]
            );
        }
    }
}

#[test]
fn a_bye_by_hand_after_a_walkover_win_is_pointed_out() {
    let mut t = swiss(3, 5);
    t.by_hand("1-2 wo:w, 3-4 2-0, 5");
    t.next();
    let teams = [EntrantId(1), t.rounds[1].byes[0].team];
    let told = t.cautions(|t| t.swap_teams(2, teams, true));
    assert_eq!(told, [Caution::ByeAgain { team: EntrantId(1), round: 1 }]);
}

#[test]
fn the_numbers_can_be_drawn_again_until_round_1() {
    let mut t = swiss(3, 8);
    assert_eq!(t.redraw(), Err(Refusal::NothingToDraw));
    let mut settings = t.settings.clone();
    settings.order = Some(Order::Lot);
    t.set_settings(settings).unwrap();
    t.draw().unwrap();
    let first = t.entrants.clone();
    t.redraw().unwrap();
    assert_ne!(t.entrants, first);
    t.next();
    assert_eq!((t.can_redraw(), t.redraw()), (false, Err(Refusal::DrawLocked)));
}

#[test]
fn a_lone_players_tag_goes_to_the_team() {
    for (tags, tag, told) in [(["J", "j"], "J", 0), (["J", ""], "J", 1), (["J", "V"], "", 1)] {
        let mut t = swiss(1, 0);
        let players = tags.map(|tag| {
            let mut form = PlayerForm::named("Åsa#new");
            form.tag = tag.into();
            t.add_player(&form).unwrap()
        });
        let cautions = t.cautions(|t| t.team_up(players, "").map(drop));
        assert_eq!((&*t.team_form(&t.entrants[0]).tag, cautions.len()), (tag, told));
    }
}

#[test]
fn a_wish_not_to_meet_is_pointed_out_where_it_can_do_nothing() {
    for (format, told) in [(Format::Swiss, 0), (Format::GroupsFinals, 0), (Format::RoundRobin, 1)] {
        let mut t = event(format.stages(8), 8);
        let cautions = t.cautions(|t| t.keep_apart([1, 2].map(EntrantId), true));
        assert_eq!(cautions, vec![Caution::ApartInVain; told]);
    }
}
