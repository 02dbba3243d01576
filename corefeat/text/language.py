"""Choosing a spaCy model for texts. They declare no language, but their words show one."""

from collections.abc import Mapping
from functools import lru_cache
from os import PathLike, fspath

from corefeat.annotation import Pipeline
from corefeat.annotation.loading import PipelineChoice, load_pipeline
from corefeat.errors import CorefeatError
from corefeat.formats.loading import language_of
from corefeat.languages import UNDETERMINED, profiled_languages
from corefeat.languages.guessing import count_words, foreign_language, guess_language

_OPENING = 2000

_last_loaded = lru_cache(1)(load_pipeline)


def opening_of(text: str) -> str:
    """Enough to tell the language from."""
    return text.lstrip()[:_OPENING]


def pipeline_for(
    openings: Mapping[str, str], choice: PipelineChoice, declared: str | None, model: str
) -> Pipeline:
    """`model` is the resolver's language, if any. A `declared` one overrides what the words show.

    The last spaCy model that was loaded by name is kept, as a resolver may be called in a loop.
    """
    language = language_of(declared) if declared else model
    if model not in (language, UNDETERMINED):
        raise CorefeatError(
            f"the model is for the language {model}, but --language says {language}; "
            f"use a model trained on {language}"
        )
    if not declared:
        _require_language(openings, model, "the model")
    if language == UNDETERMINED and choice is None:
        language = guess_language(count_words(openings.values()))
    named = fspath(choice) if isinstance(choice, PathLike) else choice
    is_named = named is None or isinstance(named, str)
    pipeline = _last_loaded(named, language) if is_named else load_pipeline(choice, language)
    if not declared and model == UNDETERMINED:
        _require_language(openings, pipeline.language, f"the spaCy model {pipeline.name}")
    return pipeline


def other_language(opening: str, language: str) -> str | None:
    """What a text is in, if that is plainly not this language."""
    is_known = language in profiled_languages()
    return foreign_language(count_words([opening]), language) if is_known else None


def _require_language(openings: Mapping[str, str], language: str, owner: str) -> None:
    for name, opening in openings.items():
        if shown := other_language(opening, language):
            raise CorefeatError(
                f"{owner} is for the language {language}, but {name} seems to be in {shown}; "
                f"to go on all the same, give --language {language}"
            )
