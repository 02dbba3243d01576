"""Documents with a policy's mentions in place of the annotated ones."""

from corefeat.conversion.chains import with_chains
from corefeat.conversion.tally import Tally
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.mentions.policies import select_spans


def under_policy(corpus: Corpus, policy: str, tally: Tally) -> list[Document]:
    """The chains as a learner sees them: only identity links, and other mentions as singletons."""
    from corefeat.mentions.build import find_mentions  # it needs pandas

    if not any(len(select_spans(document, policy)) for document in corpus):
        raise CorefeatError(f"the {policy} policy finds no mentions in {corpus.name}")
    found = find_mentions(corpus.documents, policy)
    tally.lose("annotated mentions that the policy does not find, left out", found.gold.missed)
    for document in corpus:
        if policy.casefold() != "annotated":
            tally.lose_gaps(document.mentions)
        tally.lose_all_but_chains(document.mentions)
        tally.lose(
            "predicates and discourse deictics, taken out of their chains",
            sum(link != "identity" for link in document.mentions.links),
        )
    return with_chains(corpus.documents, found.mentions, found.gold.entities, policy, is_gold=True)
