"""`punchboard serve`: what it prints, which address it picks, and when it will not start."""

import os
import re
import socket

import pytest
import segno

from punchboard_tracker.commands.serve import _announce
from punchboard_tracker.network import Address, ranked
from tests.support.printed import built, run
from tests.support.serving import Tracker, next_state

WIFI, DOCKER = Address("192.168.1.20", "wlan0"), Address("172.17.0.1", "docker0", 16)


def failing(tmp_path, *arguments):
    """For a start that fails, and so returns."""
    return run("serve", "--host", "127.0.0.1", "--db", tmp_path / "plays.sqlite3", *arguments)


def test_it_prints_the_link_its_qr_code_and_where_plays_are_kept(tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        rows = [line[2:] for line in tracker.printed.splitlines() if "█" in line]
    # Each character is two modules high, and what is drawn is light.
    dark = [[int(sign not in lit) for sign in row[2:-2]] for row in rows for lit in ("▀█", "▄█")]
    wanted = list(map(list, segno.make(tracker.link, error="L", micro=False).matrix))
    assert dark[2 : 2 + len(wanted)] == wanted
    assert f"Plays are kept in {tracker.db}." in tracker.printed
    assert "phones cannot join. Leave out --host." in tracker.printed


def test_it_leads_with_the_wifi_lists_the_rest_and_says_what_to_try(tmp_path, capsys):
    _announce("0.0.0.0", ranked([DOCKER, WIFI]), 8765, "k", tmp_path)
    said = capsys.readouterr().out
    assert re.findall(r"http://\S+", said) == [
        f"http://{one.ip}:8765/?key=k" for one in (WIFI, DOCKER)
    ]
    assert "(docker0, probably a VPN or a container)" in said
    assert all(words in said for words in ("same Wi-Fi", "firewall", "hotspot"))


def test_with_no_network_it_says_to_join_one(tmp_path, capsys):
    _announce("0.0.0.0", [], 8765, "k", tmp_path)
    assert "Join a Wi-Fi network" in capsys.readouterr().out


@pytest.mark.parametrize(
    "other",
    [
        DOCKER,
        Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Address("192.168.80.1", "Hyper-V Virtual Ethernet Adapter", 20),
        Address("192.168.122.1", "virbr0"),
        Address("192.168.64.1", "bridge100"),
        Address("10.8.0.2", "tun0"),
        Address("10.5.0.2", "utun4"),
        Address("10.2.0.2", "Ethernet 3", 32),
        Address("100.101.5.9", "eth1", 10),
    ],
    ids=lambda address: address.adapter,
)
@pytest.mark.parametrize("name", ["wlp3s0", "en0", "Intel(R) Wi-Fi 6 AX201", "Unheard-of card"])
def test_a_real_adapter_comes_before_a_vpn_or_a_container(other, name):
    real = Address("172.20.10.2", name, 28)
    assert ranked([other, real]) == [real, other]


def test_addresses_that_reach_nobody_are_left_out():
    assert ranked([Address("127.0.0.1", "lo"), Address("169.254.7.7", "eth0"), WIFI]) == [WIFI]


def test_a_table_opened_as_localhost_invites_phones_to_the_wifi_address(serve):
    api = serve(addresses=[WIFI.ip])
    code = api.table("any").code
    page = api.client.get(f"/t/{code}", base_url="http://localhost:8765").text
    assert f"http://{WIFI.ip}:8765/t/{code}" in page


def test_a_port_in_use_gets_a_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = failing(tmp_path, "--port", port)
    assert result.exit_code == 1
    assert f"port {port}" in result.stderr
    assert "choose another --port" in result.stderr


def test_a_fault_in_a_named_games_rules_stops_the_start(tmp_path):
    (tmp_path / "game.yaml").write_text("name: Own\ntracker:\n  scoer: 1")
    result = failing(tmp_path, tmp_path)
    assert result.exit_code == 1
    assert re.search(r'game\.yaml:3: .*Did you mean "score"\?', result.stderr)


def test_a_key_that_would_break_the_link_is_a_wrong_call(tmp_path):
    assert failing(tmp_path, "--key", "a&b").exit_code == 2


def test_each_database_makes_a_key_of_its_own_and_keeps_it(tmp_path):
    with Tracker(tmp_path / "a", key=None) as one, Tracker(tmp_path / "b", key=None) as other:
        link = one.link
        one.kill()
        one.start()
        assert one.link == link
        assert one.key != other.key
        assert len(one.key) >= 22


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
def test_it_stops_cleanly_while_phones_listen_and_leaves_one_file(tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        stream = tracker.listen(tracker.table("any"))
        assert next_state(stream)["seq"] == 0
        tracker.process.terminate()
        said, _ = tracker.process.communicate(timeout=20)
    assert (tracker.process.returncode, said) == (0, "Stopped. Every play is saved.\n")
    assert [file.name for file in tmp_path.iterdir()] == ["plays.sqlite3"]


def test_a_play_records_the_code_that_a_build_prints_and_only_events_change_its_state(tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text("name: Own\ncomponents: {cards: {data: [{name: Archer}]}}")
    with Tracker(tmp_path / "plays.sqlite3", game) as tracker:
        code = tracker.table("own")
        stream = tracker.listen(code)
        before, build = next_state(stream), tracker.build_of(code)
        assert tracker.state(code) == before
        tracker.send(code, "finish")
        assert next_state(stream)["seq"] == 1
        stream.close()
        assert tracker.call("GET", "/api/plays", key=True)[1]["plays"][0]["build"] == build
    assert build == built(game, tmp_path / "out").manifest["build"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit.")
def test_it_has_room_for_more_phones_than_a_mac_starts_it_with(tmp_path):
    few_files = "from resource import *; setrlimit(RLIMIT_NOFILE, (40, 1024))"
    with Tracker(tmp_path / "plays.sqlite3", before=few_files) as tracker:
        code = tracker.table("skye-frontier")
        streams = [tracker.listen(code) for _ in range(50)]
        assert {next_state(stream)["code"] for stream in streams} == {code}
