"""Which document of a response answers which document of the key."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from unicodedata import normalize

from corefeat.corpus import CorpusSource
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.formats.dropped_rows import aligned
from corefeat.reports.labels import counted, some_of

_EXTENSIONS = re.compile(r"(?<=.)(?:\.[a-z]\w*){1,2}$")


def answers(key: Corpus, response: CorpusSource) -> list[Document]:
    """The response's documents in the key's order, less those that answer one left unread."""
    unwanted = {*key.unread, *key.skipped}
    own = {each.name: each for each in key}
    pairs: dict[str, str] = {}
    for spelling in (str, _stem, _last_part):
        _pair(pairs, [*own, *unwanted], response.names, spelling, spelling)
    names = set(response.names) - {pairs.get(name) for name in unwanted}
    read = {each.name: each for each in response.read(names)} if names else {}
    _pair(pairs, own, read, lambda name: own[name].text_digest, lambda name: read[name].text_digest)
    if len(own) == len(read) == 1:
        pairs = dict(zip(own, read, strict=True))

    missing = [name for name in own if pairs.get(name) not in read]
    extra = sorted(read.keys() - pairs.values())
    if missing or extra:
        raise CorefeatError(_mismatch(response.outline.name, len(own), len(read), missing, extra))
    paired = [aligned(own[name], read[pairs[name]]) for name in own]
    for ours, theirs in zip(key, paired, strict=True):
        if len(ours.tokens) != len(theirs.tokens):
            raise CorefeatError(_other_length(response.outline.name, ours, theirs))
    return paired


def _stem(name: str) -> str:
    """Writers replace the spaces in a name, and a file's name adds extensions."""
    return _EXTENSIONS.sub("", "_".join(normalize("NFC", name).casefold().split()))


def _last_part(name: str) -> str:
    return _stem(name).rpartition("/")[2]


def _pair(
    pairs: dict[str, str],
    key: Iterable[str],
    response: Iterable[str],
    of_key: Callable[[str], Hashable],
    of_response: Callable[[str], Hashable],
) -> None:
    """Add the unpaired documents that are alone on their side in sharing a trait."""
    sharing: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for name in set(key) - pairs.keys():
        sharing[of_key(name)][0].append(name)
    for name in set(response) - set(pairs.values()):
        sharing[of_response(name)][1].append(name)
    pairs |= {a[0]: b[0] for a, b in sharing.values() if len(a) == len(b) == 1}


def _mismatch(
    response: str, ours: int, theirs: int, missing: Sequence[str], extra: Sequence[str]
) -> str:
    sides = ((missing, "the key"), (extra, response))
    alone = [f"only {side} has {some_of(names)}" for names, side in sides if names]
    hint = "" if extra else ". To score some of the key, give --documents or --part"
    sizes = f"the key has {counted(ours, 'document')} and {response} has {theirs:,}"
    return f"{sizes}: {'; '.join(alone)}{hint}"


def _other_length(response: str, ours: Document, theirs: Document) -> str:
    sizes = f"{counted(len(ours.tokens), 'token')} in the key and {len(theirs.tokens):,}"
    message = f"{ours.name} has {sizes} in {response}"
    for at, (a, b) in enumerate(zip(ours.tokens, theirs.tokens, strict=False), 1):
        if a.form != b.form:
            return f"{message}; token {at:,} is {a.form[:40]!r} and {b.form[:40]!r}"
    return message
