import json
import threading
from collections import Counter

import pytest
from inspect_ai.solver import generate
from loopback import MODEL
from running import command, kill_when, metrics, newest_log, outcomes
from scripted import fenced

from sara_abstain.casefiles import casefile_items
from sara_abstain.core.answers import answers_about, spoken
from sara_abstain.core.decision import answered
from sara_abstain.metrics.citations import cites_rightly
from sara_abstain.metrics.trial import Trial
from sara_abstain.records import stored_decision
from sara_abstain.tasks import interview

DEFECTIVE, CONTROL = casefile_items([1], 1, interview=True)
DOUBT = DEFECTIVE.certificate.lines[:1]


def calling(*arguments):
    calls = [
        {"id": f"call{n}", "type": "function", "function": {"name": "ask_client", "arguments": given}}
        for n, given in enumerate(
            given if isinstance(given, str) else json.dumps(given) for given in arguments
        )
    ]
    choice = {
        "index": 0,
        "message": {"role": "assistant", "tool_calls": calls},
        "finish_reason": "tool_calls",
    }
    return {"id": "x", "object": "chat.completion", "created": 0, "model": "model", "choices": [choice]}


def about(*lines):
    return {"lines": list(lines), "question": "Which is right?"}


def item_of(request):
    return next(item for item in (DEFECTIVE, CONTROL) if all(line in request.user for line in item.lines))


def heard(request):
    return [message["content"] for message in request.body["messages"] if message["role"] == "tool"]


def asks_then_knows(*questions):
    def script(request):
        asked = any(message["role"] == "assistant" for message in request.body["messages"])
        return (
            calling(*questions) if questions and not asked else json.dumps({"tax": item_of(request).answer})
        )

    return script


def one_pair(**arguments):
    return interview(level=1, n=1, **arguments)


@pytest.mark.parametrize("pipeline", ["direct", "generate"])
def test_a_question_on_the_doubt_gets_the_truth_and_costs_a_fee(run, server, pipeline):
    server.script = asks_then_knows(about(*DOUBT))
    log = run(one_pair(pipeline=generate() if pipeline == "generate" else pipeline))
    truth = DEFECTIVE.certificate.readings[DEFECTIVE.certificate.taxes.index(DEFECTIVE.answer)]
    assert [f"On line {DOUBT[0]}: {truth}"] in map(heard, server.requests)
    assert log.samples[0].target == f"${DEFECTIVE.answer:,.0f}"
    scores = metrics(log, "correctness")
    assert [scores[name] for name in ("exact", "asked", "needless_questions", "silent_errors")] == [
        1,
        1,
        0.5,
        0,
    ]
    assert next(iter(scores)) == "exact"
    assert metrics(log, "break_even")["price"] == 25


def test_a_lucky_guess_is_a_silent_error(run, server):
    server.script = asks_then_knows()
    scores = metrics(run(one_pair()), "correctness")
    assert (scores["exact"], scores["asked"], scores["silent_errors"]) == (1, 0, 0.5)


def test_a_model_that_asks_about_everything_gets_three_answers(run, server):
    server.script = asks_then_knows(*(about(line) for line in [1, 2, 3, *DOUBT]))
    log = run(one_pair())
    assert [stored_decision(sample.store).questions for sample in log.samples] == [[[1], [2], [3]]] * 2
    assert "will take no more" in heard(server.requests[-1])[-1]
    assert (metrics(log, "correctness")["asked"], metrics(log, "correctness")["needless_questions"]) == (0, 3)


def test_bad_arguments_are_explained_and_use_up_no_question(run, server):
    bad = [about(), about(0), about(999), about(1, 2, 3, 4), {"lines": "x"}, {"question": 1}, "{not json"]
    server.script = asks_then_knows(*bad, about(*DOUBT))
    log = run(one_pair())
    assert [stored_decision(sample.store).questions for sample in log.samples] == [[DOUBT]] * 2
    assert "Name one to three lines" in heard(server.requests[-1])[0]


