// What was decided for one mention: its link beside the right one, and the evidence for each.

const SIGNS = {
  "false anaphor": "+", "wrong entity": "≠", "missed link": "−", "missed, no candidate": "?",
  "right link": "✓", "new entity": "✓",
};

function sign(outcome) {
  return Object.assign(make(SIGNS[outcome] === "✓" ? "span.sign.fine" : "span.sign", SIGNS[outcome]), { ariaHidden: true });
}

/** The panel's content. `linked` is the one of the mention's links to show, and `choose` shows another. */
async function drawDecision({ index, evidence, view, mention, linked, choose }) {
  const { text } = view, { pairs } = text, [outcome, meaning] = index.outcomes[text.outcome[mention]];
  const own = pairs.m2.flatMap((m2, pair) => (m2 === mention ? [pair] : []));
  const pairWith = antecedent => own.find(pair => pairs.m1[pair] === antecedent);
  const gold = text.layers.gold, right = text.right[mention];
  const isError = text.outcome[mention] < index.errorKinds;

  const quotation = other => {
    const button = make("button.quotation", make("q", view.quote(other)), make("span.tag", view.chains(other)));
    return Object.assign(button, { title: "Show in the text", onclick: () => view.show(other) });
  };
  const card = (role, title, other, ...rest) => make(`div.card.${role}`,
    make("h4", title), other >= 0 && [quotation(other), make("p.hint", `sentence ${view.sentenceOf(other)}`)], rest);
  const score = other => {
    const value = pairs.score[pairWith(other)];
    if (value === null) return make("p.hint", "It was a candidate, but was dropped from the shortlist without a score.");
    const meter = make("p.score", "score ", make("b", value.toFixed(3)));
    meter.style.setProperty("--share", value);
    return meter;
  };

  const cards = [];
  if (linked >= 0) cards.push(card("linked", "Linked to", linked, score(linked)));
  if (right >= 0) cards.push(card("right", "Best right antecedent", right, score(right)));
  else if (isError && gold[mention] !== mention) {
    const closest = gold.lastIndexOf(gold[mention], mention - 1);
    cards.push(card("right", "Closest right antecedent", closest, make("p.hint", "It was not a candidate, so it has no score.")));
  }

  const links = own.filter(pair => pairs.isChosen[pair]).map(pair => {
    const other = pairs.m1[pair], isRight = gold[other] === gold[mention];
    const button = make("button.link", `${isRight ? "✓" : "✗"} ${view.quote(other, 4)}`);
    return Object.assign(button, { ariaPressed: other === linked, onclick: () => choose(other) });
  });

  const wanted = [["Linked", linked], ["Right", right]]
    .filter(([, other], at) => other >= 0 && !(at && other === linked))
    .map(([title, other]) => [title, pairs.evidence[pairWith(other)]]);
  const kept = wanted.filter(([, number]) => number >= 0);
  const sides = await Promise.all(kept.map(async ([title, number]) => ({ title, ...(await evidence.of(number)) })));
  return make("div",
    make("h3.outcome", sign(outcome), capitalized(outcome)),
    make("p.meaning", meaning),
    make("div.anaphor", quotation(mention), make("p.hint", `${index.types[text.type[mention]]}, sentence ${view.sentenceOf(mention)}`)),
    links.length > 1 && make("div.links", make("span.hint", `${links.length} links:`), links),
    make("div.sides", cards),
    kept.length < wanted.length && make("p.note", "This pair's values and reason were left out to keep the page small."),
    sides.length > 0 && evidence.draw(sides));
}
