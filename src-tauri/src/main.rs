//! The desktop app's shell: windows, menus and dialogs. It passes commands on to `app`.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[macro_use]
mod handler;

mod awake;
mod backups;
mod club;
mod commands;
mod dialogs;
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit takes this choice from the environment only")]
mod drawing;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the exit is called by a plugin")]
mod ending;
mod faults;
mod files;
mod launch;
mod memory;
mod menus;
mod page_watch;
mod paper;
mod paths;
mod phones;
mod projector;
mod protocol;
mod quitting;
mod shell;
mod startup;
mod ui_folder;
mod viewer;
mod windows;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: nothing has started a thread yet.
    unsafe {
        drawing::plain_without_graphics_card();
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    ending::skip_library_destructors();
    if let Some(answer) = launch::answer_to_flags() {
        println!("{answer}");
        return ExitCode::SUCCESS;
    }
    if let Some(message) = launch::missing_display() {
        eprintln!("{message}");
        return ExitCode::FAILURE;
    }
    faults::log_panics();
    if startup::stopped() {
        return ExitCode::FAILURE;
    }
    startup::explain_panics();
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            faults::log(&error.to_string());
            startup::explain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run() -> tauri::Result<()> {
    let mut context = tauri::generate_context!();
    ui_folder::serve_if_asked(&mut context);

    tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(launch::launched_again))
        .plugin(tauri_plugin_dialog::init())
        .plugin(windows::size_plugin())
        .plugin(page_watch::plugin())
        .manage(launch::Launch::new())
        .setup(|app| {
            faults::show_in(app.handle());
            shell::set_up(app.handle())?;
            windows::restore_size(app.handle());
            Ok(())
        })
        .on_menu_event(menus::chosen)
        .on_window_event(launch::window_event)
        .invoke_handler(commands::handler())
        .build(context)?
        .run(launch::app_event);
    Ok(())
}
