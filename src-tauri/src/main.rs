//! The desktop app's shell: windows, menus and dialogs. It passes commands on to `app`.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod backups;
mod commands;
mod desk;
mod dialogs;
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit takes this choice from the environment only")]
mod drawing;
mod faults;
mod files;
mod launch;
mod lists;
mod memory;
mod menus;
mod paper;
mod phones;
mod projector;
mod protocol;
mod ui_folder;

use std::process::ExitCode;

use tauri_plugin_window_state::StateFlags;

const MAIN_WINDOW: &str = "main";
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: nothing has started a thread yet.
    unsafe {
        drawing::plain_without_graphics_card();
    }
    if let Some(answer) = launch::answer_to_flags() {
        println!("{answer}");
        return ExitCode::SUCCESS;
    }
    if let Some(obstacle) = launch::obstacle() {
        eprintln!("{obstacle}");
        return ExitCode::FAILURE;
    }
    faults::log_panics();
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            faults::log(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run() -> tauri::Result<()> {
    let mut context = tauri::generate_context!();
    ui_folder::serve_if_asked(&mut context);
    let window_state = tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::MAXIMIZED)
        .with_filter(|label| label == MAIN_WINDOW);

    tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(launch::launched_again))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(window_state.build())
        .plugin(faults::page_watch())
        .manage(phones::Phones::default())
        .manage(projector::Projector::default())
        .setup(|app| {
            faults::show_in(app.handle());
            desk::set_up(app.handle(), launch::file_argument())?;
            Ok(())
        })
        .on_menu_event(menus::chosen)
        .on_window_event(launch::window_event)
        .invoke_handler(tauri::generate_handler![
            backups::backup_places,
            backups::choose_second_place,
            backups::continue_in_copy,
            backups::drop_second_place,
            backups::list_backups,
            backups::restore_backup,
            backups::save_copy,
            commands::ask,
            commands::execute,
            commands::set_preferences,
            commands::shell_state,
            faults::report_fault,
            files::choose_folder,
            files::close_tournament,
            files::create_tournament,
            files::dismiss_refusal,
            files::forget_recent,
            files::open_example,
            files::open_tournament,
            lists::choose_list,
            paper::find_printers,
            paper::pick_logo,
            paper::preview_sheet,
            paper::print_sheet,
            paper::save_export,
            paper::save_sheet,
            paper::set_logo,
            phones::phones_state,
            phones::serve_phones,
            phones::stop_phones,
            projector::close_projector,
            projector::open_projector,
            projector::projector_state,
            projector::set_projection,
        ])
        .build(context)?
        .run(launch::app_event);
    Ok(())
}
