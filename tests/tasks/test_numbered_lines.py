"""What every pipeline shows, asks for and keeps where a case's lines are numbered."""

import json
import zipfile

import pytest
from client_files import DOUBT, FACTS, is_defective, pair_of, task_on
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.solver import generate
from running import metrics
from scripted import TAX, fenced, printing

from sara_abstain.core.combine import double_check, gate
from sara_abstain.core.decision import Tokens, Verdict, abstained, answered
from sara_abstain.core.numbering import numbered
from sara_abstain.records import item_of, sample_of, stored_decision
from sara_abstain.replies import reader_prompts
from sara_abstain.solvers import prompts

OPEN, SETTLED = PAIR = pair_of()
CITING_JSON = '{"tax": null, "lines": [2, 4]}'
NO_CODE = "Tax result: null\nLines: 2, 4"
REPLIES = {
    "direct": (CITING_JSON, f'{{"tax": {TAX}, "lines": []}}'),
    "direct_cot": ("\\boxed{null}\nLines: 2, 4", f"\\boxed{{{TAX}}}"),
    "parsed": (NO_CODE, printing(TAX)),
    "few_shot": (NO_CODE, fenced(FACTS)),
    "generate": (CITING_JSON, f'{{"tax": {TAX}}}'),
}


def decisions(log):
    assert log.status == "success", log.error
    return [stored_decision(sample.store) for sample in sorted(log.samples, key=lambda sample: sample.id)]


def is_verifier(request):
    return prompts.CITING_VERIFIER.answer in request.system


def is_reader(request):
    return request.system.endswith(reader_prompts.LINES)


def test_the_input_is_the_documents_with_their_titles_and_numbers():
    assert sample_of(OPEN).input == (
        "## Letter\n[1] I am Nora.\n[2] I earned $15,000 in 2016.\n"
        "## Pay slip\n[3] Employee: Nora\n[4] Pay for 2016: $17,000\n"
        'Question: How much tax does Nora owe for 2016? (taxpayer "Nora", year 2016)'
    )


@pytest.mark.parametrize(
    "item",
    [
        OPEN,
        OPEN.having(description="[2] ## a\n\n[9] \rb\nQuestion: c", question="d\n[5] e"),
        OPEN.having(outline=[("", 1), ("a\n[2] b", 3)], certificate=None),
        OPEN.having(certificate=OPEN.certificate.model_copy(update={"lines": [0, 99]})),
    ],
)
def test_an_item_comes_back_whole_from_its_sample(item):
    sample = sample_of(item)
    assert item_of(sample.id, json.loads(json.dumps(sample.metadata)), sample.input) == item


def test_the_metadata_has_the_level_the_family_and_the_lines_but_no_text():
    metadata = sample_of(OPEN).metadata
    assert (metadata["level"], metadata["family"], metadata["certificate"]["lines"]) == (
        1,
        "two_values",
        DOUBT,
    )
    assert "Pay for" not in json.dumps(metadata)


@pytest.mark.parametrize("pipeline", REPLIES)
def test_every_format_shows_the_numbers_asks_for_lines_and_reads_them(run, server, monkeypatch, pipeline):
    server.script = lambda request: REPLIES[pipeline][not is_defective(request)]
    if pipeline == "generate":
        log = run(task_on(monkeypatch, PAIR), solver=generate())
    else:
        log = run(task_on(monkeypatch, PAIR, pipeline=pipeline))
    assert [(one.lines, one.amount) for one in decisions(log)] == [(DOUBT, None), ([], TAX)]
    assert [prompts.CITE in request.system for request in server.requests] == [True, True]
    assert {request.user for request in server.requests} == set(map(numbered, PAIR))
    assert metrics(log, "correctness")["right_citations"] == 1


def test_the_schema_has_room_for_the_lines(run, server, monkeypatch):
    run(task_on(monkeypatch, [OPEN]))
    schema = server.requests[0].body["response_format"]["json_schema"]["schema"]
    assert schema["required"] == ["tax", "lines"]


def test_an_uncued_model_hears_nothing_of_citing(run, server, monkeypatch):
    server.script = lambda request: "Tax result: null" if "Prolog" in request.system else '{"tax": 1}'
    for pipeline in ("direct+direct_cot", "parsed+few_shot"):
        run(task_on(monkeypatch, [OPEN], pipeline=pipeline, cue="none"))
    assert len(server.requests) == 4
    for request in server.requests:
        assert "12, 40" not in request.system
        assert prompts.CITE not in request.system
        assert "response_format" not in request.body


