import pytest
from marking_runs import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
