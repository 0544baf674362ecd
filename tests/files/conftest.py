import pytest

from sara_abstain.cases.files import read_items
from sara_abstain.errors import UserError


@pytest.fixture
def read(tmp_path):
    """The items of a file with this content."""

    def read(content, name="cases.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_items(path)

    return read


@pytest.fixture
def refusal(read):
    """The message with which a file with this content is refused."""

    def refusal(content, name="cases.csv"):
        with pytest.raises(UserError) as caught:
            read(content, name)
        assert name in str(caught.value)
        return str(caught.value)

    return refusal
