//! The results for social media: a picture, and a few lines to post with it.

use language::say;
use tournament::PublicTournament;
use views::{Context, Highlights};

use crate::document::unprintable_names;
use crate::layout::{self, Drawing};
use crate::logo::Logo;
use crate::{Selection, SheetError, SheetWarning, write};

/// Pixels to a point, which makes the picture 1080 wide.
const SCALE: f32 = 2.0;

/// The medallists as the public may see them, with short names if those are switched on.
pub struct ResultPicture {
    title: String,
    text: String,
    drawing: Drawing,
    logo: Option<Logo>,
    warnings: Vec<SheetWarning>,
}

impl ResultPicture {
    pub fn new(cx: Context, selection: &Selection) -> Result<Self, SheetError> {
        let public = PublicTournament::of(cx.tournament);
        let (cx, tournament) = (Context::public(cx.language, &public), public.shown());
        let category = cx.category(selection.category.as_deref())?;
        let highlights = Highlights::of(cx, selection.as_of(), category)?;
        if highlights.lists.is_empty() {
            return Err(match category.filter(|_| highlights.after > 0) {
                Some(category) => SheetError::EmptyCategory { name: category.name.clone() },
                None => SheetError::NoResults,
            });
        }
        let (logo, damage) = Logo::stored(tournament.logo.as_deref());
        let drawing = layout::picture(&highlights, logo.as_ref());
        let unprintable = unprintable_names(tournament, std::slice::from_ref(&drawing));
        Ok(Self {
            title: format!("{} – {}", highlights.event, say!(cx, "picture-title")),
            text: highlights.text(),
            drawing,
            logo,
            warnings: damage.into_iter().chain(unprintable).collect(),
        })
    }

    /// What to call the file, less its extension.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The same results in a few lines.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Every word in the picture, for those who cannot see it.
    pub fn words(&self) -> String {
        self.drawing.texts().collect::<Vec<_>>().join(" ")
    }

    pub fn warnings(&self) -> &[SheetWarning] {
        &self.warnings
    }

    pub fn png(&self) -> Result<Vec<u8>, SheetError> {
        let page = write::paths::write(&self.drawing, self.logo.as_ref());
        write::png::write(&page, SCALE).ok_or_else(|| SheetError::unwritable("PNG"))
    }
}
