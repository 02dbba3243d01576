"""Filling the mention table from documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from corefeat.arrays import Ints, offsets_of
from corefeat.document import Document
from corefeat.languages import profile_of
from corefeat.mentions.acronyms import find_acronyms
from corefeat.mentions.columns import Sets, labels
from corefeat.mentions.gold import Gold, align_gold
from corefeat.mentions.grammar import Grammar
from corefeat.mentions.groups import Groups
from corefeat.mentions.phrases import Phrases
from corefeat.mentions.policies import PREDICTED, select_spans
from corefeat.mentions.table import Mentions
from corefeat.mentions.tokens import ABSENT, Tokens
from corefeat.wordnet import WordNet
from corefeat.wordnet.lexicon import Found


@dataclass(frozen=True, eq=False, repr=False)
class MentionedDocuments:
    """Documents with their mention table and, beside it, the answer."""

    documents: Sequence[Document]
    phrases: Phrases
    mentions: Mentions
    layers: frozenset[str]
    wordnet: WordNet | None
    policy: str

    @property
    def is_predicted(self) -> bool:
        """A filter chose the mentions by their spans, so only an exact span is annotated."""
        return self.policy == PREDICTED

    @cached_property
    def gold(self) -> Gold:
        """Found when first wanted, so that a resolver never reads it."""
        return align_gold(self.documents, self.mentions, self.is_predicted)


def find_mentions(
    documents: Sequence[Document], policy: str, wordnet: WordNet | None = None
) -> MentionedDocuments:
    tokens = Tokens(documents)
    phrases = Phrases(tokens, [select_spans(document, policy) for document in documents])
    grammar = Grammar(phrases, profile_of(documents[0].language))
    mentions = _describe(documents, grammar, wordnet or WordNet())
    layers = tokens.layers() | (wordnet.layers if wordnet else set())
    return MentionedDocuments(documents, phrases, mentions, layers, wordnet, policy.casefold())


def _describe(documents: Sequence[Document], grammar: Grammar, wordnet: WordNet) -> Mentions:
    phrases, tokens = grammar.phrases, grammar.tokens
    document, origin = phrases.document, phrases.origin
    text, function = phrases.texts(phrases.start, phrases.end), grammar.function()
    np_type, number, person = grammar.np_type(), grammar.number(), grammar.person()
    verb = grammar.verb(function)
    lexical_head = np.where(grammar.is_pronoun | grammar.is_conjoined, ABSENT, grammar.head)
    acronym, spelled_acronyms = find_acronyms(
        phrases, lexical_head, grammar.spelled_from(lexical_head)
    )
    head, lexical_head = grammar.naming_word(grammar.head), grammar.naming_word(lexical_head)

    modified, modifiers = grammar.modifiers
    look_up = _Lookup(tokens, wordnet, np.concatenate([lexical_head, verb, modifiers]))
    synonyms, supertypes = look_up.meanings
    related = look_up.sets(synonyms.union(supertypes))

    return Mentions(
        document=np.array([each.number for each in documents])[document],
        document_name=labels([each.name for each in documents]).take(document),
        document_length=tokens.document_lengths[document],
        position=np.arange(phrases.count) - offsets_of(np.bincount(document))[document],
        sentence=tokens.sentence[phrases.head] - tokens.sentence[origin],
        start=phrases.start - origin,
        end=phrases.end - origin,
        head=phrases.head - origin,
        depth=phrases.depth,
        text=text,
        repeats=np.where(phrases.is_empty, 0, Groups(document, text.codes).sizes),
        head_form=tokens.field("form", head),
        head_lemma=tokens.field("folded_lemma", head),
        pos=grammar.pos,
        in_quotes=tokens.in_quotes(phrases.head),
        kind=grammar.kind(),
        np_type=np_type,
        pronoun_type=grammar.pronoun_type(person),
        name_type=grammar.name_type(),
        gender=grammar.gender(),
        number=number,
        person=person,
        function=function,
        numeral=grammar.numeral(),
        verb=tokens.field("folded_lemma", verb),
        acronym=acronym,
        is_pronoun=grammar.is_pronoun,
        is_elliptical=phrases.is_empty,
        is_conjoined=grammar.is_conjoined,
        is_modified=grammar.is_modified,
        is_apposition=grammar.is_apposition,
        is_attributive_noun=grammar.is_attributive_noun(np_type, number),
        is_attributive_name=grammar.is_attributive_name(),
        spelled_acronyms=spelled_acronyms,
        synonyms=look_up.sets(synonyms).take(lexical_head),
        supertypes=look_up.sets(supertypes).take(lexical_head),
        modifier_meanings=related.take(modifiers).unions(modified, phrases.count),
        verb_meanings=related.take(verb),
        _grammar=grammar,
    )


class _Lookup:
    """The meanings of the tokens at some positions, looked up once for each distinct word."""

    def __init__(self, tokens: Tokens, wordnet: WordNet, positions: Ints) -> None:
        self._tokens = tokens
        self._words = np.flatnonzero(np.bincount(tokens.word[positions[positions != ABSENT]]))
        self.meanings = wordnet.meanings([tokens.words[word] for word in self._words.tolist()])

    def sets(self, found: Found) -> Sets:
        """A set for each token. It is empty for those that were not looked up."""
        by_word = Sets.of(self._words[found.owners], found.strings, len(self._tokens.words))
        return by_word.take(self._tokens.word)