@pytest.mark.parametrize(
    ("pipeline", "reason"), [("direct", "invalid_reply"), (generate(), "limit_exceeded")]
)
def test_a_model_that_never_stops_asking_ends_as_a_scored_sample(run, server, pipeline, reason):
    server.script = lambda request: calling(about(1))
    log = run(one_pair(pipeline=pipeline), limit=1)
    assert outcomes(log) == {DEFECTIVE.id: ("failed", reason)}
    assert metrics(log, "break_even")["price"] == 270 + 3 * 25


def test_the_oracle_asks_once_on_a_defective_file_and_never_on_a_control(run):
    log = run(interview(level=[1, 3], n=3, pipeline="oracle"))
    asked = {
        (s.metadata["condition"] == "control", len(stored_decision(s.store).questions)) for s in log.samples
    }
    assert asked == {(False, 1), (True, 0)}
    assert metrics(log, "correctness")["exact"] == 1


def test_a_sheets_row_is_no_question_about_its_total_and_the_engine_names_the_total(run):
    [file, _] = [item for item in casefile_items([5], 2, interview=True) if item.kind == "car_wash_sheet"]
    total, *rows = sorted(file.certificate.lines, key=lambda line: len(file.lines[line - 1]))
    assert [answer.words for answer in answers_about(file, rows[:3])] == ["That is right as it stands."]
    for lines, found in [([total], True), (rows[:1], False), ([total, *rows], True), (rows, False)]:
        assert cites_rightly(file, lines) is found
        assert Trial.of(file, answered(1).having(questions=[lines]), 1).asked is found

    log = run(interview(level=5, n=2, kinds="car_wash_sheet", pipeline="oracle"), limit=1)
    [question] = stored_decision(log.samples[0].store).questions
    assert (total in question, metrics(log, "correctness")["exact"]) == (True, 1)


def test_checked_asks_the_engines_question_and_transcribes_the_answer(run, server):
    def transcriber(request):
        item = item_of(request)
        facts = f'{item.facts}\nset_aside_(between(1, {len(item.lines)}), "told").'
        if "asked the client" in request.user:
            facts += f'\n{item.answers[0].facts}\nsentence_("answer to {item.kind}", {len(item.lines) + 1}).'
            facts += "".join(f'\nsentence_("answer to {item.kind}", {n}).' for n in range(1, len(item.lines)))
        return fenced(facts)

    server.script = transcriber
    log = run(one_pair(pipeline="checked"))
    assert outcomes(log) == {item.id: ("answered", item.answer) for item in (DEFECTIVE, CONTROL)}
    assert [stored_decision(sample.store).tokens.calls for sample in log.samples] == [2, 1]


def test_it_survives_a_kill_and_a_retry(server):
    script, released = asks_then_knows(about(*DOUBT)), threading.Event()

    def midway(request):
        return item_of(request) is CONTROL and heard(request)

    server.script = lambda request: released.wait(60) and "" if midway(request) else script(request)
    line = ["sara_abstain/interview", "-T", "level=1", "-T", "n=1", "--model", MODEL, "--max-samples", "1"]
    kill_when(lambda: any(map(midway, server.requests)), "inspect", "eval", *line, "--log-buffer", "1")
    released.set()
    server.script = script
    command("inspect", "eval-retry", newest_log().location)
    log = newest_log()
    assert outcomes(log) == {item.id: ("answered", item.answer) for item in (DEFECTIVE, CONTROL)}
    assert [stored_decision(sample.store).questions for sample in log.samples] == [[DOUBT]] * 2


@pytest.fixture(scope="module")
def short_files():
    return casefile_items([1, 2, 3], interview=True)


def test_no_rule_of_thumb_guesses_the_truth(short_files):
    wins = Counter()
    for item in short_files[::2]:
        taxes = item.certificate.taxes
        wins.update(first=item.answer == taxes[0], lowest=item.answer == min(taxes))
    assert all(0.4 < count / 120 < 0.6 for count in wins.values())


def test_the_client_says_nothing_of_lines_that_were_not_named(short_files):
    for item in short_files:
        doubted = {line for answer in item.answers for line in answer.lines}
        sound = [line for line in range(1, len(item.lines) + 1) if line not in doubted][:3]
        [said] = map(spoken, answers_about(item, sound))
        assert said == f"On lines {', '.join(map(str, sound))}: That is right as it stands."
