"""Which of the computer's addresses goes into the codes. The adapters are made up."""

import ifaddr
import pytest

from sheetapp.web.addresses import Names, own_addresses

# An adapter's name, its address, and on Windows the name of its connection.
REAL = [
    ("wlp3s0", "10.0.0.23/24", ""),
    ("wlan0", "172.20.10.2/28", ""),
    ("en0", "172.16.4.9/16", ""),
    ("enp0s31f6", "10.1.1.1/8", ""),
    ("eth0", "198.51.100.7/24", ""),
    ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23/24", "WLAN"),
    ("Realtek PCIe GbE Family Controller", "10.0.0.24/24", "Ethernet"),
]
UNREACHABLE = [
    *((name, "192.168.7.2/24", "") for name in ("tun0", "utun4", "wg0", "ppp0", "tailscale0")),
    *((name, "192.168.7.2/24", "") for name in ("docker0", "br-3f2a9c", "virbr0", "bridge100")),
    ("work", "192.168.7.2/32", ""),
    ("work", "192.168.7.2/24", ""),
    ("TAP-Windows Adapter V9", "192.168.7.2/24", "Ethernet 2"),
    ("WireGuard Tunnel", "192.168.7.2/24", "wlan-at-work"),
    ("Hyper-V Virtual Ethernet Adapter", "192.168.7.2/20", "vEthernet (WSL)"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2/24", "Ethernet 3"),
    ("PANGP Virtual Ethernet Adapter", "192.168.7.2/24", "Ethernet 4"),
    ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24", "LAN-Verbindung* 2"),
]


@pytest.fixture
def ranked(monkeypatch):
    def rank(*listed):
        adapters = []
        for name, network, connection in listed:
            address, prefix = network.split("/")
            own = ifaddr.IP(address, int(prefix), connection or name)
            adapters.append(ifaddr.Adapter(name, name, [own]))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        return [*own_addresses().values()]

    return rank


@pytest.mark.parametrize("real", REAL, ids=lambda each: each[0])
def test_a_real_network_comes_before_a_vpn_or_a_virtual_machines(ranked, real):
    for other in UNREACHABLE:
        assert ranked(other, real) == [real[0], other[0]]


def test_wi_fi_comes_before_a_cable(ranked):
    assert ranked(("eth0", "192.168.1.5/24", ""), REAL[0]) == ["wlp3s0", "eth0"]


def test_digits_settle_a_tie_and_what_no_phone_can_reach_is_left_out(ranked):
    listed = ["127.0.0.1", "169.254.3.3", "172.20.0.1", "192.168.56.1", "10.8.0.6", "192.168.1.23"]
    found = ranked(*((each, f"{each}/24", "") for each in listed))
    assert found == ["192.168.1.23", "10.8.0.6", "192.168.56.1", "172.20.0.1"]


def test_the_local_name_is_offered_only_where_phones_connect_directly(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Annas-MacBook.local")
    assert Names("192.0.2.7", 8417).local_origin == "http://annas-macbook.local:8417"
    assert Names("127.0.0.1", 8417).local_origin == ""
    assert Names("192.0.2.7", 8417, "https://table.example.org").local_origin == ""
