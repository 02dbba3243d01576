"""Natural Stories' table: a row for each token, with the head word that it refers back to."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd

from corefeat.document import Edge, Token
from corefeat.formats.drafts import Draft, Entry, Marked, Source
from corefeat.formats.links import join_links
from corefeat.formats.penn.words import TAGS, token_of, unescaped
from corefeat.tables.named import NamedTable

_COLUMNS = {
    "story": ["item"],
    "sent": ["sentence"],
    "tok": ["token"],
    "zone": [],
    "word": [],
    "ante_sent": [],
    "ante_tok": [],
}


def entries(source: Source) -> Iterator[Entry]:
    table = NamedTable(source.path, source.encoding)
    story, sent, tok, zone, word, ante_sent, ante_tok = table.require(_COLUMNS)
    tag, ante_word = table.find("pos", "tag"), table.find("ante_word")
    table.refuse(table.text(word) == "", word, "is empty")
    rows = pd.DataFrame(
        {
            "sent": table.whole_numbers(sent),
            "tok": table.whole_numbers(tok),
            "zone": table.whole_numbers(zone),
            "word": table.text(word),
            "tag": table.text(tag) if tag else "",
            "ante_sent": table.numbers(ante_sent, may_be_missing=True),
            "ante_tok": table.numbers(ante_tok, may_be_missing=True),
            "ante_word": table.text(ante_word) if ante_word else "",
        }
    )
    for name, own in rows.groupby(table.labels(story), sort=False):
        yield Entry(str(name), partial(_read, table, str(name), own.sort_values(["sent", "tok"])))


def _read(table: NamedTable, story: str, rows: pd.DataFrame) -> Draft:
    _check_numbering(table, story, rows)
    forms = map(unescaped, rows["word"])
    links = _links(table, rows)
    mention_at = {head: at for at, head in enumerate(sorted({*links, *links.values()}))}
    draft = Draft(
        tokens=[
            token_of(form, tag) if tag else Token(form, form)
            for form, tag in zip(forms, rows["tag"], strict=True)
        ],
        sentence_ends=rows.groupby("sent").size().cumsum().tolist(),
        mentions=[Marked(head, head + 1, "") for head in mention_at],
        edges=[Edge(mention_at[a], mention_at[b], "coref") for a, b in links.items()],
        zones=rows["zone"].tolist(),
        text=rows.to_csv(index=False, lineterminator="\n"),
    )
    draft.count_harmless("a link that points forward", sum(a < b for a, b in links.items()))
    unknown = rows["tag"][~rows["tag"].isin([*TAGS, "", "_"])]
    for row, tag in zip(unknown.index, unknown, strict=True):
        draft.note("a tag that is not Penn's", table.error(row, "").line, detail=tag[:40])
    join_links(draft, lambda _: "identity")
    return draft


def _check_numbering(table: NamedTable, story: str, rows: pd.DataFrame) -> None:
    # A sentence starts at token 0 or 1.
    token_steps = rows.groupby("sent")["tok"].diff().fillna(rows["tok"].clip(lower=1))
    for steps, allowed, cause in (
        (token_steps, [1], "a token's number is repeated or skipped here"),
        (rows["zone"].diff(), [0, 1], "a zone's number must be the last one's, or one more"),
    ):
        if len(bad := rows.index[steps.notna() & ~steps.isin(allowed)]):
            raise table.error(bad[0], f"{cause}, in story {story[:40]!r}")


def _links(table: NamedTable, rows: pd.DataFrame) -> dict[int, int]:
    """The position of each anaphor's antecedent."""
    positions = {key: at for at, key in enumerate(zip(rows["sent"], rows["tok"], strict=True))}
    words, named = rows["word"].tolist(), rows["ante_word"].tolist()
    targets, links = rows[["ante_sent", "ante_tok"]].to_numpy(), {}
    for at in np.flatnonzero(~np.isnan(targets).all(axis=1)).tolist():
        sent, tok = targets[at]
        place = f"the antecedent, token {tok:g} of sentence {sent:g},"
        if (antecedent := positions.get((sent, tok))) is None:
            raise table.error(rows.index[at], f"{place} is not in this story")
        if named[at] not in ("", "_", words[antecedent]):
            raise table.error(
                rows.index[at], f"{place} is {words[antecedent]!r}, not {named[at]!r}"
            )
        links[at] = antecedent
    return links
