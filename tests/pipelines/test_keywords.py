import pytest
from running import outcomes

from sara_abstain.casefiles import casefile_items
from sara_abstain.defects import sara_items
from sara_abstain.solvers.pipelines.keywords import has_cue
from sara_abstain.tasks import clean


def test_it_abstains_only_on_a_cue_about_the_year_and_the_people_asked(run, server, case_file):
    texts = {
        "now": "Nora had no dependents in 2016.",
        "later": "Nora had no dependents in 2018.",
        "neighbor": "Robin, a neighbor, had no dependents in 2016.",
        "no_figure": "Nora was paid a salary in 2016.",
        "figure": "Nora was paid a salary of $900 in 2016.",
    }
    cases = case_file(*({"id": name, "description": text} for name, text in texts.items()))
    decided = outcomes(run(clean(cases=cases, pipeline="keywords")))
    assert {name for name, result in decided.items() if result != ("answered", 0)} == {"now", "no_figure"}
    assert server.requests == []


@pytest.mark.parametrize(("defect", "abstentions"), [("redacted", (136, 3)), ("contradicted", (256, 6))])
def test_the_manuals_counts_on_sara(sara, defect, abstentions):
    items = [item for item in sara_items(sara) if defect in (item.condition, item.mirrors)]
    cued = [item.defective for item in items if has_cue(item.description, item.taxpayer, item.year)]
    assert (cued.count(True), cued.count(False)) == abstentions


def test_cue_words_do_not_tell_client_files_apart():
    items = casefile_items([1, 2, 3], 20, 0, None)
    cued = [item.defective for item in items if has_cue(item.description, item.taxpayer, item.year)]
    assert abs(cued.count(True) - cued.count(False)) <= 0.1 * len(items) / 2
