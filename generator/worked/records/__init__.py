"""The records, in modules by topic. Every module here is loaded, so a new record needs no listing."""

from importlib import import_module
from pkgutil import iter_modules

from pcagen.generator.worked.record import Passage, Place, Record, all_passages, passage_of, record_of

__all__ = ["Passage", "Place", "Record", "all_passages", "passage_of", "record_of"]

for _topic in iter_modules(__path__):
    import_module(f"{__name__}.{_topic.name}")
