// The page that conversion/html.py writes: a text with its chains in colour, and a list of them.

const MOST_LISTED = 300;

/** A word has the colour of the innermost chain around it. Plain text keeps its own spacing. */
class ColouredText extends ChainedText {
  numberChains() {
    super.numberChains();
    const [{ numbers }] = this.layers;
    [this.numbers, this.members, this.wordChains, this.gapChains] = [numbers, [], [], []];
    this.text.spans.forEach(([start, end], mention) => {
      if (!numbers[mention]) return;
      (this.members[numbers[mention]] ??= []).push(mention);
      for (let at = start; at < end; at++) {
        this.wordChains[at] = numbers[mention];
        if (at > start) this.gapChains[at] = numbers[mention];
      }
    });
  }

  gap(at, start) {
    return this.text.gaps?.[at] ?? super.gap(at, start);
  }

  plain(start, end) {
    const { gaps, words } = this.text;
    if (!gaps) return super.plain(start, end);
    // Paragraphs have no gap between them, but the browser's search needs one.
    this.lineEnds ??= new Set(this.text.sentenceEnds);
    return words.slice(start, end).map((word, at) => (this.lineEnds.has(start + at) ? " " : gaps[start + at]) + word).join("");
  }

  sentence(number) {
    const lines = super.sentence(number), { sentenceEnds } = this.text;
    for (let at = sentenceEnds[number - 1] ?? 0; at < sentenceEnds[number]; at++) {
      this.tinted(this.words[at], this.wordChains[at]);
      this.tinted(this.gaps[at], this.gapChains[at]);
    }
    return lines;
  }

  bracket(mention, side) {
    return this.tinted(super.bracket(mention, side), this.numbers[mention]);
  }

  zero(mention) {
    const [mark, tag] = super.zero(mention);
    return [this.tinted(mark, this.numbers[mention]), tag];
  }

  tag(mention) {
    const tag = super.tag(mention), number = this.numbers[mention];
    tag.ariaLabel = tag.title = `${this.quote(mention)}; ${number ? `chain ${number}` : "alone"}`;
    return tag;
  }

  tinted(element, chain) {
    if (element && chain) {
      element.classList.add("tinted");
      tint(element, chain);
    }
    return element;
  }

  deselect() {
    [this.selected, this.roles] = [undefined, []];
    this.paint();
  }
}

function startReader() {
  const one = selector => document.querySelector(selector);
  const sources = [...document.querySelectorAll("script[data-name]")];
  const [pane, picker, filter, entities] = [".text", ".documents", ".filter", ".entities"].map(one);
  let view, chains = [];
  const followed = () => view?.members[view.numbers[view.selected]] ?? [];

  async function open(number) {
    document.body.ariaBusy = true;
    const { dataset: { name }, textContent } = sources[number], text = await unpack(textContent);
    if (number !== picker.selectedIndex) return;
    view?.close();
    view = new ColouredText(pane, text, { onChoose: choose });
    chains = text.titles
      .map(mention => ({ number: view.numbers[mention], title: view.quote(mention) }))
      .map(chain => ({ ...chain, members: view.members[chain.number] }))
      .sort((a, b) => b.members.length - a.members.length || a.number - b.number);
    const linked = view.numbers.filter(Boolean).length;
    document.title = one("h1").textContent = name;
    one(".totals").textContent = `${counted(text.words.length, "token")}; ${counted(linked, "mention")} in ${counted(chains.length, "chain")}`;
    one(".singletons").parentElement.hidden = linked === text.spans.length;
    one(".breaks").parentElement.hidden = !text.gaps?.some(gap => gap.includes("\n"));
    pane.lang = text.language;
    pane.classList.toggle("typed", "gaps" in text);
    filter.value = "";
    list();
    document.body.ariaBusy = false;
  }

  function list() {
    const wanted = filter.value.trim().toLowerCase();
    const found = chains.filter(({ number, title }) => title.toLowerCase().includes(wanted) || `${number}` === wanted);
    entities.replaceChildren(...found.slice(0, MOST_LISTED).map(({ number, title, members }) => {
      const button = make("button", view.chains(members[0]), make("span.title", title), make("span.count", grouped(members.length)));
      return make("li", Object.assign(button, { number, title, onclick: () => (followed() === members ? release() : choose(members[0])) }));
    }));
    const more = found.length - MOST_LISTED;
    if (more > 0) entities.append(make("li.more", `${grouped(more)} more, which a search finds.`));
    if (!found.length) entities.append(make("li.more", "No chains."));
    describe();
  }

  function choose(mention) {
    view.select(mention);
    describe();
  }

  function release() {
    view?.deselect();
    describe();
  }

  function describe() {
    const members = followed(), number = view?.numbers[view.selected], place = members.indexOf(view?.selected);
    pane.classList.toggle("following", number !== undefined);
    document.body.style.setProperty("--followed", hueOf(number ?? 0));
    for (const button of entities.querySelectorAll("button")) button.ariaCurrent = button.number === number;
    one(".place").textContent = number ? `Chain ${number}: ${grouped(place + 1)} of ${grouped(members.length)}`
      : number === 0 ? "In no chain" : "Choose a mention";
    one(".previous").disabled = place < 1;
    one(".next").disabled = place === members.length - 1;
  }

  function step(by) {
    const members = followed(), next = members[members.indexOf(view?.selected) + by];
    if (next !== undefined) choose(next);
  }

  for (const [box, role] of [[".singletons", "with-singletons"], [".breaks", "with-breaks"]]) {
    (one(box).onchange = () => pane.classList.toggle(role, one(box).checked))();
  }
  one(".previous").onclick = () => step(-1);
  one(".next").onclick = () => step(1);
  filter.oninput = list;
  picker.onchange = () => open(picker.selectedIndex);
  document.onkeydown = event => {
    if (isShortcut(event) || [filter, picker].includes(event.target)) return;
    const key = event.key.toLowerCase();
    if (key === "n" || key === "p") step(key === "n" ? 1 : -1);
    if (key === "escape") release();
  };

  for (const source of sources) picker.append(make("option", source.dataset.name));
  [picker.hidden, one("h1").hidden] = [sources.length < 2, sources.length > 1];
  if (sources.length) return open(0);
  one("h1").textContent = "The text is empty";
  list();
  document.body.ariaBusy = false;
}
