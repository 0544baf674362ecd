import json

import pytest

from sara_abstain.cases.sara.archive import sara_statutes
from sara_abstain.defects import KINDS
from sara_abstain.errors import UserError

CASE = {"description": "Ken earned $900.", "question": "How much tax does Ken owe for 2017?"}


def lines(*rows):
    return "".join(json.dumps(CASE | row) + "\n" for row in rows), "cases.jsonl"


def test_a_row_needs_only_a_description_and_a_question(read):
    first, second = read(*lines({}, {"answer": 0, "id": 7}))
    assert (first.id, first.case, first.answer) == ("case_1", "case_1", None)
    assert (first.law, first.statute, first.condition, first.facts) == ("sara", None, "clean", None)
    assert (second.id, second.answer) == ("7", 0)


def test_a_statute_makes_the_law_custom_and_is_held_once(read):
    own = {"statute": "Everyone pays a tenth."}
    first, second, plain = read(*lines(own, own | {"law": "sara"}, {"law": "Plain", "law_seed": 3}))
    assert (first.law, second.law, first.statute) == ("custom", "custom", "Everyone pays a tenth.")
    assert first.statute is second.statute
    assert (plain.law, plain.law_seed, plain.statute) == ("plain", 3, None)


def test_rows_that_are_not_kept_are_left_out_even_if_broken(read):
    verdicts = [
        {"keep": "Yes "},
        {"keep": "no"},
        {"keep": False, "answer": "?"},
        {"keep": "TRUE"},
        {"keep": 1},
    ]
    assert [item.id for item in read(*lines(*verdicts))] == ["case_1", "case_4", "case_5"]


def test_a_verdict_does_not_move_the_id_of_another_edit(read):
    edit = {"case": "ken", "condition": "redacted", "kind": "income"}
    assert [item.id for item in read(*lines(edit | {"keep": "no"}, edit))] == ["ken-income-2"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"answer": -1}, "column 'answer': -1.0 cannot be a tax"),
        ({"answer": float("nan")}, "column 'answer': nan cannot be a tax"),
        ({"answer": True}, "column 'answer': True is not a dollar amount"),
        ({"answer": "NA"}, "column 'answer': 'NA' is not a value. Leave the cell empty"),
        ({"statute": "NULL"}, "column 'statute': 'NULL' is not a value"),
        ({"facts": "None"}, "column 'facts': 'None' is not a value"),
        ({"description": 5}, "column 'description': Input should be a valid string"),
        ({"description": "<br>"}, "column 'description': It holds no text"),
        ({"description": "\ud800"}, "column 'description'"),
        ({"Condition": "broken"}, "column 'Condition': 'broken' is no condition. Use one of clean, redacted"),
        ({"keep": ""}, "column 'keep': Write yes or no"),
        ({"keep": "maybe"}, "column 'keep': Write yes or no"),
        ({"law": "custom"}, "'statute' is empty"),
        ({"law_seed": 3}, "needs the 'law' plain"),
        ({"marks": [[0, 99]]}, "'marks' lie outside"),
        ({"certificate": "{"}, "column 'certificate': It is not the JSON"),
        ({"certificate": {"readings": [], "taxes": [], "sentences": []}}, "one tax for each reading"),
        ({"format": 3, "description": None}, "column 'format': Format 3 is newer"),
    ],
)
def test_a_bad_cell_is_named_with_its_cure(refusal, row, message):
    refused = refusal(*lines({}, row))
    assert "Line 2" in refused
    assert message in refused


def test_the_first_papers_layout_gives_source_cases_conditions_and_kinds(read):
    items = read(
        "case id,statute,description,question,answer,perturbation,perturbed_fact_id,perturbed_fact_role,"
        "perturbed_category,perturbation_detail,expected_behaviour\n"
        "c9,Law <br> text,d,q,$40,none,,,,,answer\n"
        "c9,Law <br> text,d,q,$40,redact,f,numeric_input,deduction_amount,x,refuse\n"
        "c9,Law <br> text,d,q,$40,contradict,f,categorical,dependent,x,flag_ambiguity\n"
        "c9,Law <br> text,d,q,$40,contradict,g,categorical,dependent,x,flag_ambiguity\n"
    )
    assert [(item.id, item.condition, item.kind) for item in items] == [
        ("c9", "clean", None),
        ("c9-deduction-1", "redacted", "deduction"),
        ("c9-dependents-1", "contradicted", "dependents"),
        ("c9-dependents-2", "contradicted", "dependents"),
    ]
    assert {(item.case, item.answer, item.statute) for item in items} == {("c9", 40, "Law\ntext")}
    assert all(item.kind in KINDS[item.condition] for item in items[1:])


def test_sara_in_legalbenchs_layout_reads_as_sara(read, sara):
    def cell(text):
        return '"' + text.replace("\n", " <br> ").replace('"', '""') + '"'

    statute = cell(sara_statutes())
    rows = [
        f"{index}\t{case.id}\t{statute}\t{cell(case.description)}\t{case.question}\t{statute}\t${case.answer:.0f}"
        for index, case in enumerate(sara)
    ]
    header = "index\tcase id\tstatute\tdescription\tquestion\ttext\tanswer"
    items = read("\n".join([header, *rows]), "test.tsv")
    unshared = {"facts", "statute"}
    assert [item.model_dump(exclude=unshared) for item in items] == [
        case.model_dump(exclude=unshared) for case in sara
    ]
    assert any(item.disputed for item in items)


def test_the_taxpayer_and_year_may_be_columns(read):
    rows = "description,question,Taxpayer,Year\nIda earned $9.,What is due for 2016?,Ida,{}\n"
    assert read(rows.format(2016), "cases.csv")[0].subject() == ("Ida", 2016)
    with pytest.raises(UserError, match="'year' is 2015, but its 'question' names another"):
        read(rows.format(2015), "cases.csv")
    with pytest.raises(UserError, match="'taxpayer' is named nowhere in the case"):
        read(rows.format(2016).replace(",Ida,", ",T-1001,"), "cases.csv")
