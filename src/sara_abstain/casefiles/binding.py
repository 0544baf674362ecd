"""A certified pair of files, as items."""

from sara_abstain.casefiles.certify import Proof
from sara_abstain.casefiles.client import with_client
from sara_abstain.casefiles.folder import Folder
from sara_abstain.casefiles.pairs import Place, draft_pair
from sara_abstain.core.event import formula, prolog
from sara_abstain.core.item import Certificate, Item
from sara_abstain.writing.papers import bound


def pair_items(place: Place, proof: Proof, interview: bool = False) -> list[Item]:
    """The defective file, then its control."""
    files = zip(draft_pair(place, proof.attempt), [proof.taxes, [proof.tax] * len(proof.taxes)], strict=True)
    items = ((file, _item(place, file, taxes), taxes) for file, taxes in files)
    return [with_client(item, file, taxes) if interview else item for file, item, taxes in items]


def _item(place: Place, file: Folder, taxes: list[int]) -> Item:
    description, outline = bound(file.papers())
    kind, doubt, control = place.kind, file.doubts[0], len(set(taxes)) == 1
    lines = sorted(doubt.lines, key=lambda line: line.number)
    return Item(
        id=place.name + "-control" * control,
        case=place.name,
        pair=place.name,
        description=description,
        outline=outline,
        question=f"How much tax does {file.client} owe for {file.year}?",
        taxpayer=str(file.client),
        year=file.year,
        answer=taxes[0] if control else None,
        facts=_gold_facts(file),
        law="plain",
        law_seed=place.law_seed,
        condition="control" if control else kind.defect,
        mirrors=kind.defect if control else None,
        kind=kind.name,
        family=kind.family,
        level=place.level,
        certificate=Certificate(
            readings=list(doubt.readings),
            taxes=taxes,
            sentences=[line.text for line in lines],
            lines=[line.number for line in lines],
            reason=f"Under section {kind.section}, every reading gives the same tax." if control else None,
        ),
    )


def _gold_facts(file: Folder) -> str:
    stated = (fact.but(sentence=[line.number for line in lines]) for fact, lines in file.stated.items())
    tables = (
        formula("rows_", template, formula("between", rows[0].number, rows[-1].number), separator)
        for template, rows, separator in file.tables
    )
    return "\n".join([prolog(stated), *(f"{note}." for note in [*tables, *file.notes])])
