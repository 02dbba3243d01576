"""CoNLL-U from a short notation, as `trees` makes AnCora's XML.

    Ann: [I/PRON/2/nsubj]1 sleep/VERB/0/root ! | Bob: [You/PRON/0/root]2 ?

A word is form/tag/head/relation, or a bare punctuation mark. A bar ends a sentence, which may
start with its speaker. Brackets, which do not nest, make a mention of the numbered entity.
"""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from corefeat import read_corpus
from corefeat.mentions.build import find_mentions


def conllu(text):
    lines, numbers = ["# meta::genre = fiction"], iter(re.findall(r"\](\d+)", text))
    for words in map(str.split, text.split(" | ")):
        if words[0].endswith(":"):
            lines.append(f"# speaker = {words.pop(0)[:-1]}")
        root = next(at for at, word in enumerate(words, 1) if "/0/" in word)
        for at, word in enumerate(words, 1):
            opens, core, closes = re.fullmatch(r"(\[?)(.*?)(\]\d+)?", word).groups()
            fields = core if "/" in core else f"{core}/PUNCT/{root}/punct"
            form, pos, head, relation = fields.split("/")
            if opens:
                entity = f"e{next(numbers)}"
            misc = (
                f"Entity={'(' * bool(opens)}{entity}{')' * bool(closes)}"
                if opens or closes
                else "_"
            )
            lines.append(f"{at}\t{form}\t{form}\t{pos}\t_\t_\t{head}\t{relation}\t_\t{misc}")
        lines.append("")
    return "\n".join(lines)


def document(text, language="en"):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "text.conllu")).write_text(conllu(text), encoding="utf-8")
        (only,) = read_corpus(path, language=language)
    return only


def marked(text, language="en"):
    """A text's annotated mentions, and the row of each number."""
    numbers = map(int, re.findall(r"\](\d+)", text))
    mentions = find_mentions([document(text, language)], "annotated").mentions
    return mentions, {number: row for row, number in enumerate(numbers)}
