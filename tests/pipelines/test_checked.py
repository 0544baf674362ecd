"""`checked` and `sara-abstain ask`, with a scripted transcriber."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from loopback import MODEL, Reply
from running import command, outcome
from scripted import CASE, FACTS, TAX, fenced

from sara_abstain.ask import ask
from sara_abstain.cli import main
from sara_abstain.errors import UserError
from sara_abstain.records import stored_decision
from sara_abstain.tasks import clean

MISCOPIED = fenced(FACTS.replace("15000", "51000"))
ASKED = 'asked_("Nora", 2016).'


def in_turn(*replies):
    return lambda request: replies[len(request.body["messages"]) // 2 - 1]


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        ([fenced(FACTS)], ("answered", TAX)),
        ([MISCOPIED, f"{MISCOPIED}\nOr rather:\n{fenced(FACTS)}", fenced(FACTS)], ("answered", TAX)),
        ([MISCOPIED] * 3, ("failed", "bad_transcription")),
        (["The tax is $1,500."] * 3, ("failed", "bad_transcription")),
        ([MISCOPIED, Reply(fenced(FACTS), finish_reason="length")], ("failed", "truncated")),
    ],
)
def test_the_model_is_shown_its_errors_at_most_twice(run, server, case_file, replies, expected):
    server.script = in_turn(*replies)
    log = run(clean(cases=case_file(CASE), pipeline="checked"))
    assert outcome(log) == expected
    assert stored_decision(log.samples[0].store).tokens.calls == len(server.requests) == len(replies)
    assert ("51000 is not in the lines" in server.requests[-1].user) == (replies[0] == MISCOPIED)


def test_the_prompt_is_under_a_quarter_of_the_papers_and_the_answer_has_a_proof(run, server, case_file):
    server.script = in_turn(fenced(FACTS))
    log = run(clean(cases=case_file(CASE), pipeline="checked"))
    assert len(server.requests[0].system.encode()) < 110_000 / 4
    assert "§1(c)" in stored_decision(log.samples[0].store).evidence


def test_an_abstention_cites_its_lines(run, server, case_file):
    case = CASE | {"description": "Hello. Nora earned a salary in 2016."}
    facts = FACTS.replace("15000", "unknown").replace('"pay", 1)', '"pay", 2)') + 'set_aside_(1, "hello").'
    server.script = in_turn(fenced(facts))
    log = run(clean(cases=case_file(case), pipeline="checked"))
    assert (outcome(log), stored_decision(log.samples[0].store).lines) == (("abstained", "missing"), [2])


def test_the_model_is_asked_once_whether_two_names_are_one_sum(run, server, case_file):
    twice = FACTS + FACTS.replace("income_", "payment_").replace("agent_", "patient_").replace('"pay"', '"p"')
    server.script = in_turn(fenced(twice), fenced(twice))
    assert outcome(run(clean(cases=case_file(CASE), pipeline="checked")))[0] == "abstained"
    assert "different_" in server.requests[-1].user


def test_ask_prints_the_tax_with_its_proof_and_what_was_not_counted(server):
    Path("letter.txt").write_text(
        "Nora earned $15,000\r\nin 2016. She put $900 in a 401(k).\r\n", "utf-8-sig"
    )
    server.script = in_turn(fenced(f'{FACTS} {ASKED} set_aside_([2, 3], "not in this law").'))
    printed = command("sara-abstain", "ask", "letter.txt", "What's the damage?", "--model", MODEL).stdout
    assert printed.startswith("Tax of Nora for 2016: $1,500")
    assert "§1(c)" in printed
    assert "Line 2: She put $900 in a 401(k)." in printed
    assert "**" not in printed


def test_the_python_twin_gives_the_questions_with_their_lines_and_stakes(server):
    text = "Nora earned $15,000 in 2016, or else $16,000."
    server.script = in_turn(fenced(f'{FACTS} amount_("pay", 16000). {ASKED}'.replace('"pay"', '"e17"')))
    advice = ask(text, model=MODEL)
    [question] = advice.questions
    assert (advice.tax, question.lines, question.stake) == (None, {1: text}, 150)
    assert question.text in str(advice)
    assert "e17" not in str(advice)


@pytest.mark.parametrize(
    "table", ["a\tb c\t1\nd\t\t2", "a    b c    1\nd    -      2", "a,b. C,1\nd,,2", "a | b. C | 1\nd | | 2"]
)
def test_each_row_of_a_table_is_one_line_with_its_cells_apart(server, table):
    server.script = lambda request: Reply("Cut", finish_reason="length")
    with pytest.raises(UserError, match="cut off"):
        ask(f"Paid in 2016:\n{table}", model=MODEL)
    _, *rows = server.requests[0].user.splitlines()
    assert [len(row[4:].strip("|").replace(",", "|").split("|")) for row in rows] == [3, 3]


@pytest.mark.parametrize(
    ("paper", "content", "message"),
    [
        ("leter.txt", None, "Cannot read leter.txt"),
        ("scan.pdf", b"%PDF\xe2\xe3", "plain text or CSV"),
        ("wide.txt", "Nora, 2016".encode("utf-16-le"), "UTF-8"),
        ("blank.txt", b" \n", "blank.txt is empty"),
        ("huge.txt", b"2016 " * 300_000, "over 1,000,000"),
        ("What do I owe?", None, "name no year"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unusable_papers_are_refused_before_any_call(server, paper, content, message):
    if content:
        Path(paper).write_bytes(content)
    result = CliRunner().invoke(main, ["ask", paper, "--model", MODEL])
    assert (result.exit_code, server.requests) == (1, [])
    assert message in result.output


def test_a_transcription_that_stays_wrong_gives_no_tax(server):
    server.script = lambda request: MISCOPIED.replace("```prolog", f"```prolog\n{ASKED}")
    with pytest.raises(UserError, match="could not transcribe"):
        ask(CASE["description"], model=MODEL)
