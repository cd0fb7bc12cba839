//! A setting that has no column would be lost in silence.

use serde_json::{Value, json};
use tournament::*;

use crate::support::*;

/// The fields in which two values agree.
fn shared_fields(one: &Value, other: &Value) -> Vec<String> {
    let fields = one.as_object().into_iter().flatten();
    let shared = fields.flat_map(|(name, value)| match value {
        Value::Object(_) => shared_fields(value, &other[name]),
        _ => Vec::from_iter((*value == other[name]).then(|| name.clone())),
    });
    shared.collect()
}

#[test]
fn every_setting_of_the_event_and_its_stages_survives_a_save() {
    let settings = json!({
        "name": "Höstchocken", "date": "2026-10-01", "place": "Uppsala",
        "preset": "chock", "games": 6, "minutes": 7, "increment": 2,
        "points": { "win": 3, "draw": 1.5, "loss": 0.5 },
        "bye": "draw", "order": "lot", "initial_colour": "black",
        "lookahead": false, "keep_clubs_apart": true, "annul_early_leavers": false,
        "prizes": 5, "one_prize_a_team": true, "tables": 9,
        "start": "18:00", "end": "00:30", "breaks": [{ "after": 4, "minutes": 20 }],
        "fee": "49.5", "swish": "123 456 78 90",
        "series": "Hösten", "series_points": "score", "series_best": 6,
        "contact": "Åsa", "invitation": "Välkomna!\n\nFika finns.", "house_rule": "Inga mobiler.",
        "short_names": false, "prize_giving": true,
    });
    let stages = [
        json!({ "system": "monrad", "rounds": 3, "groups": 2, "tiebreaks": ["wins"],
            "form": { "code": "target", "length": 5 } }),
        json!({ "system": "knockout", "finals": [4], "bronze": true, "final_minutes": 7,
            "final_form": { "code": "target", "length": 4 },
            "form": { "code": "games", "length": 3 } }),
        json!({ "groups": 2, "classes": [1, 2] }),
        json!({ "system": "rotating", "aim": "even" }),
    ];
    let changes = settings.as_object().unwrap().iter().map(|(setting, value)| {
        serde_json::from_value(json!({ "setting": setting, "value": value })).unwrap()
    });
    let settings = Settings::default().with(changes).unwrap();
    let plain = json!(StagePlan::new(System::Swiss));
    let stages = stages.map(|own| {
        let mut plan = plain.clone();
        plan.as_object_mut().unwrap().extend(own.as_object().unwrap().clone());
        serde_json::from_value::<StagePlan>(plan).unwrap()
    });

    let mut untried = shared_fields(&json!(Settings::default()), &json!(settings));
    let mut in_every_stage = shared_fields(&plain, &plain);
    for stage in &stages {
        in_every_stage.retain(|field| shared_fields(&plain, &json!(stage)).contains(field));
    }
    untried.extend(in_every_stage);
    assert_eq!(untried, [""; 0], "give these a value other than the default above");

    let folder = Folder::new();
    let mut store =
        store::Store::create(folder.join("a.chock"), &field(Format::Swiss, 8), &json!("new"))
            .unwrap();
    edit(&mut store, "settings", |t| t.set_settings(settings)).unwrap();
    edit(&mut store, "draw", |t| t.draw().and_then(|()| t.redraw())).unwrap();
    let classes =
        ["A", "B"].map(|name| Category::new(name, Criterion::Tag { tag: name.into() }, 1));
    edit(&mut store, "categories", |t| t.set_categories(classes.into())).unwrap();
    for format in [&stages[..2], &stages[2..3], &stages[3..]] {
        edit(&mut store, "format", |t| t.set_stages(format.to_vec())).unwrap();
        assert_saved(&store);
    }
}
