"""Whose tax a question asks for, and for which year. Each is None unless the words leave no doubt."""

import re

_MODAL = "do|does|did|will|would|should|must"
_REPORTS = r"[^,.?]{1,40} (?:say|think|find|claim|conclude|decide|expect)(?: that)?"
_FILLER = rf"{_MODAL}|(?:has|have|needs?|expect|be required|be expected) to|to|still|also|then|now|[a-z]+ly"
_ASKED = re.compile(
    rf"\b(?:{_MODAL}) (?=(?:{_REPORTS} )?(.{{1,80}}?)(?:, [^,]+,| \(.+?\))? "
    rf"(?:(?:{_FILLER}) )*(?:pay|owe)s?\b)"
    r"|\b(?:is|was) (?=(.{1,80}?)['\u2019]s? (?:\w+ ){0,4}tax)"
)
_OWNER = r"(?:[\w ]+['\u2019]s|his|her|their|my|our|the)"
_ROLE_THEN_NAME = re.compile(rf"{_OWNER} [a-z]+,? (?=[A-Z])")
_ROLE = re.compile(rf"{_OWNER} [a-z]+|(?!not\b)\w+")
_PRONOUN = re.compile(r"(?i:i|we|you|he|she|they)|.* and I")
_PARTICLES = {"al", "bin", "bint", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "la", "le"}
_PARTICLES |= {"van", "von", "y", "of"}
_YEAR = re.compile(r"(?<![$\d,])\b(?:19|20)\d\d\b")
_ANOTHER_YEAR = re.compile(
    r"\byears? (?:before|after|earlier|later)|\b(?:previous|prior|following|next) year"
)


def years_in(text: str) -> list[int]:
    return [int(year) for year in _YEAR.findall(text)]


def year_in(question: str) -> int | None:
    years = set(years_in(question))
    return years.pop() if len(years) == 1 and not _ANOTHER_YEAR.search(question) else None


def taxpayer_in(question: str, case_text: str) -> str | None:
    """A name, a role such as "her husband", or other words by which the case itself calls somebody."""
    phrases = {owes or whose for owes, whose in _ASKED.findall(question)}
    phrases = {
        phrase[role.end() :] if (role := _ROLE_THEN_NAME.match(phrase)) else phrase for phrase in phrases
    }
    found = {phrase for phrase in phrases if _is_name(phrase)} or {
        phrase for phrase in phrases if _ROLE.fullmatch(phrase) or _is_used(phrase, case_text)
    }
    named = found.pop() if len(found) == 1 else None
    return None if named and _PRONOUN.fullmatch(named) and f'"{named}"' not in case_text else named


def _is_name(phrase: str) -> bool:
    return all(word in _PARTICLES or not word.islower() for word in phrase.split())


def _is_used(phrase: str, case_text: str) -> bool:
    """Two people joined by "and" are not one taxpayer, unless the facts have such a name."""
    return f'"{phrase}"' in case_text or (" and " not in phrase and phrase.lower() in case_text.lower())
