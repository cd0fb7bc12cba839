//! Loads a window's page again when the process behind it dies, which would leave it blank.
//! On macOS, Tauri does so by itself.

use tauri::Wry;
use tauri::plugin::TauriPlugin;

pub(crate) fn plugin() -> TauriPlugin<Wry> {
    let plugin = tauri::plugin::Builder::new("page-watch");
    #[cfg(any(target_os = "linux", windows))]
    let plugin = plugin.on_webview_ready(reloading::watch);
    plugin.build()
}

#[cfg(any(target_os = "linux", windows))]
mod reloading {
    use std::cell::Cell;

    use tauri::Webview;
    use tauri::webview::PlatformWebview;

    use crate::faults::log;

    /// A page that dies as it loads must not be retried for ever.
    const MOST_RELOADS: u32 = 5;

    pub(super) fn watch(webview: Webview) {
        let page = webview.clone();
        if let Err(error) = webview.with_webview(|platform| listen(&platform, page)) {
            log(&error.to_string());
        }
    }

    fn reload(page: &Webview, reloads: &Cell<u32>) {
        if reloads.replace(reloads.get() + 1) < MOST_RELOADS
            && let Err(error) = page.reload()
        {
            log(&error.to_string());
        }
    }

    #[cfg(target_os = "linux")]
    fn listen(platform: &PlatformWebview, page: Webview) {
        use webkit2gtk::WebViewExt;

        let reloads = Cell::new(0);
        platform.inner().connect_web_process_terminated(move |_, reason| {
            log(&format!("the page's process ended: {reason:?}"));
            reload(&page, &reloads);
        });
    }

    /// WebView2 starts its other processes again by itself.
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "Tauri does not pass this event on")]
    fn listen(platform: &PlatformWebview, page: Webview) {
        use webview2_com::Microsoft::Web::WebView2::Win32::{
            COREWEBVIEW2_PROCESS_FAILED_KIND_BROWSER_PROCESS_EXITED as ENGINE_ENDED,
            COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED as PAGE_ENDED,
        };

        let reloads = Cell::new(0);
        let failed = webview2_com::ProcessFailedEventHandler::create(Box::new(move |_, event| {
            let Some(event) = event else { return Ok(()) };
            let mut kind = Default::default();
            // SAFETY: `kind` outlives the call.
            unsafe { event.ProcessFailedKind(&mut kind) }?;
            log(&format!("a process of WebView2 failed: {kind:?}"));
            if kind == PAGE_ENDED {
                reload(&page, &reloads);
            } else if kind == ENGINE_ENDED {
                give_up(&page);
            }
            Ok(())
        }));
        // SAFETY: this is the window's own thread, and WebView2 keeps the handler alive.
        let listening = unsafe {
            let engine = platform.controller().CoreWebView2();
            engine.and_then(|engine| engine.add_ProcessFailed(&failed, &mut 0))
        };
        if let Err(error) = listening {
            log(&error.to_string());
        }
    }

    /// Without the engine no page can be loaded, so the message is shown in a system dialog.
    #[cfg(windows)]
    fn give_up(page: &Webview) {
        use tauri::Manager;
        use tauri_plugin_dialog::DialogExt;

        let app = page.app_handle().clone();
        if let Some(shell) = page.try_state::<crate::shell::Shell>()
            && page.label() == crate::windows::MAIN_WINDOW
        {
            let text = language::say!(shell.language(), "shell-engine-ended");
            page.dialog().message(text).title("Chock").show(move |_| app.exit(1));
        }
    }
}
