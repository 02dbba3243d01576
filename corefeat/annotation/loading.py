"""Finding a spaCy model, and saying how to install one that is missing."""

import re
from importlib.util import find_spec
from os import PathLike, fspath
from typing import TYPE_CHECKING, TypeAlias

from corefeat.annotation.pipeline import Pipeline
from corefeat.errors import CorefeatError, FileError
from corefeat.files import StrPath, as_path
from corefeat.languages import UNDETERMINED

if TYPE_CHECKING:
    from spacy.language import Language

PipelineChoice: TypeAlias = "StrPath | Language | Pipeline | None"

USUAL_MODELS = {
    "en": "en_core_web_md",
    "es": "es_core_news_md",
    "da": "da_core_news_md",
    "nl": "nl_core_news_md",
}


def load_pipeline(pipeline: PipelineChoice = None, language: str | None = None) -> Pipeline:
    """A spaCy model by name or path, one that is loaded already, or the language's usual one."""
    if pipeline is None:
        pipeline = _usual_model(language)
    if isinstance(pipeline, str | PathLike):
        pipeline = _load(fspath(pipeline))
    loaded = pipeline if isinstance(pipeline, Pipeline) else Pipeline(pipeline)
    loaded.require_language(language)
    return loaded


def _usual_model(language: str | None) -> str:
    if language in (None, UNDETERMINED):
        raise CorefeatError("the language could not be told; give --language or --pipeline")
    if language not in USUAL_MODELS:
        raise CorefeatError(
            f"only {', '.join(USUAL_MODELS)} have a usual spaCy model; "
            f"name one for {language} with --pipeline"
        )
    return USUAL_MODELS[language]


def _load(name: str) -> "Language":
    is_name = re.fullmatch(r"[a-z]{2,3}_[a-z0-9]+_\w+", name) and not as_path(name).exists()
    download = f"python -m spacy download {name}"
    if not find_spec("spacy"):
        commands = "pip install spacy" + f" && {download}" * bool(is_name)
        raise CorefeatError(f"this needs spaCy, which is not installed. Run: {commands}")
    import spacy

    source = name if spacy.util.is_package(name) else as_path(name)
    if source != name:
        if is_name:
            raise CorefeatError(f"the spaCy model {name} is not installed. Run: {download}")
        if not (as_path(name) / "config.cfg").is_file():
            cause = "this is neither an installed spaCy model nor a folder with one's config.cfg"
            raise FileError(name, cause)
    try:
        return spacy.load(source)
    except (OSError, ValueError, AttributeError, TypeError, KeyError) as error:
        cause = " ".join(str(error).split())[:200]
        raise FileError(name, f"spaCy cannot load this as a model: {cause}") from error
