//! The native menus, in the user's language.

use language::Language;
use tauri::menu::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, SubmenuBuilder};
use tauri::{AppHandle, Manager};

use crate::protocol::{MenuAction, Signal};

const QUIT: &str = "quit";
const MAC: bool = cfg!(target_os = "macos");

/// Sets the menus anew. Items that need a tournament are greyed while none is open.
pub(crate) fn set(app: &AppHandle, language: Language, open: bool) -> tauri::Result<()> {
    let menu = build(app, language, open)?;
    match app.get_webview_window(crate::MAIN_WINDOW) {
        // Set on the app, the menus would show on the projector too.
        Some(window) if !MAC => window.set_menu(menu).map(drop),
        _ => app.set_menu(menu).map(drop),
    }
}

fn build(app: &AppHandle, language: Language, open: bool) -> tauri::Result<Menu<tauri::Wry>> {
    let word = |id: &str| language.say(format!("menu-{id}"), &[]);
    let item = |id: &str, enabled: bool, keys: Option<&str>| {
        MenuItem::with_id(app, id, word(id), enabled, keys)
    };
    let settings = item("settings", open, Some("CmdOrCtrl+,"))?;
    let about = item("about", true, None)?;
    let quit = item(QUIT, true, Some("CmdOrCtrl+Q"))?;
    let redo_keys = if cfg!(windows) { "Ctrl+Y" } else { "CmdOrCtrl+Shift+Z" };

    let file = SubmenuBuilder::new(app, word("file"))
        .item(&item("new", true, Some("CmdOrCtrl+N"))?)
        .item(&item("open", true, Some("CmdOrCtrl+O"))?)
        .item(&item("save-copy", open, Some("CmdOrCtrl+Shift+S"))?)
        .separator()
        .item(&item("print", open, Some("CmdOrCtrl+P"))?)
        .separator()
        .item(&item("close", open, Some("CmdOrCtrl+W"))?)
        .build()?;
    let edit = SubmenuBuilder::new(app, word("edit"))
        .item(&item("undo", true, Some("CmdOrCtrl+Z"))?)
        .item(&item("redo", true, Some(redo_keys))?)
        .separator()
        .cut_with_text(word("cut"))
        .copy_with_text(word("copy"))
        .paste_with_text(word("paste"))
        .select_all_with_text(word("select-all"))
        .build()?;
    let help = SubmenuBuilder::new(app, word("help"))
        .item(&item("guide", true, Some("F1"))?)
        .item(&item("shortcuts", true, None)?)
        .build()?;

    if MAC {
        let program = SubmenuBuilder::new(app, "Chock")
            .items(&[&about, &settings])
            .separator()
            .hide_with_text(word("hide"))
            .item(&quit)
            .build()?;
        return Menu::with_items(app, &[&program, &file, &edit, &help]);
    }
    file.append(&quit)?;
    edit.append_items(&[&PredefinedMenuItem::separator(app)?, &settings])?;
    help.append(&about)?;
    Menu::with_items(app, &[&file, &edit, &help])
}

pub(crate) fn chosen(app: &AppHandle, event: MenuEvent) {
    if event.id() == QUIT {
        app.exit(0);
    } else if let Ok(action) = serde_json::from_value::<MenuAction>(event.id().as_ref().into()) {
        crate::desk::signal(app, Signal::Menu(action));
    }
}
