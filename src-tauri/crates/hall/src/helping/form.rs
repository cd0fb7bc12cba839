//! What a helper's form asks for.

use app::HelperRequest;
use serde::Deserialize;
use tournament::{Coded, PaidBy, Remedy, Ruling};

use crate::pages::helper::{Place, Screen, people};

/// The button that was pressed gives one of the last five fields. The address gives the rest.
#[derive(Deserialize, Hash)]
pub(super) struct Sent {
    #[serde(default)]
    pub check: String,
    /// The history's last line when the page was made.
    pub line: i64,
    pub note: Option<String>,
    pub revert: Option<i64>,
    /// A row's tag, and after a space the category of any class that was chosen.
    admit: Option<String>,
    /// The way to pay, the fee, the people's ids and their names, as in `cash 50 3,4 Åsa & Bo`.
    pay: Option<String>,
    games: Option<String>,
    /// A remedy's code, and ` emptied` if the clock ran out.
    remedy: Option<String>,
}

impl Sent {
    pub(super) fn request(&self, Place { screen, asked, .. }: &Place) -> Option<HelperRequest> {
        if let Some(line) = self.revert {
            return Some(HelperRequest::Revert { line });
        }
        Some(match (*screen, &self.admit) {
            (Screen::Door, Some(admit)) => {
                let mut parts = admit.splitn(2, ' ').map(str::to_owned);
                let (tag, category) = (parts.next()?, parts.next());
                HelperRequest::Admit { search: asked.q.clone(), tag, category }
            }
            (Screen::Door, None) => {
                let parts = Vec::from_iter(self.pay.as_ref()?.splitn(4, ' '));
                let [by, fee, players, names] = parts.try_into().ok()?;
                let players = Some(people(players)).filter(|players| !players.is_empty())?;
                let (by, fee) = (PaidBy::from_code(by)?, fee.parse().ok()?);
                HelperRequest::Pay { players, names: names.into(), fee, by }
            }
            (Screen::Result(key), _) => HelperRequest::Result {
                key,
                result: self.games.clone()?,
                seen: asked.seen.clone()?,
            },
            (Screen::Ruling(key), _) => {
                let remedy = self.remedy.as_ref()?;
                let emptied = remedy.strip_suffix(" emptied");
                let ruling = Ruling {
                    incident: asked.incident?,
                    offender: asked.offender?,
                    board: asked.board?,
                    remedy: Remedy::from_code(emptied.unwrap_or(remedy))?,
                    clock_emptied: emptied.is_some(),
                    note: self.note.clone().unwrap_or_default(),
                    games_before: 0,
                };
                HelperRequest::Ruling {
                    key,
                    ruling,
                    seen: asked.seen.clone()?,
                    rulings: asked.rulings?,
                }
            }
            (Screen::Front | Screen::Tables | Screen::Rulings, _) => return None,
        })
    }
}
