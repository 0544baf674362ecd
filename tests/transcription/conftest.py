import pytest

from sara_abstain.core.item import Item
from sara_abstain.transcription import verify


@pytest.fixture
def verified():
    """Check facts against lines, of which the last is the question unless `question` gives one."""

    def check(lines, facts, question="How much tax does Nora owe for 2016?"):
        outline = [("", len(lines))]
        item = Item(id="a", case="a", description="\n".join(lines), outline=outline, question=question)
        return verify(item, facts)

    return check
