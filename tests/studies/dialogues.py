"""Invented Danish dialogues in DAD's markup, where the verb after a pronoun tells its function."""

import random

VERBS = {
    "explet": "regner",
    "indiv": "vælter",
    "abstr-ana": "tror",
    "cataphor": "betyder",
    "indiv-vague": "larmer",
    "abstr-vague": "hjælper",
    "textual-deictic": "staves",
    "abandoned": "øh",
    "deictic": "står",
}
FILLERS = ["ja", "nej", "altså", "jo", "50%", "{hm}", "?", "a,b", "\\"]


def turn(function, filler, word="det", verb=None):
    pronoun = f'<de ATYPE="{function}"><W POS="PP3NSU-NU">{word}</W></de>'
    return f'<turn speaker="A"><W>{filler}</W>{pronoun}<W>{verb or VERBS[function]}</W></turn>'


def write_dialogues(folder, count=12, relabel=lambda function: function):
    """Only the first has a deictic pronoun. Abstract anaphors are stressed."""
    folder.mkdir()
    for number in range(count):
        chance = random.Random(number)
        functions = [*list(VERBS)[: 8 + (number == 0)], "explet", "explet", "indiv"]
        chance.shuffle(functions)
        turns = [
            turn(
                relabel(f), chance.choice(FILLERS), "d'et" if f == "abstr-ana" else "det", VERBS[f]
            )
            for f in functions
        ]
        text = f"<dialogue>{''.join(turns)}</dialogue>"
        (folder / f"{number}.xml").write_text(text, encoding="utf-8")
    return folder
