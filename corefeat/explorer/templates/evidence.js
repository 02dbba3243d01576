// The feature values and reasons of one pair, or of two side by side, from evidence.py.

const FEATURES_AT_FIRST = 12;

class Evidence {
  constructor(common, packed) {
    Object.assign(this, common, { packed, blocks: [], showsAll: false });
  }

  /** All that is known of the pair with this number. */
  async of(number) {
    const at = Math.floor(number / this.block), row = number % this.block;
    const { values, isWeighed, amounts, voters, nearest } = await (this.blocks[at] ??= unpack(this.packed[at]));
    return {
      values: this.features.map(({ symbols }, feature) => (symbols ? symbols[values[feature][row]] : values[feature][row])),
      amounts: isWeighed?.[row] ? amounts[row] : null,
      voters: voters?.[row],
      nearest: nearest?.[row],
    };
  }

  /** Each of the `sides` has a `title`, and what `of` gives. */
  draw(sides) {
    const voted = sides.filter(side => side.nearest?.length), isWeighed = sides.some(side => side.amounts);
    const order = sides.length > 1 ? "those that set the two apart" : "the largest";
    const explanation = isWeighed
      ? `Beside each value is what it adds to the ${this.scale} of the link; ${order} come first.`
      : `${voted.length ? "" : "The model gives no reason here, so only the values are shown. "}${
        sides.length > 1 ? "Values that differ come first." : ""}`;
    return [
      voted.length > 0 && make("h4", "Nearest training pairs"),
      voted.length > 0 && make("div.sides", voted.map(side => this.neighbours(side))),
      make("h4", "Features"),
      make("p.hint", explanation, " Open a name for its definition."),
      this.table(sides),
    ];
  }

  neighbours({ title, values, voters: [against, inFavour], nearest }) {
    const items = nearest.map(([label, distance, differing, theirs, source]) => {
      const differences = differing.map((feature, at) => {
        const { name, definition } = this.features[feature];
        const item = make("li", make("span.feature", name), theirs && ` ${theirs[at] ?? "–"}, here ${values[feature] ?? "–"}`);
        return Object.assign(item, { title: definition });
      });
      const summary = `${counted(differing.length, "difference")}, distance ${distance}`;
      return make("li.neighbour",
        make(label ? "b.for" : "b.against", label ? "✓ coreferent" : "✗ not coreferent"),
        source && make("span.words", make("q", requoted(source[1])), " → ", make("q", requoted(source[0]))),
        source && make("span.hint", source[2]),
        differing.length ? make("details", make("summary", summary), make("ul", differences)) : make("span.hint", "the same values"));
    });
    const votes = `${title}: ${grouped(inFavour)} of the ${grouped(inFavour + against)} that voted are coreferent.`;
    return make("div", make("p.hint.votes", votes), make("ol.neighbours", items));
  }

  table(sides) {
    const [first, second] = sides, amount = (side, feature) => side?.amounts?.[feature] ?? 0;
    const gap = feature => Math.abs(amount(first, feature) - amount(second, feature));
    const differs = feature => Boolean(second) && first.values[feature] !== second.values[feature];
    const order = [...this.features.keys()].sort((a, b) => gap(b) - gap(a) || differs(b) - differs(a));
    const largest = Math.max(1, ...sides.flatMap(side => side.amounts ?? []).map(Math.abs));

    const row = feature => {
      const { name, definition } = this.features[feature];
      const cells = sides.map(side => make("td",
        make("span.value", String(side.values[feature] ?? "–")),
        side.amounts && this.amount(side.amounts[feature], largest)));
      const heading = make("th", make("details", make("summary.feature", name), make("p.hint", definition)));
      return make(differs(feature) ? "tr.differs" : "tr", Object.assign(heading, { scope: "row" }), cells);
    };
    const body = make("tbody"), toggle = make("button.more");
    const fill = () => {
      body.replaceChildren(...order.slice(0, this.showsAll ? undefined : FEATURES_AT_FIRST).map(row));
      toggle.textContent = this.showsAll ? `Show the first ${FEATURES_AT_FIRST}` : `Show all ${order.length} features`;
    };
    toggle.onclick = () => {
      this.showsAll = !this.showsAll;
      fill();
    };
    fill();
    const head = make("thead", make("tr", make("th", "Feature"), sides.map(side => make("th", side.title))));
    return make("div", make("table.features", head, body), order.length > FEATURES_AT_FIRST && toggle);
  }

  amount(parts, largest) {
    const size = (Math.abs(parts) / this.unit).toFixed(Math.log10(this.unit));
    const amount = parts < 0 ? make("span.amount.against", `−${size}`)
      : parts > 0 ? make("span.amount.for", `+${size}`) : make("span.amount.hint", "0");
    amount.style.setProperty("--share", Math.abs(parts) / largest);
    return amount;
  }
}
