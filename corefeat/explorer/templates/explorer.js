// The table of errors, the filters and the lists, and how they drive the text and the panel.

const ITEMS_AT_ONCE = 60;
const ANY = -1;

async function startExplorer(root, parts) {
  const index = await unpack(parts.index);
  new Explorer(root, index, parts.texts, new Evidence(index.evidence, parts.blocks));
}

const sum = numbers => numbers.reduce((a, b) => a + b, 0);

/** A list of buttons that grows as it is scrolled either way, and takes one press of Tab to pass. */
class List {
  constructor(element, content, onChoose) {
    Object.assign(this, { element, content, onChoose, items: [] });
    element.onscroll = () => this.grow();
    element.onkeydown = event => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key], next = event.target.place + step;
      if (!step || isShortcut(event)) return;
      event.preventDefault();
      if (next in this.items) onChoose(this.items[next]);
    };
  }

  /** Start again with only the items around one place. */
  fill(items, place = 0) {
    Object.assign(this, { items, first: Math.max(0, place - ITEMS_AT_ONCE) });
    this.element.replaceChildren(...this.drawn(this.first, place + ITEMS_AT_ONCE));
    this.element.scrollTop = 0;
    if (items.length) this.element.querySelector("button").tabIndex = 0;
  }

  drawn(start, end) {
    return this.items.slice(start, end).map((item, at) => make("li",
      Object.assign(make("button", this.content(item)), { place: start + at, onclick: () => this.onChoose(item), tabIndex: -1 })));
  }

  grow() {
    const { element, first } = this, end = first + element.children.length;
    if (element.scrollTop + 2 * element.clientHeight > element.scrollHeight) element.append(...this.drawn(end, end + ITEMS_AT_ONCE));
    if (first && element.scrollTop < element.clientHeight) {
      const anchor = element.firstChild, { top } = anchor.getBoundingClientRect();
      this.first = Math.max(0, first - ITEMS_AT_ONCE);
      element.prepend(...this.drawn(this.first, first));
      const shift = anchor.getBoundingClientRect().top - top;
      element.scrollTop += shift;
    }
  }

  mark(item) {
    const { element } = this, place = this.items.indexOf(item), hasFocus = element.matches(":focus-within");
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (place < 0) return;
    if (!element.children[place - this.first]) this.fill(this.items, place);
    const button = element.children[place - this.first].firstChild;
    element.querySelector("[tabindex='0']").tabIndex = -1;
    Object.assign(button, { ariaCurrent: true, tabIndex: 0 });
    reveal(button, element);
    if (hasFocus) button.focus({ preventScroll: true });
  }
}

class Explorer {
  constructor(root, index, texts, evidence) {
    Object.assign(this, { root, index, texts, evidence, turn: 0 });
    const { errors, counts, types, outcomes } = index, find = this.find = selector => root.querySelector(selector);
    this.errors = errors.text.map((_, at) => Object.fromEntries(Object.keys(errors).map(key => [key, errors[key][at]])));
    this.kinds = [...counts.keys()].slice(0, index.errorKinds).sort((a, b) => sum(counts[b]) - sum(counts[a]));
    this.types = [...types.keys()].filter(type => counts.some(row => row[type]));

    this.instances = new List(find(".instances"), error => [
      sign(outcomes[error.outcome][0]),
      make("span.words", make("b", requoted(error.anaphor)), make("span.hint", `→ ${requoted(error.antecedent)}`)),
    ], error => this.open(error.text, error.mention));
    this.documents = new List(find(".documents"), text => [
      make("span.words", index.documents[text]), make("b.count", grouped(this.byText[text].length)),
    ], text => this.open(text, this.byText[text][0]?.mention));

    this.drawCounts();
    this.connect();
    this.filter(ANY, ANY);
  }

  drawCounts() {
    const { counts, types, outcomes, errorKinds } = this.index;
    const count = (kind, type) => sum((kind === ANY ? this.kinds : [kind]).map(each => (type === ANY ? sum(counts[each]) : counts[each][type])));
    const kindName = kind => (kind === ANY ? "all errors" : outcomes[kind][0]), typeName = type => types[type] ?? "all";
    const columns = [...this.types, ANY];
    const largest = Math.max(1, ...this.kinds.flatMap(kind => counts[kind]));
    const cell = (kind, type) => {
      const button = Object.assign(make("button", grouped(count(kind, type))), {
        filter: [kind, type],
        ariaLabel: `${kindName(kind)}, ${typeName(type)}: ${count(kind, type)}`,
        onclick: () => this.filter(kind, type),
      });
      if (kind !== ANY && type !== ANY) button.style.setProperty("--share", count(kind, type) / largest);
      return make("td", button);
    };
    const row = kind => make("tr",
      Object.assign(make("th", kind !== ANY && sign(kindName(kind)), capitalized(kindName(kind))), { scope: "row", title: outcomes[kind]?.[1] ?? "" }),
      columns.map(type => cell(kind, type)));
    this.find(".counts").append(
      make("thead", make("tr", make("th", "Error"), columns.map(type => make("th", capitalized(typeName(type)))))),
      make("tbody", this.kinds.map(row)),
      make("tfoot", row(ANY)));
    this.find(".kind").append(...[ANY, ...this.kinds].map(kind => new Option(kindName(kind), kind)));
    this.find(".type").append(...[ANY, ...this.types].map(type => new Option(typeName(type), type)));
    const [rightLinks, newEntities] = counts.slice(errorKinds).map(sum);
    this.find(".totals").textContent = `Of ${counted(sum(counts.flat()), "mention")}, ${grouped(rightLinks)} got a right `
      + `link, ${grouped(newEntities)} rightly got none, and ${grouped(count(ANY, ANY))} got a wrong decision.`;
  }