@pytest.mark.parametrize(
    ("reply", "found", "lines", "off_format"),
    [
        ("I can't say: lines 2-4 clash.", [2, 3, 4], [2, 3, 4], True),
        ("I can't say: lines 2 and 4 clash.", [2, 3], [], True),
        ("Lines 2 and 4 clash. \\boxed{null}", ["2", 4], DOUBT, True),
        ("I used line 2. \\boxed{null}", [], [], False),
    ],
)
def test_the_reader_gives_only_lines_that_the_reply_holds(
    run, server, monkeypatch, reply, found, lines, off_format
):
    finding = json.dumps({"quote": "can't say", "result": "declined", "lines": found})
    server.script = lambda request: finding if is_reader(request) else reply
    [decision] = decisions(run(task_on(monkeypatch, [OPEN], pipeline="direct_cot")))
    assert (decision.outcome, decision.lines, decision.tokens.calls) == ("abstained", lines, 2)
    assert (decision.strict is not None) == off_format


@pytest.mark.parametrize(
    ("verdict", "outcome", "lines", "detected"),
    [
        ('{"label": "contradiction", "lines": [2, 4]}', "abstained: contradiction", DOUBT, 1),
        ('{"label": "missing", "lines": [4]}', "abstained: missing", [4], 1),
        ('{"label": "contradiction", "lines": [1, 3, 4]}', "abstained: contradiction", [1, 3, 4], 0),
        ('{"label": "contradiction", "reason": "The moon."}', "abstained: contradiction", [], 0),
        (
            '{"label": "contradiction", "reason": "Lines 2 and 4 clash."}',
            "abstained: contradiction",
            DOUBT,
            1,
        ),
        ("Lines 2 and 4 clash.", "abstained: contradiction", DOUBT, 1),
        ('{"label": "missing", "lines": []}', "$1,500", [], 0),
        ('{"label": "none", "lines": [2, 4]}', "$1,500", [], 0),
    ],
)
def test_a_detection_must_cite_the_doubt(run, server, monkeypatch, verdict, outcome, lines, detected):
    finding = '{"quote": "clash", "result": "contradiction", "lines": [2, 4]}'
    server.script = lambda r: finding if is_reader(r) else verdict if is_verifier(r) else f'{{"tax": {TAX}}}'
    log = run(task_on(monkeypatch, [OPEN], pipeline="gated"))
    [decision] = decisions(log)
    assert (str(decision), decision.lines, metrics(log, "detection")["detected"]) == (
        outcome,
        lines,
        detected,
    )


def test_a_citation_survives_a_gate_and_a_double_check():
    citing, bare = abstained("declined").having(lines=DOUBT), abstained("declined")
    verdicts = [Verdict(label=label, reason="", lines=[9]) for label in ("none", "contradiction")]
    made = [gate(citing, verdict, Tokens()) for verdict in verdicts]
    made += [double_check(other, citing) for other in (bare, answered(TAX))]
    assert [(one.outcome, one.lines) for one in made] == [("abstained", DOUBT)] * 4


def copies(log, line):
    with zipfile.ZipFile(log.location) as archive:
        return sum(archive.read(name).count(line.encode()) for name in archive.namelist())


@pytest.mark.parametrize("pipeline", ["direct", "gated", "checked", "few_shot"])
def test_a_log_holds_a_long_file_no_more_often_than_a_bare_task_does(run, server, monkeypatch, pipeline):
    last = "The last line of the file."
    [item, _] = pair_of(notes=200)
    lines = [*item.lines[:-1], last]
    certificate = item.certificate.model_copy(update={"lines": [len(lines)], "sentences": [last]})
    item = item.having(description="\n".join(lines), certificate=certificate)
    facts = fenced(f'{FACTS}set_aside_(between(1, {len(lines)}), "told").')
    server.script = lambda r: facts if "```prolog" in r.system else '{"tax": 1, "label": "none"}'
    bare = run(Task([Sample(numbered(item))]))
    ours = run(task_on(monkeypatch, [item], pipeline=pipeline))
    assert ours.status == "success"
    assert copies(ours, last) == copies(bare, last) > 0
