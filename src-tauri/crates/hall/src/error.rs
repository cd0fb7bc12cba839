//! Why the hall could not be served.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};

use app::Failure;
use language::Language;
use serde::Serialize;

/// The catalogues word each of these as `hall-CODE`, with the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum Error {
    PortInUse { port: u16 },
    PortForbidden { port: u16 },
    NoSuchAddress { address: IpAddr },
    CannotServe { cause: String },
}

impl Error {
    pub(crate) fn at(address: SocketAddr, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::AddrInUse => Self::PortInUse { port: address.port() },
            ErrorKind::PermissionDenied => Self::PortForbidden { port: address.port() },
            ErrorKind::AddrNotAvailable => Self::NoSuchAddress { address: address.ip() },
            _ => Self::CannotServe { cause: error.to_string() },
        }
    }

    pub fn failure(&self, language: Language) -> Failure {
        let value = serde_json::to_value(self).unwrap_or_default();
        Failure::new(value["code"].as_str().unwrap_or_default(), language.describe("hall", &value))
    }
}
