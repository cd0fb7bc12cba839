//! Takes connections, and bounds the memory and the time that each may use.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use crate::admission::Peer;
use crate::limiter::{Limiter, Permit};
use crate::limits::{POLL_TIMEOUT, REQUEST_TIMEOUT};

/// Ends a connection that never reads its answer. A browser just opens another.
const LIFETIME: Duration = Duration::from_secs(120);
const MAX_HEAD: usize = 16 * 1024;
/// The whole room may connect in the same moment.
const BACKLOG: u32 = 1024;
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\n\
    Retry-After: 5\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // This lets a restart have its port back at once; on Windows it would steal a port in use.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(crate) async fn serve(listener: TcpListener, limiter: Limiter, routes: Router) {
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of files, or the network is down: either may pass.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let address = from.ip().to_canonical();
        let is_this_computer =
            address.is_loopback() || stream.local_addr().is_ok_and(|own| own.ip() == from.ip());
        // The computer's own browser passes no firewall, and so proves nothing.
        if stream.local_addr().is_ok_and(|own| own.ip() != from.ip()) {
            limiter.note_other_device();
        }
        let routes = || routes.clone().layer(Extension(Peer { address, is_this_computer }));
        match limiter.admit(from.ip()) {
            Some(permit) => drop(tokio::spawn(serve_connection(stream, routes(), permit))),
            None => drop(stream.into_std().and_then(|mut stream| stream.write_all(BUSY))),
        }
    }
}

/// A connection that fails concerns only its phone, which will try again.
async fn serve_connection(stream: TcpStream, routes: Router, _permit: Permit) {
    let _ = stream.set_nodelay(true);
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_TIMEOUT)
            .max_buf_size(MAX_HEAD)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
    );
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(POLL_TIMEOUT + REQUEST_TIMEOUT, connection).await;
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_connection_too_many_is_told_so_at_once() {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let _inside = runtime.enter();
        let listener = listen(([127, 0, 0, 1], 0).into()).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(serve(listener, Limiter::with_room_for(2), Router::new()));

        let [_first, _second, mut third] =
            [(); 3].map(|()| std::net::TcpStream::connect(address).unwrap());
        let mut answer = Vec::new();
        third.read_to_end(&mut answer).unwrap();
        assert_eq!(answer, BUSY);
    }
}
