//! How pages are drawn on a Linux computer with no graphics card.

use tauri::Wry;
use tauri::plugin::TauriPlugin;

/// WebKit would imitate a card there, which takes a second to start and several times as long for
/// each frame. A web driver is left with the imitation, since its screenshots need it.
pub(crate) fn plain_without_graphics_card() -> TauriPlugin<Wry> {
    let plugin = tauri::plugin::Builder::new("drawing");
    #[cfg(target_os = "linux")]
    let plugin = plugin.on_webview_ready(|webview| {
        use webkit2gtk::{HardwareAccelerationPolicy, SettingsExt, WebViewExt};

        if std::path::Path::new("/dev/dri").exists() {
            return;
        }
        // If this fails, the page is only slower.
        let _ = webview.with_webview(|platform| {
            let page = platform.inner();
            if let Some(settings) = page.settings().filter(|_| !page.is_controlled_by_automation())
            {
                settings.set_hardware_acceleration_policy(HardwareAccelerationPolicy::Never);
            }
        });
    });
    plugin.build()
}
