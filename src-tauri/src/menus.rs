//! The native menus, in the user's language.

use language::{Language, say};
use tauri::menu::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, SubmenuBuilder};
use tauri::{AppHandle, Manager};

use crate::protocol::{MenuAction, Signal};
use crate::quitting;
use crate::windows::{MAIN_WINDOW, focus_desk, projector_window, signal};

const MAC: bool = cfg!(target_os = "macos");

/// The items that are greyed while no tournament is open.
const NEED_TOURNAMENT: [&str; 4] = ["close", "print", "save-copy", "settings"];

/// The menus, and the language that they were made in.
#[derive(Default)]
pub(crate) struct Menus(Option<(Language, Menu<tauri::Wry>)>);

impl Menus {
    pub(crate) fn show(
        &mut self,
        app: &AppHandle,
        language: Language,
        open: bool,
    ) -> tauri::Result<()> {
        let menu = match &self.0 {
            Some((made_in, menu)) if *made_in == language => menu,
            _ => &self.0.insert((language, install(app, language)?)).1,
        };
        for submenu in menu.items()?.iter().filter_map(|item| item.as_submenu()) {
            let items = NEED_TOURNAMENT.iter().filter_map(|id| submenu.get(*id));
            for item in items.filter_map(|item| item.as_menuitem().cloned()) {
                item.set_enabled(open)?;
            }
        }
        Ok(())
    }
}

fn install(app: &AppHandle, language: Language) -> tauri::Result<Menu<tauri::Wry>> {
    let menu = build(app, language)?;
    match app.get_webview_window(MAIN_WINDOW) {
        // Set on the app, the menus would show on the projector too.
        Some(window) if !MAC => window.set_menu(menu.clone())?,
        _ => app.set_menu(menu.clone())?,
    };
    Ok(menu)
}

fn build(app: &AppHandle, language: Language) -> tauri::Result<Menu<tauri::Wry>> {
    let item =
        |id: &str, text: String, keys: Option<&str>| MenuItem::with_id(app, id, text, true, keys);
    let settings = item("settings", say!(language, "menu-settings"), Some("CmdOrCtrl+,"))?;
    let about = item("about", say!(language, "menu-about"), None)?;
    let quit = item("quit", say!(language, "menu-quit"), Some("CmdOrCtrl+Q"))?;
    let redo_keys = if cfg!(windows) { "Ctrl+Y" } else { "CmdOrCtrl+Shift+Z" };

    let file = SubmenuBuilder::new(app, say!(language, "menu-file"))
        .item(&item("new", say!(language, "menu-new"), Some("CmdOrCtrl+N"))?)
        .item(&item("open", say!(language, "menu-open"), Some("CmdOrCtrl+O"))?)
        .item(&item("save-copy", say!(language, "menu-save-copy"), Some("CmdOrCtrl+Shift+S"))?)
        .separator()
        .item(&item("print", say!(language, "menu-print"), Some("CmdOrCtrl+P"))?)
        .separator()
        .item(&item("close", say!(language, "menu-close"), Some("CmdOrCtrl+W"))?)
        .build()?;
    let edit = SubmenuBuilder::new(app, say!(language, "menu-edit"))
        .item(&item("undo", say!(language, "menu-undo"), Some("CmdOrCtrl+Z"))?)
        .item(&item("redo", say!(language, "menu-redo"), Some(redo_keys))?)
        .separator()
        .cut_with_text(say!(language, "menu-cut"))
        .copy_with_text(say!(language, "menu-copy"))
        .paste_with_text(say!(language, "menu-paste"))
        .select_all_with_text(say!(language, "menu-select-all"))
        .build()?;
    let help = SubmenuBuilder::new(app, say!(language, "menu-help"))
        .item(&item("guide", say!(language, "menu-guide"), Some("F1"))?)
        .item(&item("shortcuts", say!(language, "menu-shortcuts"), None)?)
        .build()?;

    if MAC {
        let program = SubmenuBuilder::new(app, "Chock")
            .items(&[&about, &settings])
            .separator()
            .hide_with_text(say!(language, "menu-hide"))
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
    let Ok(action) = serde_json::from_value(event.id().as_ref().into()) else { return };
    // A Mac's menus belong to the program, so their keys work in the projector's window too.
    let projector = projector_window(app).filter(|it| MAC && it.is_focused().unwrap_or(false));
    match (action, projector) {
        (MenuAction::Quit, _) => quitting::ask(app),
        (_, None) => signal(app, Signal::Menu(action)),
        (MenuAction::Close, Some(projector)) => drop(projector.destroy()),
        (MenuAction::Undo | MenuAction::Redo, Some(_)) => {}
        (_, Some(_)) => {
            focus_desk(app);
            signal(app, Signal::Menu(action));
        }
    }
}
