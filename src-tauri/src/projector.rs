//! The projector's window, and what the arbiter has chosen for it to show.

use std::sync::Mutex;

use app::Failure;
use language::say;
use tauri::{AppHandle, Manager, Monitor, WebviewUrl, WebviewWindowBuilder, WindowEvent};

use crate::MAIN_WINDOW;
use crate::desk::{Desk, lock, signal, work};
use crate::protocol::{Display, Projection, ProjectorState, Signal};

const WINDOW: &str = "projector";

#[derive(Default)]
pub(crate) struct Projector(Mutex<Projection>);

impl Desk {
    fn projection(&self) -> &Mutex<Projection> {
        &self.app.state::<Projector>().inner().0
    }

    fn monitors(&self) -> Vec<Monitor> {
        let desk = self.app.get_webview_window(MAIN_WINDOW);
        desk.and_then(|desk| desk.available_monitors().ok()).unwrap_or_default()
    }

    fn stands_on(&self, monitor: &Monitor) -> bool {
        let desk = self.app.get_webview_window(MAIN_WINDOW);
        let own = desk.and_then(|desk| desk.current_monitor().ok()?);
        own.is_some_and(|own| own.position() == monitor.position())
    }

    fn displays(&self) -> Vec<Display> {
        let display = |monitor: &Monitor| Display {
            width: monitor.size().width,
            height: monitor.size().height,
            has_desk: self.stands_on(monitor),
        };
        self.monitors().iter().map(display).collect()
    }

    /// Fills the monitor, or with none, opens an ordinary window.
    fn open_projector(&self, monitor: Option<&Monitor>) -> tauri::Result<()> {
        if self.app.get_webview_window(WINDOW).is_some() {
            return Ok(());
        }
        let window = WebviewWindowBuilder::new(&self.app, WINDOW, WebviewUrl::default())
            .title(say!(self.language(), "hall-projector-window"))
            .inner_size(960.0, 540.0)
            .min_inner_size(480.0, 270.0)
            // The arbiter's next keys belong to the desk. Where that is covered, they are Esc.
            .focused(monitor.is_some_and(|monitor| self.stands_on(monitor)))
            .build()?;
        let app = self.app.clone();
        window.on_window_event(move |event| {
            if matches!(event, WindowEvent::Destroyed) {
                signal(&app, Signal::Hall(()));
            }
        });
        if let Some(monitor) = monitor {
            // A window goes full screen on the display that it stands on.
            window.set_position(*monitor.position())?;
            window.set_size(*monitor.size())?;
            window.set_fullscreen(true)?;
        }
        Ok(())
    }

    fn after_window_change(&self, change: tauri::Result<()>) -> Result<(), Failure> {
        signal(&self.app, Signal::Hall(()));
        change.map_err(|error| {
            let message = say!(self.language(), "hall-no-projector", cause = error.to_string());
            Failure::new("no-projector", message)
        })
    }
}

#[tauri::command]
pub(crate) async fn projector_state(app: AppHandle) -> Result<ProjectorState, Failure> {
    work(app, |desk| {
        let (displays, open) = (desk.displays(), desk.app.get_webview_window(WINDOW).is_some());
        Ok(ProjectorState { displays, open, projection: lock(desk.projection()).clone() })
    })
    .await
}

/// `display` is an index into [`ProjectorState::displays`]. One that has been unplugged since
/// gives an ordinary window, as does `None`.
#[tauri::command]
pub(crate) async fn open_projector(app: AppHandle, display: Option<usize>) -> Result<(), Failure> {
    work(app, move |desk| {
        let monitors = desk.monitors();
        desk.after_window_change(desk.open_projector(display.and_then(|nth| monitors.get(nth))))
    })
    .await
}

#[tauri::command]
pub(crate) async fn close_projector(app: AppHandle) -> Result<(), Failure> {
    work(app, |desk| {
        let window = desk.app.get_webview_window(WINDOW);
        desk.after_window_change(window.map_or(Ok(()), |window| window.destroy()))
    })
    .await
}

#[tauri::command]
pub(crate) async fn set_projection(app: AppHandle, projection: Projection) -> Result<(), Failure> {
    work(app, |desk| {
        *lock(desk.projection()) = projection;
        signal(&desk.app, Signal::Hall(()));
        Ok(())
    })
    .await
}
