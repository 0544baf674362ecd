import os

import pytest
from hypothesis import settings

from sara_abstain.cases.sara import sara_cases

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sara():
    """SARA's 100 cases, as items."""
    if not os.environ.get("SARA_ABSTAIN_DATA"):
        pytest.skip("no copy of SARA: set SARA_ABSTAIN_DATA to its folder or archive")
    return sara_cases()
