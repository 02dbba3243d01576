"""Resolving a corpus or plain text into a file, some documents at a time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, groupby
from typing import Unpack

from corefeat.annotation.loading import PipelineChoice, load_pipeline
from corefeat.conversion.lines import unwritten
from corefeat.conversion.writing import Conversion, target_of, write_stream
from corefeat.corpus import CorpusSource, Plugins, ReadingOptions, open_corpus, prepare_reading
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.files import StrPath, as_path
from corefeat.languages import UNDETERMINED
from corefeat.mentions.policies import FROM_SYNTAX
from corefeat.progress import log
from corefeat.resolving.resolver import TOKENS_AT_ONCE, Resolver
from corefeat.text.reading import is_text, open_texts
from corefeat.text.resolving import require_found_mentions

_FIRST_READ, _MOST_READ = 8, 1000


def resolve(
    model: Resolver | StrPath,
    corpus: Corpus | StrPath,
    output: StrPath,
    *,
    to: str | None = None,
    pipeline: PipelineChoice = None,
    mentions: str | None = None,
    singletons: bool | None = None,
    split: StrPath | None = None,
    part: str | None = None,
    plugins: Plugins = None,
    wordnet: StrPath | None = None,
    jobs: int | None = None,
    **reading: Unpack[ReadingOptions],
) -> Conversion:
    """Write a corpus with predicted chains in place of its own, in a format of `convert`.

    `mentions` overrides the model's policy. `singletons` are written if it was scored with them.
    `wordnet` and `jobs` are for loading a model file. `corpus` may be plain text too: a file, a
    folder, or `-` for standard input. `pipeline` is the spaCy model for input without syntax.
    """
    file = as_path(output)
    to = target_of(file, to)
    readers = prepare_reading(plugins, reading)
    if not isinstance(model, Resolver):
        resolver = Resolver.load(model, plugins=readers, wordnet=wordnet, jobs=jobs)
    elif wordnet is None and jobs is None:
        resolver = model
    else:
        raise CorefeatError("this model is loaded already; give wordnet and jobs to Resolver.load")
    policy = resolver.policy(mentions)
    is_plain = is_text(corpus, readers, reading)
    if is_plain and not isinstance(corpus, Corpus):
        require_found_mentions(policy)
        source = open_texts(corpus, pipeline, readers, reading, resolver.card.language)
    else:
        source = open_corpus(corpus, plugins=readers, **reading)
    source.protect_from(file, model=model, split=split, wordnet=resolver.wordnet, pipeline=pipeline)
    names = source.chosen(source.part(split, part))

    if policy not in FROM_SYNTAX:
        log.info(
            "The mentions are the input's annotated ones (policy %s), so only the linking is "
            "predicted. Its scores are not those of a system that finds its own.",
            policy,
        )

    @cache
    def in_own_language() -> CorpusSource:
        options: ReadingOptions = {**reading, "language": resolver.card.language}
        return open_corpus(corpus, plugins=readers, **options)

    def read(some: list[str]) -> list[Document]:
        """Where the files do not tell their language, they are read in the model's."""
        documents = list(source.load(some))
        is_untold = documents and all(each.language == UNDETERMINED for each in documents)
        if is_untold and resolver.card.language != UNDETERMINED and not isinstance(corpus, Corpus):
            return list(in_own_language().load(some))
        return documents

    if is_plain:
        documents = source.stream(names)
    else:
        documents = source.stream(names, partial(_some_at_a_time, read=read))
        documents = _parsed(documents, resolver, policy, pipeline)
    resolved = resolver.stream(documents, mentions=mentions, singletons=singletons)
    return replace(write_stream(resolved, file, to), skipped=source.skipped_of(names))


def _parsed(
    documents: Iterator[Document], resolver: Resolver, policy: str, choice: PipelineChoice
) -> Iterator[Document]:
    """Those without syntax are annotated, if the policy needs it or the user names a pipeline."""
    if choice is None and policy not in FROM_SYNTAX:
        yield from documents
        return
    # A mistyped name is an error even where no document needs the pipeline.
    choice = None if choice is None else load_pipeline(choice)
    pipeline = None
    for are_bare, group in groupby(documents, lambda each: each.lacks_syntax):
        some = iter(group)
        if not are_bare:
            yield from some
            continue
        first = next(some)
        resolver.check_language([first])
        language = resolver.card.language if first.language == UNDETERMINED else first.language
        try:
            pipeline = pipeline or load_pipeline(choice, language)
        except CorefeatError as error:
            if choice is not None:
                raise
            raise CorefeatError(
                f"{first.name} has no syntax, which the {policy} policy needs to find mentions, "
                f"so it must be annotated; but {error}"
            ) from None
        log.info("Annotating the documents without syntax with %s", pipeline)
        yield from map(unwritten, pipeline.annotate(chain([first], some)))
    if choice is not None and pipeline is None:
        log.warning("Every document has its own syntax, so the pipeline was not used.")


def _some_at_a_time(
    names: list[str], read: Callable[[list[str]], list[Document]]
) -> Iterator[Document]:
    """Each reading takes as many documents as the size of the last ones allows."""
    count = _FIRST_READ
    while names:
        # A few left over would show their language less surely than they do with these.
        count = len(names) if len(names) < 1.5 * count else count
        documents, names = read(names[:count]), names[count:]
        tokens = sum(len(each.tokens) for each in documents)
        count = min(max(1, TOKENS_AT_ONCE * len(documents) // max(1, tokens)), _MOST_READ)
        yield from documents