  connect() {
    const { find, root } = this, tabs = [...root.querySelectorAll(".tab")];
    find(".kind").onchange = find(".type").onchange = () => this.filter(+find(".kind").value, +find(".type").value);
    find(".previous").onclick = () => this.step(-1);
    find(".next").onclick = () => this.step(1);
    find(".singletons").onchange = event => find(".text").classList.toggle("with-singletons", event.target.checked);
    for (const tab of tabs) {
      tab.onclick = () => {
        for (const each of tabs) {
          each.ariaPressed = each === tab;
          find(`.${each.value}`).hidden = each !== tab;
        }
        this.markLists();
      };
    }
    root.addEventListener("keydown", event => {
      const step = { p: -1, n: 1 }[event.key.toLowerCase()];
      if (step && !isShortcut(event) && !event.target.matches("select")) this.step(step);
    });
  }

  /** List the errors that pass, by document, and open the first of the worst document. */
  filter(kind, type) {
    const { find } = this;
    [find(".kind").value, find(".type").value] = [kind, type];
    for (const button of this.root.querySelectorAll(".counts button")) button.ariaPressed = String(button.filter) === String([kind, type]);
    this.passes = (outcome, anaphor) => (kind === ANY || outcome === kind) && (type === ANY || anaphor === type);
    this.byText = this.texts.map(() => []);
    for (const error of this.errors) if (this.passes(error.outcome, error.type)) this.byText[error.text].push(error);
    const ranked = [...this.byText.keys()].sort((a, b) => this.byText[b].length - this.byText[a].length);
    this.documents.fill(ranked);
    this.instances.fill(ranked.flatMap(text => this.byText[text]));
    find(".tab[value=instances]").textContent = counted(this.instances.items.length, "error");
    find(".tab[value=documents]").textContent = counted(ranked.length, "document");
    this.text = undefined;
    this.open(ranked[0], this.byText[ranked[0]][0]?.mention);
  }

  /** Go to the listed error after or before the selected mention. */
  step(direction) {
    const { items } = this.instances, ranks = [];
    this.documents.items.forEach((text, rank) => { ranks[text] = rank; });
    const isBeyond = error => direction * (ranks[error.text] - ranks[this.text] || error.mention - (this.mention ?? -1)) > 0;
    const error = direction > 0 ? items.find(isBeyond) : items.findLast(isBeyond);
    if (error) this.open(error.text, error.mention);
  }

  markLists() {
    this.documents.mark(this.text);
    this.instances.mark(this.byText[this.text].find(error => error.mention === this.mention));
  }

  /** Unpacking takes a moment, so a call gives way if a later one has overtaken it. */
  async open(text, mention, link) {
    const { find, index, evidence } = this, turn = ++this.turn, panel = find(".detail");
    panel.ariaBusy = true;
    if (text !== this.text) this.unpacking = unpack(this.texts[text]);
    Object.assign(this, { text, mention });
    this.markLists();
    const data = await this.unpacking;
    if (turn !== this.turn) return;
    if (data !== this.view?.text) this.drawText(text, data);

    let content = make("p.hint", "No error here passes the filters. Choose any mention to see its decision.");
    if (mention !== undefined) {
      const { view } = this, linked = link ?? data.linked[mention];
      view.select(mention, { linked, right: data.right[mention] });
      content = await drawDecision({ index, evidence, view, mention, linked, choose: other => this.open(text, mention, other) });
      if (turn !== this.turn) return;
    }
    if (panel.matches(":focus-within")) panel.focus({ preventScroll: true });
    panel.replaceChildren(content);
    panel.scrollTop = 0;
    panel.ariaBusy = false;
  }

  drawText(text, data) {
    const { outcomes, errorKinds, documents } = this.index, pane = this.find(".text");
    const decorate = (tag, mention) => {
      const outcome = data.outcome[mention];
      tag.ariaLabel = tag.title += `; ${outcomes[outcome][0]}`;
      if (outcome < errorKinds && this.passes(outcome, data.type[mention])) tag.append(sign(outcomes[outcome][0]));
    };
    if (pane.matches(":focus-within")) pane.focus({ preventScroll: true });
    this.view?.close();
    this.view = new ChainedText(pane, data, { onChoose: mention => this.open(text, mention), decorate });
    this.find(".name").textContent = documents[text];
  }
}
