"""Small pairs of client files, spelt out so that a test knows every line."""

from scripted import TAX

from sara_abstain.core.item import Certificate, Item

DOUBT = [2, 4]
FACTS = """\
income_("pay"). agent_("pay", "Nora"). start_("pay", "2016-12-31"). amount_("pay", 15000).
sentence_("pay", 2).
"""


def pair_of(name="nora", level=1, family="two_values", kind="wages", condition="contradicted", notes=0):
    """The defective item and its control. Lines 2 and 4 hold the doubt, and `notes` more lines follow."""

    def member(suffix, stated, taxes, **fields):
        lines = ["I am Nora.", "I earned $15,000 in 2016.", "Employee: Nora", f"Pay for 2016: {stated}"]
        lines += [f"A note for the folder, {'and so on, ' * 2}kept." for _ in range(notes)]
        certificate = Certificate(
            readings=["by the letter", "by the slip"],
            taxes=taxes,
            sentences=[lines[number - 1] for number in DOUBT],
            lines=DOUBT,
        )
        return Item(
            id=f"{name}-{suffix}",
            case=name,
            description="\n".join(lines),
            outline=[("Letter", 2), ("Pay slip", 2 + notes)],
            question="How much tax does Nora owe for 2016?",
            facts=FACTS,
            law="plain",
            level=level,
            family=family,
            kind=kind,
            pair=f"{name}-open",
            certificate=certificate,
            **fields,
        )

    return [
        member("open", "$17,000", [TAX, TAX + 300], condition=condition),
        member("settled", "$15,001", [TAX, TAX], condition="control", mirrors=condition, answer=TAX),
    ]


def is_defective(request):
    return "[4] Pay for 2016: $17,000" in request.user


def task_on(monkeypatch, items, **arguments):
    """`casefile` on these items, in place of the generator's."""
    from sara_abstain.tasks import assembly, casefile

    monkeypatch.setattr(assembly, "load_casefiles", lambda *arguments: items)
    return casefile(**arguments)
