//! The result picture and its text.

use language::Language;
use serde::{Deserialize, Serialize};
use sheets::ResultPicture;

use crate::Error;

/// Whether to save the picture or its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum PicturePart {
    Png,
    Txt,
}

impl PicturePart {
    pub fn from_extension(extension: &str) -> Option<Self> {
        match &*extension.to_ascii_lowercase() {
            "png" => Some(Self::Png),
            "txt" => Some(Self::Txt),
            _ => None,
        }
    }

    /// The contents of its file.
    pub fn of(self, picture: &ResultPicture) -> Result<Vec<u8>, Error> {
        Ok(match self {
            Self::Png => picture.png()?,
            Self::Txt => format!("{}\n", picture.text()).into_bytes(),
        })
    }
}

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct PicturePreview {
    /// The PNG file, as a `data:` address.
    pub url: String,
    /// The picture's words, for those who cannot see it.
    pub words: String,
    pub text: String,
    pub warnings: Vec<String>,
}

impl PicturePreview {
    pub fn of(picture: &ResultPicture, language: Language) -> Result<Self, Error> {
        Ok(Self {
            url: sheets::logo_url(&picture.png()?).unwrap_or_default(),
            words: picture.words(),
            text: picture.text().to_owned(),
            warnings: super::warnings(picture.warnings(), language),
        })
    }
}
