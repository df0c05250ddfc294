import pytest

from tests.storage.samples import open_store


@pytest.fixture
def folder(tmp_path):
    """S3, and the characters that mean something in a URI."""
    return tmp_path / "José Muñoz" / "100% #1"


@pytest.fixture
def store(folder):
    return open_store(folder)


@pytest.fixture
def elsewhere(tmp_path):
    """Another computer."""
    return open_store(tmp_path / "elsewhere")
