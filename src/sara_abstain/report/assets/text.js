// Text from logs enters the page only as text nodes, through `element` and `Option`.

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

// A reply is shown as it was written, but for the fences around its code.
function reply(text) {
  return withCode(text || "(empty)", (lines) => [element("p", "case", lines.join("\n").trim())]);
}

// The Markdown that proofs are written in: lists, quotes, bold and escapes. Anything else stays text.
function proof(text) {
  return withCode(text, (lines) => lines.filter(Boolean).map((line) => {
    const [, indent, mark, rest] = line.match(/^( *)([->] )?(.*)$/s);
    const block = element(mark === "> " ? "blockquote" : "p", mark === "- " ? "step" : "", ...emphasised(rest));
    block.style.marginLeft = `${indent.length / 2}rem`;
    return block;
  }));
}

function emphasised(line) {
  const pieces = [""];
  for (const [token, escaped] of line.matchAll(/\\([!-\/:-@\[-`{-~])|\*\*|[^]/g)) {
    if (token === "**") pieces.push("");
    else pieces[pieces.length - 1] += escaped ?? token;
  }
  return pieces.map((piece, at) => (at % 2 ? element("b", "", piece) : piece));
}

function withCode(text, prose) {
  const blocks = [];
  let lines = [], fence = null;
  const flush = () => {
    if (fence) blocks.push(element("pre", "", lines.join("\n") || "(empty)"));
    else if (lines.some(Boolean)) blocks.push(...prose(lines));
    lines = [];
  };
  for (const line of text.split(/\r?\n/)) {
    const [, ticks, language] = line.trim().match(/^(`{3,})(\w*)$/) ?? [];
    if (ticks && (!fence || (!language && ticks.length >= fence.length))) {
      flush();
      fence = fence ? null : ticks;
    } else lines.push(line);
  }
  flush();
  return blocks;
}
