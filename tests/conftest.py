"""What every test runs under: its own cache, and property tests that never vary."""

import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A run that a shell put in the background would ignore Ctrl+C, and so would its child processes.
signal.signal(signal.SIGINT, signal.default_int_handler)

# These need Firefox and WebKit, so they run only when named, as `.ci/other-browsers` does.
collect_ignore = ["other_browsers"]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUNCHBOARD_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PUNCHBOARD_GAMES", str(tmp_path_factory.mktemp("games")))
        patch.setenv("PUNCHBOARD_RECENT", str(tmp_path_factory.mktemp("data") / "recent.json"))
        yield
