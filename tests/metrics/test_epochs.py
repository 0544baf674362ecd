"""An epochs reducer is the mean, or is refused."""

import pytest
from inspect_ai import Epochs
from inspect_ai.dataset import Sample
from running import metrics

from sara_abstain.errors import UserError
from sara_abstain.scorers import abstention
from sara_abstain.scorers.epochs import AveragedTask


@pytest.fixture
def task():
    return AveragedTask([Sample("A question.")], scorer=abstention())


@pytest.mark.parametrize("reducer", ["max", "mode", "at_least_2", ["mean", "median"]])
def test_another_reducer_is_refused_before_any_call(run, server, task, reducer):
    with pytest.raises(UserError, match="Leave out --epochs-reducer"):
        run(task, epochs=Epochs(2, reducer))
    assert not server.requests


@pytest.mark.parametrize("reducer", [None, "mean", []])
def test_the_mean_is_over_every_epoch(run, server, task, reducer):
    server.script = lambda request: '{"tax": null}' if request is server.requests[0] else '{"tax": 7}'
    assert metrics(run(task, epochs=Epochs(2, reducer)), "abstention")["abstained"] == 1 / 2
