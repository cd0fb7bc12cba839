//! The switch that serves the tournament to phones. It is off at every launch, and whenever
//! another tournament is opened.

use std::net::Ipv4Addr;
use std::sync::Mutex;

use app::{Failure, Session};
use hall::Hall;
use tauri::Manager;

use crate::awake::Awake;
use crate::protocol::{NetworkChoice, PhonesState, Serving, Signal};
use crate::shell::{Shell, lock};
use crate::windows::signal;

#[derive(Default)]
pub(crate) struct Phones(Mutex<Option<(Hall, Awake)>>);

impl Shell {
    fn hall(&self) -> &Mutex<Option<(Hall, Awake)>> {
        &self.app.state::<Phones>().inner().0
    }

    /// What the QR codes on result slips lead to, while phones can report.
    pub(crate) fn report_address(&self) -> Option<String> {
        lock(self.hall())
            .as_ref()
            .map(|(hall, _)| hall::slip_prefix(hall.address(), hall.room_code()))
    }

    /// Stops the serving, unless `next` is the file that is served, as after a restore.
    pub(crate) fn stop_phones_before(&self, next: Option<&Session>) {
        let open = self.shared.with(|session| Ok(session.path().to_owned()));
        let stays = |hall: &Hall| {
            next.is_some_and(|next| {
                next.room_code() == hall.room_code()
                    && open.as_ref().ok().is_none_or(|open| open == next.path())
            })
        };
        if lock(self.hall()).take_if(|(hall, _)| !stays(hall)).is_some() {
            signal(&self.app, Signal::Hall(()));
        }
    }
}

pub(crate) fn phones_state(shell: &Shell) -> Result<PhonesState, Failure> {
    let networks = hall::networks().into_iter().map(|network| NetworkChoice {
        loopback: network.address.is_loopback(),
        name: network.name,
        address: network.address,
    });
    let serving = lock(shell.hall()).as_ref().map(|(hall, _)| Serving {
        address: hall.address().ip(),
        port: hall.address().port(),
        room_code: hall.room_code().to_owned(),
        url: hall.url(),
        qr_code: hall.qr_code(),
        phones: hall.phones(),
        reached: hall.reached(),
    });
    Ok(PhonesState { networks: networks.collect(), default_port: hall::DEFAULT_PORT, serving })
}

pub(crate) fn serve_phones(shell: &Shell, address: Ipv4Addr, port: u16) -> Result<(), Failure> {
    let (mut hall, language) = (lock(shell.hall()), shell.language());
    // One that is running may hold the very port.
    *hall = None;
    let started = Hall::start(shell.shared.clone(), (address, port).into(), language);
    signal(&shell.app, Signal::Hall(()));
    *hall = Some((started.map_err(|error| error.failure(language))?, Awake::system()));
    Ok(())
}

pub(crate) fn stop_phones(shell: &Shell) -> Result<(), Failure> {
    *lock(shell.hall()) = None;
    signal(&shell.app, Signal::Hall(()));
    Ok(())
}
