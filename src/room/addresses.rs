//! The computer's addresses, ranked by how likely it is that a classroom reaches them.

use std::net::{IpAddr, Ipv4Addr};

/// What the names of adapters hold, in lower case, on Linux and on Windows.
const VIRTUAL: [&str; 16] = [
    "docker",
    "veth",
    "virbr",
    "br-",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "lxc",
    "lxd",
    "tun",
    "tap",
    "wg",
    "vpn",
    "tailscale",
    "zerotier",
];
const WIRELESS: [&str; 6] = ["wl", "wi-fi", "wifi", "wireless", "sem fio", "drahtlos"];
/// The networks that this computer is given when Windows or NetworkManager makes it a hotspot.
const OWN_HOTSPOTS: [Ipv4Addr; 2] = [Ipv4Addr::new(192, 168, 137, 1), Ipv4Addr::new(10, 42, 0, 1)];
/// VirtualBox's adapter on Windows is named like a real one.
const VIRTUALBOX: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) ip: IpAddr,
    /// As the system names it, such as "Wi-Fi" or "eth0".
    pub(crate) adapter: String,
    pub(crate) link: Link,
}

/// The likeliest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Link {
    /// This computer is the access point.
    Hotspot,
    Wireless,
    Wired,
    /// The adapter got no address from a router.
    Unconfigured,
    /// A VPN, a container or a virtual machine.
    Virtual,
    /// No other device reaches it.
    ThisComputer,
}

/// The likeliest first. Only IPv4, which can be typed from a board.
pub(crate) fn addresses() -> Vec<Address> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = adapters.filter(|it| it.is_oper_up() || it.is_loopback());
    ranked(up.map(|it| (it.ip(), it.name)))
}

fn ranked(adapters: impl IntoIterator<Item = (IpAddr, String)>) -> Vec<Address> {
    let address = |(ip, adapter): (IpAddr, String)| {
        let IpAddr::V4(four) = ip else { return None };
        Some(((link(four, &adapter), !four.is_private()), ip, adapter))
    };
    let mut all: Vec<_> = adapters.into_iter().filter_map(address).collect();
    all.sort();
    all.into_iter().map(|((link, _), ip, adapter)| Address { ip, adapter, link }).collect()
}

fn link(ip: Ipv4Addr, adapter: &str) -> Link {
    let adapter = adapter.to_lowercase();
    let is_named = |names: &[&str]| names.iter().any(|name| adapter.contains(name));
    match ip {
        _ if ip.is_loopback() => Link::ThisComputer,
        _ if OWN_HOTSPOTS.contains(&ip) => Link::Hotspot,
        _ if ip == VIRTUALBOX || is_named(&VIRTUAL) => Link::Virtual,
        _ if ip.is_link_local() => Link::Unconfigured,
        _ if is_named(&WIRELESS) => Link::Wireless,
        _ => Link::Wired,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hotspot_and_the_wifi_come_before_cables_and_virtual_adapters() {
        let best_first = [
            ("192.168.137.1", "Conexão Local* 10"),
            ("192.168.0.17", "WLAN"),
            ("10.1.2.3", "enp3s0"),
            ("203.0.113.4", "Ethernet"),
            ("169.254.9.9", "Wi-Fi 2"),
            ("172.17.0.1", "docker0"),
            ("172.20.0.1", "vEthernet (WSL)"),
            ("192.168.56.1", "Ethernet 2"),
            ("127.0.0.1", "lo"),
        ];
        let found = best_first.iter().rev().chain(&[("fe80::1", "WLAN")]);
        let ranked = ranked(found.map(|(ip, name)| (ip.parse().unwrap(), (*name).to_owned())));
        let names: Vec<_> = ranked.iter().map(|address| address.adapter.as_str()).collect();
        assert_eq!(names, best_first.map(|(_, name)| name));
    }
}
