//! The result picture and its text.

use image::ImageFormat;
use language::Language;
use sheets::{ResultPicture, Selection, SheetError, prepare_logo};
use tournament::*;
use views::Context;

use crate::events::{Names, entered, in_groups, play, set, under_way};
use crate::pictures::picture;

fn finished(teams: usize, names: Names) -> Tournament {
    let mut plan = StagePlan::new(System::Swiss);
    plan.rounds = Some(3);
    let mut tournament = entered(vec![plan], teams, names);
    play(&mut tournament, 3);
    tournament
}

fn of(tournament: &Tournament) -> ResultPicture {
    ResultPicture::new(Context::new(Language::Swedish, tournament), &Selection::default()).unwrap()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn both_have_the_podium_and_each_category_s_winner() {
    for names in [Names::Usual, Names::Long(limits::NAME)] {
        let mut tournament = finished(10, names);
        set(&mut tournament, |settings| settings.short_names = false);
        let standings = tournament.standings(AsOf::Latest).unwrap();
        let (post, prizes) = (of(&tournament), tournament.prizes(&standings));
        assert!(prizes.iter().any(|prize| prize.category.is_some()));
        for prize in prizes {
            let team = tournament.entrant(prize.team).unwrap();
            let line = format!(
                "\n{}. {} ({}), ",
                prize.place,
                tournament.name(team),
                tournament.names(&team.members)
            );
            assert!(post.text().contains(&line), "{line} is not in {}", post.text());
            let drawn = format!(
                "{} {} {}",
                prize.place,
                tournament.name(team),
                tournament.names(&team.members)
            );
            assert!(squeezed(&post.words()).contains(&squeezed(&drawn)), "{}", post.words());
        }
    }
    let head = "Luciachock 2026 – Slutställning\n13 december 2026 · Uppsala · 10 lag · 3 ronder\n";
    assert!(of(&finished(10, Names::Usual)).text().starts_with(head));
}

#[test]
fn it_is_a_png_with_the_logo_in_it() {
    let mut tournament = finished(6, Names::Usual);
    let logo_pixels = |tournament: &Tournament| {
        let png = of(tournament).png().unwrap();
        let image =
            image::load_from_memory_with_format(&png, ImageFormat::Png).unwrap().into_rgb8();
        assert!([(1080, 1080), (1080, 1350)].contains(&image.dimensions()));
        image.pixels().filter(|pixel| pixel.0 == [30, 60, 120]).count()
    };
    assert_eq!(logo_pixels(&tournament), 0);
    tournament.set_logo(Some(prepare_logo(&picture(400, 200, ImageFormat::Png)).unwrap().into()));
    assert!(logo_pixels(&tournament) > 9000);
}

#[test]
fn no_surname_reaches_either_with_short_names_on() {
    let mut tournament = finished(6, Names::Usual);
    let surname = |player: &Person| player.name.split(' ').next_back().unwrap().to_owned();
    // Half the teams go by their players' names, and half have a surname in their own.
    for (index, team) in tournament.entrants.clone().iter().enumerate() {
        let mut form = tournament.team_form(team);
        form.name = match index % 2 {
            0 => String::new(),
            _ => format!("Familjen {}", surname(tournament.members(team).next().unwrap())),
        };
        tournament.edit_team(team.id, &form, None).unwrap();
    }
    let surnames: Vec<_> = tournament.people.iter().map(surname).collect();
    let shown = |tournament: &Tournament| {
        let post = of(tournament);
        let all = [post.text(), &post.words(), post.title()].concat();
        surnames.iter().filter(|surname| all.contains(*surname)).count()
    };
    assert_eq!(shown(&tournament), 0, "{}", of(&tournament).text());
    set(&mut tournament, |settings| settings.short_names = false);
    assert!(shown(&tournament) >= 6);
}

#[test]
fn a_crowded_place_is_counted_and_many_groups_show_their_winners() {
    let mut open = entered(vec![StagePlan::new(System::Swiss)], 64, Names::Usual);
    play(&mut open, 1);
    let text = of(&open).text().to_owned();
    assert!(
        text.contains("Ställning efter rond 1") && text.contains("lag delar platsen"),
        "{text}"
    );

    let groups = of(&in_groups(64, Names::Usual));
    assert!(groups.words().contains("Grupp A") && groups.words().contains("Grupp P"));
    assert!(!groups.text().contains("\n2. "), "{}", groups.text());
}

#[test]
fn a_category_can_have_its_own_and_nothing_is_made_before_a_result() {
    let juniors = Selection { category: Some("juniorer".into()), ..Selection::default() };
    let post = ResultPicture::new(
        Context::new(Language::English, &under_way(System::Swiss, 9, Names::Usual)),
        &juniors,
    );
    let text = post.unwrap().text().to_owned();
    assert!(text.contains("3 teams\n\nJuniorer\n1. ") && !text.contains("Lussekatterna"), "{text}");

    let unpaired = entered(vec![StagePlan::new(System::Swiss)], 4, Names::Usual);
    let refused =
        ResultPicture::new(Context::new(Language::Swedish, &unpaired), &Selection::default());
    assert_eq!(refused.err(), Some(SheetError::NoResults));
}
