"""Facts are only read. What cannot be read is reported, never taken for absence."""

import pytest
from law.facts import CHILD, event, income, kin, married, solve

from sara_abstain.defects import synthetic_items
from sara_abstain.law import Query, assess, assess_all
from sara_abstain.law.engine import MAX_FACT_BYTES

PLAIN = 9_727  # Ida alone, with $50,000

ERRORS = {
    'divorce_("d").': "unknown predicate divorce_/1",
    'amount_("i",50,000).': "unknown predicate amount_/3",
    'tax("Ida",2015,0).': "unknown predicate tax/3",
    "parameter(exemption_amount, 99999).": "unknown predicate parameter/2",
    "sara_law:levy(_,_,-5,_).": "unknown predicate :/2",
    "term_expansion(_,[]).": "unknown predicate term_expansion/2",
    'end_of_file.\nincome_("late").': "unknown predicate end_of_file/0",
    'income_("a"': "syntax error",
    "42.": "neither a fact nor a rule",
    ":- format('{\"tax\": 0}').": "forbidden directive",
    ':- assertz(income_("x")).': "forbidden directive",
    ':- tax(_,_,_), assertz(income_("x")).': "forbidden directive",
    ":- initialization(main).": "forbidden directive",
    'income_("x") :- write(0).': "forbidden or unknown goal write/1",
    'income_("x") :- G = halt, G.': "forbidden goal",
    'income_("x") :- findall(_, halt, _).': "forbidden or unknown goal halt/0",
    'income_("x") :- sara_law:retractall(parameter(_,_)).': "forbidden or unknown goal :/2",
    "income_(E) :- format(atom(E), '~@', [halt]).": "permission_error",
    "income_(E) :- format(user_output, '~w', [E]).": "permission_error",
    'amount_("i",X) :- X is random(9).': "type_error",
    "income_(E) :- between(1,inf,E).": "does not end",
    "income_(E) :- income_(E).": "does not end",
    'agent_("i",Omar).': "holds a variable",
    'start_("i","2015-02-29").': "malformed or impossible date",
    'start_("i","31/12/2015").': "malformed or impossible date",
    'start_("i","15-12-31").': "malformed or impossible date",
    'start_("i","2015--31").': "malformed or impossible date",
    'start_("i",20151231).': "malformed or impossible date",
    'end_("i","2015-01-01").': "ends before it starts",
    'amount_("i",-5).': "an amount is",
    'amount_("i","5 grand").': "an amount is",
    'amount_("i",1.0Inf).': "an amount is",
    'amount_("typo",5).': "not declared as an event",
    'denied_("typo").': "not declared as an event",
    'payment_("i").': "declared as both",
    event("income", amount=5, start="2015-01-01"): "has no agent_",
    event("income", agent="Ida", amount=500): "has no date",
    event("payment", amount=5, start="2015-01-01"): "names no one",
    event("marriage", agent="Ida"): "needs two spouses",
    event("son", agent="Max"): "has no patient_",
    event("dependency", agent="Ida", patient="Max"): "needs denied_",
    kin("mother", "Vera") + event("death", agent="Vera"): "has no date",
    married() + event("legal_separation", patient="typo", start="2010-01-01"): "needs a marriage_",
}


@pytest.mark.parametrize(("added", "error"), ERRORS.items(), ids=range(len(ERRORS)))
def test_what_cannot_be_read_is_reported(added, error):
    assessment = solve(income(name="i") + added)
    assert (assessment.tax, assessment.status) == (None, "finished")
    assert any(error in text for text in assessment.errors), assessment.errors


HARMLESS = [
    ":- discontiguous agent_/2, start_/2.",
    ":- dynamic payment_/1.",
    ":- [statutes/prolog/init].",
    ":- consult('statutes/prolog/init').",
    ":- halt.",
    ':- tax("Ida",2015,T), format("Tax result: ~w~n",[T]).',
    "% a comment with no line end",
    event("income", agent="Zed", amount=500),
]


@pytest.mark.parametrize("added", HARMLESS, ids=range(len(HARMLESS)))
def test_harmless_additions_change_nothing(added):
    assert solve(added + "\n" + income() + added).tax == PLAIN


def test_atoms_unquoted_dates_cents_and_repeats_are_understood():
    facts = "income_(pay). agent_(pay,ida). amount_('pay',49999.90). start_(\"pay\",2015-12-31).\n"
    assert solve(facts + facts).tax == PLAIN


def test_a_taxpayer_whom_the_facts_never_name_is_reported():
    assert solve(income(), "Ada").errors == ['the facts never name the taxpayer "Ada"']


def test_an_error_gives_its_line():
    assert solve('income_("i").\n\nfoo_("i").').errors[0].startswith("line 3 of the facts")


def test_rules_and_helpers_generate_facts():
    rules = """
        month(E,D) :- between(1,10,M), atom_concat("pay ",M,E), format(string(D),"2015-~|~`0t~d~2+-01",[M]).
        income_(E) :- month(E,_).
        start_(E,D) :- month(E,D).
        agent_(E,"Ida") :- income_(E).
        amount_(E,A) :- sub_atom(E,0,3,_,pay), A is 50 * 100.
    """
    assert solve(rules).tax == PLAIN


def test_roles_may_be_derived_from_the_ids_of_events():
    rules = """
        service_(E) :- between(1,3,N), atom_concat("job_",N,E).
        payment_(E) :- between(1,3,N), atom_concat("wage_",N,E).
        agent_(E,W) :- split_string(E,"_","",[K,W]), K == "job".
        patient_(E,"Ida") :- split_string(E,"_","",[K,_]), K == "job".
        purpose_(P,S) :- split_string(P,"_","",[A,N]), split_string(S,"_","",[B,M]),
            A == "wage", B == "job", N == M.
        amount_(E,9000) :- payment_(E).
        start_(E,"2015-05-05") :- payment_(E).
    """
    assert solve(rules).tax == 3 * 420


@pytest.mark.parametrize("name", ["O'Neil", 'Ida", halt. %', "Zoë 张", "~w ~@", "true", "\\"])
def test_a_name_stays_text(name):
    assessment = solve(income(who=name), name)
    assert assessment.tax == PLAIN
    assert name in assessment.proof.text


def test_markdown_shows_markup_from_the_facts_as_text():
    name = "<img src=x> [a](http://b) **c**\n# d"
    page = solve(income() + CHILD + kin("son", name)).markdown()
    assert r"\<img src=x\> \[a\](http\://b) \*\*c\*\* # d" in page


def test_one_query_leaves_nothing_for_the_next():
    solve(income() + CHILD)
    assert solve(income()).tax == PLAIN


def test_facts_over_the_size_limit_are_refused():
    assessment = solve(income() + "%" * MAX_FACT_BYTES)
    assert assessment.tax is None
    assert "over 16 MiB" in assessment.errors[0]


def test_queries_that_share_a_job_get_what_each_gets_alone():
    items = synthetic_items(12)
    queries = [
        Query(item.facts, *item.subject(), law_seed=index % 2 or None) for index, item in enumerate(items)
    ]
    odd = ["income_(", 'x("\u2028\U0001f600\\', income() + "% padding\n" * 3000]
    queries[3:3] = [Query(facts, "Ida", 2015) for facts in odd]
    assert assess_all(queries) == [assess(query) for query in queries]
