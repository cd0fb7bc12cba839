//! The switch that serves the tournament to phones. It is off at every launch.

use std::net::Ipv4Addr;
use std::sync::Mutex;

use app::Failure;
use hall::Hall;
use tauri::{AppHandle, Manager};

use crate::desk::{Desk, lock, signal, work};
use crate::protocol::{NetworkChoice, PhonesState, Serving, Signal};

#[derive(Default)]
pub(crate) struct Phones(Mutex<Option<Hall>>);

impl Desk {
    fn hall(&self) -> &Mutex<Option<Hall>> {
        &self.app.state::<Phones>().inner().0
    }

    /// What the QR codes on result slips lead to, while phones can report.
    pub(crate) fn report_address(&self) -> Option<String> {
        lock(self.hall()).as_ref().map(|hall| hall::slip_prefix(hall.address()))
    }
}

#[tauri::command]
pub(crate) async fn phones_state(app: AppHandle) -> Result<PhonesState, Failure> {
    work(app, |desk| {
        let networks = hall::networks().into_iter().map(|network| NetworkChoice {
            loopback: network.address.is_loopback(),
            name: network.name,
            address: network.address,
        });
        let serving = lock(desk.hall()).as_ref().map(|hall| Serving {
            address: hall.address().ip(),
            port: hall.address().port(),
            url: hall.url(),
            qr_code: hall.qr_code(),
            phones: hall.phones(),
        });
        Ok(PhonesState { networks: networks.collect(), default_port: hall::DEFAULT_PORT, serving })
    })
    .await
}

#[tauri::command]
pub(crate) async fn serve_phones(
    app: AppHandle,
    address: Ipv4Addr,
    port: u16,
) -> Result<(), Failure> {
    work(app, move |desk| {
        let (mut hall, language) = (lock(desk.hall()), desk.language());
        // One that is running may hold the very port.
        *hall = None;
        let started = Hall::start(desk.shared.clone(), (address, port).into(), language);
        signal(&desk.app, Signal::Hall(()));
        *hall = Some(started.map_err(|error| error.failure(language))?);
        Ok(())
    })
    .await
}

#[tauri::command]
pub(crate) async fn stop_phones(app: AppHandle) -> Result<(), Failure> {
    work(app, |desk| {
        *lock(desk.hall()) = None;
        signal(&desk.app, Signal::Hall(()));
        Ok(())
    })
    .await
}
