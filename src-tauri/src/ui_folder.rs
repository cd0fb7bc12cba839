//! Lets a debug build serve the UI from the folder `CHOCK_UI_DIR`, so that work on the UI needs
//! no new binary.

use std::borrow::Cow;
use std::path::PathBuf;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

struct Folder(PathBuf);

impl Assets<Wry> for Folder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let path = key.as_ref().trim_start_matches('/');
        if path.contains("..") {
            None
        } else {
            std::fs::read(self.0.join(path)).ok().map(Cow::Owned)
        }
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

pub(crate) fn serve_if_asked(context: &mut Context) {
    if let Some(folder) = std::env::var_os("CHOCK_UI_DIR").filter(|_| cfg!(debug_assertions)) {
        context.set_assets(Box::new(Folder(folder.into())));
    }
}
