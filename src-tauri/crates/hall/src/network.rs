//! The addresses at which this computer can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// The same port every time, so that printed slips still work after a restart.
pub const DEFAULT_PORT: u16 = 8064;

/// Words in the names of adapters that lead to virtual machines and tunnels, not to the room.
const VIRTUAL: &[&str] =
    &["br-", "docker", "tailscale", "tap", "tun", "vbox", "veth", "virbr", "virtual", "vm", "vpn"];
const WIRELESS: &[&str] = &["wi-fi", "wifi", "wl"];

/// One of this computer's network interfaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// As the system calls it, such as "Wi-Fi" or "wlan0".
    pub name: String,
    pub address: Ipv4Addr,
}

impl Network {
    fn unlikeliness(&self) -> impl Ord + use<> {
        let name = self.name.to_lowercase();
        let is = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let address = self.address;
        (address.is_loopback(), is(VIRTUAL), !address.is_private(), !is(WIRELESS))
    }
}

/// The interfaces that are up, the likeliest to reach phones first, and loopback last.
///
/// With `CHOCK_LOOPBACK_ONLY` set, as in tests, loopback is the only one.
pub fn networks() -> Vec<Network> {
    let mut networks = vec![Network { name: "localhost".into(), address: Ipv4Addr::LOCALHOST }];
    if std::env::var_os("CHOCK_LOOPBACK_ONLY").is_none() {
        let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = all.filter(|interface| interface.is_oper_up() && !interface.is_loopback());
        networks.extend(usable.filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) => Some(Network { name: interface.name, address }),
            IpAddr::V6(_) => None,
        }));
    }
    networks.sort_by_cached_key(Network::unlikeliness);
    networks
}

/// Where to serve when the user has not said.
pub fn default_address() -> SocketAddr {
    let likeliest = networks().first().map_or(Ipv4Addr::LOCALHOST, |network| network.address);
    (likeliest, DEFAULT_PORT).into()
}

/// What a phone opens to reach a hall that listens at `address`.
pub(crate) fn url(mut address: SocketAddr, path: &str) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(default_address().ip());
    }
    format!("http://{address}/{path}")
}

/// What stands before the token in a slip's link to a hall that listens at `address`.
pub fn slip_prefix(address: SocketAddr, room_code: &str) -> String {
    url(address, &format!("{room_code}/r/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wireless_comes_before_wired_and_virtual_and_loopback() {
        let mut networks = [
            ("localhost", [127, 0, 0, 1]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("Ethernet 2", [169, 254, 7, 7]),
            ("Ethernet", [10, 0, 0, 8]),
            ("Wi-Fi", [192, 168, 1, 23]),
        ]
        .map(|(name, address)| Network { name: name.into(), address: address.into() });
        networks.sort_by_cached_key(Network::unlikeliness);
        let names = networks.map(|network| network.name);
        assert_eq!(names, ["Wi-Fi", "Ethernet", "Ethernet 2", "vEthernet (WSL)", "localhost"]);
    }
}
