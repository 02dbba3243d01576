// A text with one or more layers of chains, from `chained_text` in texts.py.
//
// Mentions are brackets among the words, not elements around them, so they can nest and cross.
// A passage stays plain text until it nears the view: long documents open at once, and the
// browser's search still finds every word.

const PASSAGE_WORDS = 200;
const CLINGS_LEFT = /^[.,;:!?)\]}»”’…%]+$|^(['’](s|m|d|re|ve|ll)|n['’]t)$/i;
const CLINGS_RIGHT = /^[(\[{«“‘¿¡]+$/;

const isSpaced = (words, at) => !CLINGS_LEFT.test(words[at]) && !CLINGS_RIGHT.test(words[at - 1]);
const spaced = words => words.map((word, at) => (at && isSpaced(words, at) ? ` ${word}` : word)).join("");
/** One of the `quotations` of texts.py, spaced as the text is. */
const requoted = quotation => spaced(quotation.split(" "));
const hueOf = chain => (110 + chain * 137.5) % 360;
const tint = (element, chain) => element.style.setProperty("--hue", hueOf(chain));

class ChainedText {
  /** `onChoose(mention)` hears of a click or an arrow key. `decorate(tag, mention)` may add to a tag. */
  constructor(pane, text, { onChoose, decorate = () => {} }) {
    Object.assign(this, { pane, text, onChoose, decorate });
    this.words = [];
    this.gaps = [];
    this.tags = [];
    this.painted = [];
    this.roles = [];
    this.numberChains();
    this.placeBrackets();
    this.observer = new IntersectionObserver(
      entries => entries.forEach(entry => entry.isIntersecting && this.draw(entry.target.passage)),
      { root: pane, rootMargin: "100% 0px" },
    );
    this.passages = this.divide();
    pane.replaceChildren(...this.passages.map(passage => passage.element));
    pane.scrollTop = 0;
    pane.tabIndex = 0;
    pane.onclick = event => this.clicked(event.target);
    pane.onkeydown = event => this.pressed(event);
    if (this.passages.length) this.draw(this.passages[0]);
  }

  close() {
    this.observer.disconnect();
  }

  /** A chain is numbered by its first mention, so chains that start together share a number. */
  numberChains() {
    const firsts = Object.values(this.text.layers)
      .map(layer => new Set(layer.filter((first, mention) => first >= 0 && first !== mention)));
    const ordered = [...new Set(firsts.flatMap(each => [...each]))].sort((a, b) => a - b);
    const numbers = new Map(ordered.map((first, at) => [first, at + 1]));
    this.layers = Object.entries(this.text.layers).map(([name, layer], at) => ({
      name,
      // 0 for a mention that is alone, and null for one that the layer lacks.
      numbers: layer.map(first => (first < 0 ? null : firsts[at].has(first) ? numbers.get(first) : 0)),
    }));
  }

  /** Which brackets come before and after each word, and which mentions cross an earlier one. */
  placeBrackets() {
    const { spans } = this.text;
    [this.before, this.after, this.crossing] = [[], [], new Set()];
    let open = [];
    spans.forEach(([start, end, head], mention) => {
      if (start === end) {
        // A dropped subject stays on the side of its verb, and so in its sentence.
        (start > head ? (this.after[start - 1] ??= []) : (this.before[start] ??= [])).push(mention);
        return;
      }
      (this.before[start] ??= []).push(mention);
      (this.after[end - 1] ??= []).unshift(mention);
      open = open.filter(other => other > start);
      if (open.some(other => other < end)) this.crossing.add(mention);
      open.push(end);
    });
  }

  divide() {
    const { sentenceEnds } = this.text, passages = [];
    let first = 0, start = 0;
    sentenceEnds.forEach((end, sentence) => {
      if (end - start < PASSAGE_WORDS && sentence < sentenceEnds.length - 1) return;
      const element = make("div.passage", this.plain(start, end));
      passages.push(element.passage = { element, first, last: sentence, end });
      this.observer.observe(element);
      [first, start] = [sentence + 1, end];
    });
    return passages;
  }

  /** What stands before a word, in a line that begins at `start`. */
  gap(at, start) {
    return at > start && isSpaced(this.text.words, at) ? " " : "";
  }

  plain(start, end) {
    return this.text.words.slice(start, end).map((word, at) => this.gap(start + at, start) + word).join("");
  }

  draw(passage) {
    if (passage.isDrawn) return;
    passage.isDrawn = true;
    const sentences = [];
    for (let at = passage.first; at <= passage.last; at++) sentences.push(...this.sentence(at));
    passage.element.replaceChildren(...sentences);
    passage.element.classList.add("drawn");
    this.paint();
  }

  sentence(number) {
    const { spans, sentenceEnds, speakers } = this.text;
    const start = sentenceEnds[number - 1] ?? 0, line = make("p.sentence");
    const isEmpty = mention => spans[mention][0] === spans[mention][1];
    line.dir = "auto";
    line.dataset.number = number + 1;
    let unit;
    for (let at = start; at < sentenceEnds[number]; at++) {
      const gap = this.gap(at, start);
      if (gap) line.append(this.gaps[at] = make("span.gap", gap));
      if (!unit || gap) line.append(unit = make("span.unit"));
      for (const mention of this.before[at] ?? []) {
        unit.append(...(isEmpty(mention) ? [...this.zero(mention), " "] : [this.bracket(mention, 0)]));
      }
      unit.append(this.word(at));
      for (const mention of this.after[at] ?? []) {
        unit.append(...(isEmpty(mention) ? [" ", ...this.zero(mention)] : [this.bracket(mention, 1), this.tag(mention)]));
      }
    }
    const isNewTurn = speakers.length > 0 && speakers[number] !== (speakers[number - 1] ?? "");
    return isNewTurn ? [make("p.speaker", speakers[number] || "unknown speaker"), line] : [line];
  }

  /** The underscores that join a multiword token are faint, and a line may break there. */
  word(position) {
    const parts = this.text.words[position].split(/(?<=[^_])_(?=[^_])/);
    const joined = parts.flatMap((part, at) => (at ? [make("span.joint", "_"), make("wbr"), part] : part));
    return this.words[position] = Object.assign(make("span.word", joined), { position });
  }

  zero(mention) {
    const mark = Object.assign(make("span.word.zero", "∅"), { mention, title: "dropped subject" });
    return [mark, Object.assign(this.tag(mention), { mark })];
  }

  bracket(mention, side) {
    const bracket = make("span.bracket", (this.crossing.has(mention) ? "⟨⟩" : "[]")[side]);
    bracket.classList.toggle("alone", this.isAlone(mention));
    return Object.assign(bracket, { mention });
  }

  tag(mention) {
    const tag = Object.assign(make("button.tag", this.chains(mention)), { mention, tabIndex: -1 });
    const chains = this.layers.map(({ name, numbers }) => {
      const number = numbers[mention];
      return `${name}: ${number ? `chain ${number}` : number === 0 ? "alone" : "no mention"}`;
    });
    tag.ariaLabel = tag.title = [this.quote(mention), ...chains].join("; ");
    tag.classList.toggle("alone", this.isAlone(mention));
    this.decorate(tag, mention);
    return this.tags[mention] = tag;
  }

  /** The mention's number in each layer, one above the other. */
  chains(mention) {
    return this.layers.map(({ name, numbers }) => {
      const number = numbers[mention], chain = make(`span.chain.${name}`, number || (number === 0 ? "–" : "×"));
      if (number) tint(chain, number);
      else chain.classList.add("none");
      return chain;
    });
  }

  isAlone(mention) {
    return this.layers.every(({ numbers }) => numbers[mention] === 0);
  }

  quote(mention, most = 12) {
    const { words, spans } = this.text, [start, end, head] = spans[mention];
    if (start === end) return `∅ ${words[head]}`;
    return this.plain(start, Math.min(end, start + most)).trim() + (end - start > most ? "…" : "");
  }

  /** Counted from 1, as in the margin. */
  sentenceOf(mention) {
    return this.text.sentenceEnds.findIndex(end => end > this.text.spans[mention][2]) + 1;
  }

  /** Mark a mention, its chains, and any others by their roles, as in `{ linked: 4 }`. */
  select(mention, roles = {}) {
    this.selected = mention;
    this.roles = this.layers.flatMap(({ name, numbers }) =>
      numbers.flatMap((number, other) => (number && number === numbers[mention] ? [[`in-${name}`, other]] : [])));
    this.roles.push(...Object.entries({ ...roles, selected: mention }).filter(([, other]) => other >= 0));
    this.paint();
    this.show(mention);
    if (this.pane.matches(":focus-within")) this.tags[mention].focus({ preventScroll: true });
  }

  show(mention) {
    const [start, end, head] = this.text.spans[mention], place = start === end ? head : end - 1;
    const at = this.passages.findIndex(passage => passage.end > place);
    // Its neighbours too, or their growing would push it out of view.
    this.passages.slice(Math.max(0, at - 2), at + 2).forEach(passage => this.draw(passage));
    reveal(this.tags[mention], this.pane);
  }

  paint() {
    for (const [element, role] of this.painted) element.classList.remove(role);
    this.painted = this.roles.flatMap(([role, mention]) => {
      const [start, end] = this.text.spans[mention], tag = this.tags[mention];
      const elements = [...this.words.slice(start, end), ...this.gaps.slice(start + 1, end), tag, tag?.mark];
      return elements.filter(Boolean).map(element => [element, role]);
    });
    for (const [element, role] of this.painted) element.classList.add(role);
  }

  /** A word stands for the shortest mention around it. */
  clicked(target) {
    const { mention, position } = target.closest(".tag, .bracket, .word") ?? {};
    const around = this.text.spans
      .flatMap(([start, end], each) => (start <= position && position < end ? [[end - start, each]] : []))
      .sort((a, b) => a[0] - b[0]);
    const chosen = mention ?? around[0]?.[1];
    if (chosen !== undefined) this.onChoose(chosen);
  }

  pressed(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || isShortcut(event)) return;
    event.preventDefault();
    const skipsAlone = !this.pane.classList.contains("with-singletons");
    for (let next = (this.selected ?? -1) + step; next in this.text.spans; next += step) {
      if (!skipsAlone || !this.isAlone(next)) return this.onChoose(next);
    }
  }
}
