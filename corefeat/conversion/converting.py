"""Converting a corpus from whatever format it has."""

from dataclasses import replace
from typing import Unpack

from corefeat.conversion.policy import under_policy
from corefeat.conversion.tally import Tally
from corefeat.conversion.writing import Conversion, target_of, write_documents
from corefeat.corpus import Plugins, ReadingOptions, open_corpus
from corefeat.document import Corpus
from corefeat.files import StrPath, as_path


def convert(
    corpus: Corpus | StrPath,
    output: StrPath,
    *,
    to: str | None = None,
    mentions: str | None = None,
    plugins: Plugins = None,
    **reading: Unpack[ReadingOptions],
) -> Conversion:
    """Write a corpus to one file, and count what the target format cannot hold.

    `to` is `conllu`, `conll2012`, `jsonlines` or `html`; by default the extension tells. The
    mentions are written as annotated, unless `mentions` names a policy.
    """
    file = as_path(output)
    to = target_of(file, to)
    source = open_corpus(corpus, plugins=plugins, **reading)
    source.protect_from(file)
    read, tally = source.read(), Tally()
    documents = read.documents if mentions is None else under_policy(read, mentions, tally)
    written = write_documents(documents, file, to)
    return replace(written, losses=tally.losses | written.losses, skipped=read.skipped)
