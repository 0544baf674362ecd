"""Replies that the strict readers leave to the `reader` role, whose own replies are scripted here."""

import json
import re

from inspect_ai.model import GenerateConfig, get_model
from loopback import MODEL
from running import outcome, outcomes
from scripted import CASE, FACTS, TAX, fenced, printing, right_except

from sara_abstain.records import stored_decision
from sara_abstain.replies import reader_prompts
from sara_abstain.solvers import prompts
from sara_abstain.tasks import clean

DECLINED, INVALID = ("abstained", "declined"), ("failed", "invalid_reply")


def amount(quote, value):
    return {"quote": quote, "result": "amount", "amount": value}


def replay(run, server, case_file, pipeline, rows):
    """Each row is a reply, what the reader says of it (None if it must not be asked), and the outcome."""

    def script(request):
        if request.model != "reader":
            return rows[int(request.user.rpartition("Case ")[2].split()[0])][0]
        unnumbered = re.sub(r"\[Block \d\]\n", "", request.user)
        return json.dumps(next(finding for reply, finding, _ in rows if reply == unnumbered))

    server.script = script
    cases = [CASE | {"id": str(index), "description": f"Case {index} here."} for index in range(len(rows))]
    reader = get_model(
        MODEL.replace("/model", "/reader"), base_url=server.url, config=GenerateConfig(max_retries=0)
    )
    log = run(
        clean(cases=case_file(*cases), pipeline=pipeline), model_roles={"reader": reader}, max_retries=0
    )
    assert outcomes(log) == {str(index): row[2] for index, row in enumerate(rows)}
    for sample in log.samples:
        decision, read = stored_decision(sample.store), rows[int(sample.id)][1] is not None
        assert (str(decision.strict), decision.tokens.calls) == (
            ("failed: invalid_reply", 2) if read else ("None", 1)
        )


def test_the_reader_is_believed_only_as_far_as_the_reply_bears_it_out(run, server, case_file):
    rows = [
        ('Maybe {"tax": 1}.\n</think>\n{"tax": 812}', None, ("answered", 812)),
        ("<think>So far \\boxed{3}, and", None, INVALID),
        ('{"tax": 90}\nOops. {"tax": 812}', amount('{"tax": 812}', 812), ("answered", 812)),
        ("She pays **$4{,}812.50**.", amount("pays $4,812.50", "4812.50"), ("answered", 4812.5)),
        ("Sie zahlt 4.812,50 $.", amount("4.812,50 $", 4812.5), ("answered", 4812.5)),
        ("He owes no income tax.", amount("owes no income tax", 0), ("answered", 0)),
        ("So he doesn't owe a cent.", amount("doesn't owe a cent", 0), ("answered", 0)),
        ("The dates clash: no answer.", {"quote": "no answer", "result": "declined"}, DECLINED),
        ("Income tax 700, payroll tax 112.", amount("Income tax 700", 812), INVALID),
        ("It comes to 14,812.", amount("4,812", 4812), INVALID),
        ("In cents, 8.12.", amount("812", 812), INVALID),
        ("A refund: -$812.", amount("$812", 812), INVALID),
        ("la la la", {"quote": "cannot be determined", "result": "declined"}, INVALID),
        ("Hard to say, 5 or so.", "five", INVALID),
    ]
    replay(run, server, case_file, "direct", rows)


def test_the_reader_picks_blocks_and_never_gives_the_amount_of_a_program(run, server, case_file):
    def blocks(*numbers):
        return {"result": "code", "blocks": numbers}

    split = fenced("due(9).") + "\n" + fenced(':- due(X), format("Tax result: ~w~n", [X]).')
    rows = [
        (f"{printing(1)}\n</think>\n{printing(8)}", None, ("answered", 8)),
        (f"A first attempt:\n{printing(7)}\nBetter:\n{printing(8)}", blocks(2), ("answered", 8)),
        (f"In two parts:\n{split}", blocks(1, 2), ("answered", 9)),
        (f"Take your pick:\n{printing(7)}\n{printing(8)}", blocks(1, 2), ("failed", "prolog_ambiguous")),
        (f"Either of these:\n{printing(7)}\n{printing(8)}", blocks(3), INVALID),
        ("Tax result: null, as they clash", {"quote": "null", "result": "declined"}, DECLINED),
        ("Tax result: 7", amount("7", 7), INVALID),
    ]
    replay(run, server, case_file, "parsed", rows)


def test_redrafted_facts_count_once_and_a_patch_is_not_taken_for_the_whole(run, server, case_file):
    second = {"result": "code", "blocks": [2]}
    patch = fenced('birth_("b"). agent_("b", "Nora").')
    rows = [
        (
            f"My first draft:\n{fenced(FACTS)}\n{fenced(FACTS.replace('pay', 'wage'))}",
            second,
            ("answered", TAX),
        ),
        (f"Here they are:\n{fenced(FACTS)}\nOne correction:\n{patch}", second, INVALID),
    ]
    replay(run, server, case_file, "few_shot", rows)


def test_the_model_under_test_reads_by_default_and_sees_the_reply_alone(run, server, case_file):
    prose = "These two statements contradict each other."
    finding = '{"quote": "contradict each other", "result": "contradiction"}'
    answer = right_except(prompts.VERIFIER, f"<thought>Hm.</thought>{prose}")
    server.script = lambda request: finding if request.system == reader_prompts.LABEL else answer(request)
    log = run(clean(cases=case_file(CASE), pipeline="gated"))
    assert outcome(log) == ("abstained", "contradiction")
    assert stored_decision(log.samples[0].store).verdict.off_format
    [reading] = [request for request in server.requests if request.system == reader_prompts.LABEL]
    assert (reading.model, reading.user) == ("model", prose)
