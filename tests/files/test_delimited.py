import pytest

from sara_abstain.core.item import Item

HEADER = "id,description,question,answer\n"
FIRST = '007,"José earned $52,300.",How much?,1234.5\n'
SECOND = "NA,None,null,\n"
PLAIN = HEADER + FIRST + SECOND
ITEMS = [
    Item(id="007", case="007", description="José earned $52,300.", question="How much?", answer=1234.5),
    Item(id="NA", case="NA", description="None", question="null"),
]

SAVED_FORMS = {
    "plain": PLAIN,
    "byte-order mark": "\ufeff" + PLAIN,
    "Windows line ends": PLAIN.replace("\n", "\r\n"),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.rstrip(),
    "header case and padding": ' ID ,Description,"QUESTION", Answer:\n' + FIRST + SECOND,
    "empty rows": "\n" + HEADER + ",,,\n" + FIRST + "\n  \n" + SECOND + ",,,\n",
    "a title": "Our cases, 2017\n\n" + PLAIN,
    "two files joined": HEADER + FIRST + HEADER + SECOND,
    "empty columns": PLAIN.replace("\n", ",,\n"),
    "trailing delimiters on the header": HEADER.replace("\n", ",,\n") + FIRST + SECOND,
    "other columns": "notes,notes," + HEADER + "a,b," + FIRST + "c,d," + SECOND,
    "currency format": PLAIN.replace("1234.5", '"$1,234.50 "'),
    "white space in text": PLAIN.replace("José earned", " José\u00a0\t earned"),
    "a space after each comma": 'id, description, question, answer\n007, "José earned $52,300.", How much?, '
    "1234.5\nNA, None, null, \n",
    "tabs": HEADER.replace(",", "\t") + "007\tJosé earned $52,300.\tHow much?\t1234.5\nNA\tNone\tnull\t\n",
    "semicolons and a decimal comma": "sep=;\n"
    + HEADER.replace(",", ";")
    + "007;José earned $52,300.;How much?;1234,50\nNA;None;null;\n",
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_table_reads_the_same_however_it_was_saved(read, form):
    assert read(SAVED_FORMS[form]) == ITEMS


@pytest.mark.parametrize("name", ["cases.tsv", "cases.txt", "CASES.CSV"])
def test_the_header_decides_the_delimiter_whatever_the_extension(read, name):
    assert read(SAVED_FORMS["tabs"], name) == ITEMS


def test_rows_are_numbered_as_a_spreadsheet_shows_them(refusal):
    table = 'Title\nDescription,Question, Answer\n"two\nlines",q,1\n\nd,q,1.234\n'
    assert "Row 5, column 'Answer': '1.234' can be read in two ways. Write 1234 or" in refusal(table)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("", "It is empty"),
        (HEADER, "It has no cases"),
        ("text,question\nd,q\n", "its headings are 'text,question'"),
        ("description,question,answer,Answer\nd,q,1,2\n", "'answer' and 'Answer' both give the answer"),
        (HEADER + "1,d,q,$1,234\n", "Row 2 has 5 cells, but the header has 4"),
        ("description,question,answer,notes\nd,q,$1,234,\n", "Row 2 has 5 cells, but the header has 4"),
        (HEADER + FIRST + "2,d,q\n", "Row 3 has 3 cells, but the header has 4"),
        (HEADER + '1,"unclosed,q,5\n2,"d",q,6\n', "Row 2 has a stray or unclosed quotation mark"),
        (HEADER + FIRST + '2,d,q,"5\n3,d,q,6\n', "Row 3 has a stray or unclosed quotation mark"),
        (HEADER + FIRST + SECOND + FIRST, "Row 4 repeats the id '007' of row 2"),
        (HEADER + FIRST + "Total,,,1234.5\n", "Row 3, column 'description': It is empty"),
        (HEADER + '1,d,q,"12,34"\n', "Row 2, column 'answer': '12,34' has unclear separators"),
        ("description;question;answer\nd;q;1.234,56\n", "'1.234,56' has unclear separators"),
        (PLAIN.encode("cp1252"), "Save it as UTF-8"),
        (PLAIN.encode("utf-16"), "Save it as UTF-8"),
    ],
)
def test_a_table_that_cannot_be_read_safely_is_refused(refusal, table, message):
    assert message in refusal(table)
