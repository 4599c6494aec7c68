"""The way to a table: the host's list, a guest's way back, old cookies, and rematches."""

import re

from tests.tracker.clients import AS_HOST, KEY


def listed(api, query=""):
    return re.findall(
        r'data-delete="(\w+)"', api.client.get(f"/tables?{query}", headers=AS_HOST).text
    )


def test_every_table_can_be_found_and_deleted(api):
    oldest = api.table("religion-rally", ["Zoë", "Bo"]).code
    codes = [oldest, *(api.table("any").code for _ in range(64))]
    assert [code for page in (1, 2, 3) for code in listed(api, f"page={page}")] == codes[::-1]
    for typed in ("ZOË", "rally bo", f"{oldest[:5]}-{oldest[5:]}".lower()):
        assert listed(api, f"find={typed}") == [oldest]
    assert listed(api, "find=nobody") == []
    assert listed(api, "page=99") == listed(api, "page=3")
    assert api.client.get("/tables").status_code == 401
    assert api.client.delete(f"/api/plays/{oldest}").status_code == 401
    assert api.client.delete(f"/api/plays/{oldest}", headers=AS_HOST).status_code == 200
    assert listed(api, "find=zoë") == []


def test_a_code_leads_only_to_its_own_rematch_and_only_while_that_goes_on(api):
    first = api.table("any")
    second = api.table("any", ["bo", "Cy"], rematch_of=first.code)
    assert first.state["rematch"] == second.code
    ended = second.send("finish")
    assert first.state["rematch"] is None
    second.undo(ended)
    third = api.table("any", ["Cy", "Di"], rematch_of=second.code)
    assert (first.state["rematch"], second.state["rematch"]) == (None, third.code)
    assert second.code not in api.client.get(f"/t/{first.code}").text


def test_a_rematch_of_other_players_is_not_announced(api):
    first = api.table("any")
    api.table("any", ["Cy", "Di"], rematch_of=first.code)
    assert first.state["rematch"] is None


def test_an_old_cookie_is_no_guessing_but_thirty_different_ones_are(api):
    table, guest = api.table("any"), {"environ_base": {"REMOTE_ADDR": "127.0.0.7"}}
    api.client.set_cookie("punchboard_key_80", "last-weeks-key")
    api.client.set_cookie("punchboard_tables_80", "AAAAAAAAAA-BBBBBBBBBB")
    assert {api.client.get("/", **guest).status_code for _ in range(40)} == {200}
    assert api.client.get(f"/t/{table.code}", **guest).status_code == 200
    for number in range(30):
        api.client.set_cookie("punchboard_key_80", f"guess-{number}")
        answer = api.client.get("/api/tables", **guest)
    assert answer.status_code == 429
    api.client.set_cookie("punchboard_key_80", KEY)
    assert api.client.get("/api/tables", **guest).status_code == 429


def test_codes_cannot_be_guessed_through_the_cookie(api):
    table, guest = api.table("any"), {"environ_base": {"REMOTE_ADDR": "127.0.0.7"}}
    for code in (*(f"{number:010}" for number in range(30)), table.code):
        api.client.set_cookie("punchboard_tables_80", code)
        assert "Back to" not in api.client.get("/", **guest).text


def test_a_phone_that_keeps_asking_for_its_deleted_table_is_not_locked_out(api):
    gone, other = api.table("any"), api.table("any")
    guest = {"environ_base": {"REMOTE_ADDR": "127.0.0.7"}}
    api.client.get(gone.path, **guest)
    api.client.delete(gone.path, headers=AS_HOST)
    assert {api.client.get(gone.path, **guest).status_code for _ in range(40)} == {404}
    assert api.client.get(other.path, **guest).status_code == 200


def test_a_guest_is_offered_the_tables_that_they_were_at_and_no_other(api):
    over, deleted, _, last = tables = [api.table("any") for _ in range(4)]
    for table in (over, deleted, last):
        api.client.get(f"/t/{table.code.lower()}")
    over.send("finish")
    api.client.delete(deleted.path, headers=AS_HOST)
    page = api.client.get("/").text
    assert [table for table in tables if table.code in page] == [last]
