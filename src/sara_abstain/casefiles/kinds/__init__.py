"""A `@file_kind` function in any module here is a kind of doubt for clients' files."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
