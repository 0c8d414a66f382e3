import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def _apart(tmp_path, monkeypatch):
    """Each test has a folder and user settings of its own, and a fault in pnpgen is raised."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNPGEN_SETTINGS", str(tmp_path / "settings"))
    monkeypatch.setenv("PNPGEN_DEBUG", "1")
