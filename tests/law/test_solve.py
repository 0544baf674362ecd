import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from law.facts import COUPLE, YEAR, denied, income

from sara_abstain.cli import main


def case(facts):
    return (
        "% Text\n% Ida earned $50,000 in 2015.\n\n"
        "% Question\n% How much tax does Ida have to pay in 2015? $1\n\n"
        f'% Facts\n:- [statutes/prolog/init].\n{facts}\n% Test\n:- tax("Ida",2015,1).\n:- halt.\n'
    )


@pytest.fixture
def run(tmp_path):
    def run(*contents, options=("--json",)):
        paths = [tmp_path / f"case{number}.pl" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            if content is not None:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(main, ["solve", *map(str, paths), *options])

    return run


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_file_gives_one_json_line_and_abstaining_is_no_error(run):
    result = run(
        case(income()),
        case(income("unknown")),
        case(income() + COUPLE + denied("marriage", agent="Ida", **YEAR)),
    )
    answer, missing, conflict = rows(result)
    assert result.exit_code == 0
    assert set(answer) == {"file", "tax", "conflicts", "missing", "errors", "proof"}
    assert (answer["tax"], answer["proof"]["amount"], answer["file"][-8:]) == (9_727, 9_727, "case0.pl")
    assert (missing["tax"], len(missing["missing"]), len(conflict["conflicts"])) == (None, 1, 1)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (None, "Cannot read"),
        ("", "has no '% Question' line"),
        (case(income()).encode("utf-16"), "not UTF-8"),
        (case("wage_(x)."), "unknown predicate"),
        (case(income()).replace("have to pay in 2015", "like"), "Cannot tell the taxpayer"),
        (case(income()) + "%" * 2**24, "is over"),
    ],
    ids=["absent", "empty", "utf-16", "unknown predicate", "no question", "too large"],
)
def test_a_bad_file_does_not_lose_the_others(run, bad, cause):
    result = run(bad, case(income()))
    failed, answered = rows(result)
    assert (result.exit_code, failed["tax"], answered["tax"]) == (1, None, 9_727)
    assert cause in failed["errors"][0]


def test_a_file_saved_on_windows_reads_the_same(run):
    text = case(income())
    plain, windows = rows(run(text, text.replace("\n", "\r\n").encode("utf-8-sig")))
    assert windows["proof"] == plain["proof"] is not None


def test_people_get_the_proof_with_the_sentences(run):
    output = run(case(income(sentence=1)), options=()).stdout
    assert "Tax of Ida for 2015: $9,727" in output
    assert "> (1) Ida earned $50,000 in 2015." in output


def test_solve_does_not_import_inspect():
    code = "import sys, sara_abstain.cli.solve; sys.exit('inspect_ai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
