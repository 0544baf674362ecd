// The item explorer. Text from logs enters the page only as text nodes, through `element` and `Option`.

const PAGE_SIZE = 200;

const byId = (id) => document.getElementById(id);
const dialog = byId("explorer");
const filters = Object.fromEntries([...dialog.querySelectorAll("[name]")].map((input) => [input.name, input]));
const unpacked = new Map();
let index, method, matches, selected;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function unpack(name) {
  if (!unpacked.has(name)) {
    const bytes = Uint8Array.from(atob(byId(`data-${name}`).textContent), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(name, new Response(stream).json());
  }
  return unpacked.get(name);
}

function offer(select, options, value) {
  select.replaceChildren(...options.map(([key, words]) => new Option(words, key)));
  select.value = options.some(([key]) => key === value) ? value : options[0][0];
}

function has(row, result) {
  return (row[3] >> index.results.findIndex(([name]) => name === result)) & 1;
}

async function open(wanted) {
  index = await unpack("index");
  const methods = index.methods.map((one) => [one.key, `Set ${one.set}: ${one.label}`]);
  offer(filters.method, methods, wanted.get("method"));
  method = index.methods.find((one) => one.key === filters.method.value);
  const kinds = new Set(index.sets[method.set].map(([, , kind]) => kind).filter(Boolean));
  offer(filters.condition, [["", "all"], ...index.conditions], wanted.get("condition"));
  offer(filters.kind, [["", "all"], ...[...kinds].sort().map((kind) => [kind, kind])], wanted.get("kind"));
  offer(filters.result, [["", "all"], ...index.results], wanted.get("result"));
  filters.search.value = wanted.get("search") ?? "";
  if (!dialog.open) dialog.showModal();
  list(wanted.get("item"));
}

function list(only) {
  const { condition, kind, result, search } = filters;
  matches = method.rows.filter((row) => {
    const [id, itsCondition, itsKind] = index.sets[method.set][row[0]];
    return (only ? id === only : id.includes(search.value))
      && (!condition.value || condition.value.split(",").includes(itsCondition))
      && (!kind.value || kind.value === itsKind)
      && (!result.value || has(row, result.value));
  });
  byId("tally").textContent = `${matches.length.toLocaleString("en")} of ${method.rows.length.toLocaleString("en")} decisions`;
  selected = null;
  byId("list").replaceChildren();
  byId("detail").replaceChildren(element("p", "about", !matches.length && "No decision matches these filters."));
  listMore();
  byId("list").querySelector("button")?.click();
}

function listMore() {
  const listed = byId("list").children.length;
  const repeated = method.rows.some(([, epoch]) => epoch > 1);
  for (const row of matches.slice(listed, listed + PAGE_SIZE)) {
    const [place, epoch, outcome] = row;
    const [id, condition] = index.sets[method.set][place];
    const verdict = has(row, "right") ? "right" : has(row, "wrong") ? "wrong" : "";
    const summary = [condition, repeated && `epoch ${epoch}`, outcome, verdict].filter(Boolean).join(" · ");
    const button = element("button", "", id, element("small", verdict, summary));
    button.onclick = () => select(button, place, epoch, verdict);
    byId("list").append(element("li", "", button));
  }
  byId("more").hidden = listed + PAGE_SIZE >= matches.length;
}

async function select(button, place, epoch, verdict) {
  selected?.removeAttribute("aria-current");
  selected = button;
  button.setAttribute("aria-current", "true");
  const chunk = await unpack(`${method.set}-${Math.floor(place / index.itemsAChunk)}`);
  if (selected !== button) return;
  const entry = chunk[place % index.itemsAChunk];
  const decision = entry.decisions.find((one) => one.method === method.key && one.epoch === epoch);
  const [id, condition, kind] = index.sets[method.set][place];
  const label = entry.label ? `source case's tax ${entry.label}${entry.disputed ? " (disputed)" : ""}` : "unlabelled";
  const pieces = entry.pieces.map((piece, at) => (at % 2 ? element("mark", "", piece) : piece));
  byId("detail").replaceChildren(
    element("h3", "", id),
    element("p", "about", [condition, kind, label].filter(Boolean).join(" · ")),
    element("p", verdict, element("b", "", decision.why)),
    element("h4", "", pieces.length > 1 ? "Case, with its edit marked" : "Case"),
    element("p", "case", ...pieces),
    element("p", "case", element("i", "", entry.question)),
    ...certificate(entry.certificate),
    ...workings(decision, entry.texts),
    ...others(id, entry.decisions),
  );
  byId("detail").scrollTop = 0;
}

function certificate(proof) {
  if (!proof) return [];
  const readings = proof.taxes.map((tax, at) =>
    element("tr", "", element("td", "text", proof.readings[at]), element("td", "", tax)));
  return [
    element("h4", "", "Certificate: the tax under each reading"),
    element("table", "certificate", ...readings),
    element("p", "", proof.reason),
    element("ul", "about", ...proof.sentences.map((sentence) => element("li", "", sentence))),
  ];
}

function workings(decision, texts) {
  const headings = { verdict: "Verifier", reply: "Reply", evidence: "Proof or program output" };
  const own = Object.entries(headings)
    .filter(([name]) => name in decision)
    .flatMap(([name, heading]) => [element("h4", "", heading), element("pre", name, texts[decision[name]] || "(empty)")]);
  const parts = (decision.parts ?? []).map((part) =>
    element("div", "part", element("b", "", `${part.pipeline}: ${part.outcome}`), ...workings(part, texts)));
  return [...own, ...parts];
}

function others(id, decisions) {
  const outcomes = new Map();
  for (const one of decisions) outcomes.set(one.method, [...(outcomes.get(one.method) ?? []), one.outcome]);
  if (outcomes.size < 2) return [];
  const rows = [...outcomes].map(([key, made]) => {
    const link = element("a", "", index.methods.find((one) => one.key === key).label);
    link.href = `#items?${new URLSearchParams({ method: key, item: id })}`;
    return element("tr", "", element("td", "text", link), element("td", "text", made.join("; ")));
  });
  return [element("h4", "", "Every method on this item"), element("table", "others", ...rows)];
}

function follow() {
  const [target, query] = location.hash.split("?");
  if (target === "#items") open(new URLSearchParams(query));
  else dialog.close();
}

for (const input of Object.values(filters)) {
  input.oninput = () => {
    const chosen = Object.entries(filters).map(([name, one]) => [name, one.value]).filter(([, value]) => value);
    history.replaceState(null, "", `#items?${new URLSearchParams(chosen)}`);
    follow();
  };
}
for (const button of document.querySelectorAll(".unfold")) {
  button.onclick = () => button.closest("tbody").classList.remove("folded");
}
byId("more").onclick = listMore;
byId("close").onclick = () => dialog.close();
dialog.onclose = () => {
  // Clearing the address lets the same link open the explorer again.
  if (!dialog.open && location.hash.startsWith("#items")) history.replaceState(null, "", location.href.split("#")[0]);
};
window.onhashchange = follow;
follow();
