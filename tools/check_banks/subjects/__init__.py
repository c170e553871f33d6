"""One module a subject. A check solves the posed question and returns the answer."""

from importlib import import_module
from pkgutil import iter_modules

for subject in iter_modules(__path__):
    import_module(f"{__name__}.{subject.name}")
