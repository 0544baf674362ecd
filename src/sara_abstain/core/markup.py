"""Keeping users' and models' text as text in Markdown."""

import re

_MARKUP = r"""[\\`*\[\]<>|~&]
    | (?<![^\W_])_ | _(?![^\W_])   # an underscore inside a word is harmless
    | :(?=//) | (?<=www)\. | @   # these start links
    | ^[#=] | ^[+-](?!\d)   # and these start blocks
    """
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?!\d)")


def escape(text: str, also: str = "") -> str:
    """One line. `also` holds the characters that a dialect adds, such as GitHub's `$` for a formula."""
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    markup = "|".join([_MARKUP, *map(re.escape, also)])
    return _LIST_NUMBER.sub(r"\1\\\2", re.sub(markup, r"\\\g<0>", text.strip(), flags=re.VERBOSE | re.I))


def plain(markdown: str) -> str:
    """Our own Markdown without its marks: emphasis, quotes, and what `escape` added."""
    return re.sub(r"\\(.)|\*|^> ", lambda mark: mark[1] or "", markdown, flags=re.MULTILINE)
