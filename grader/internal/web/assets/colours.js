// Each group of this pattern is a colour. It takes any text, Go or not.
const colours = ["comment", "string", "keyword", "number"];
const tokens = new RegExp([
  /(\/\/.*|\/\*[^]*?(?:\*\/|$))/,
  /("(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?)/,
  /(break|case|chan|const|continue|default|defer|else|fallthrough|for|func|goto|go|if|import|interface|map|package|range|return|select|struct|switch|type|var)(?![\p{L}\d_])/u,
  /(\d[\w.]*)/,
  /[\p{L}_][\p{L}\d_]*/u,
].map((pattern) => pattern.source).join("|"), "gu");

// paint cuts a text into lines, and each line into pairs of a colour and some text.
function paint(text) {
  const lines = [[]];
  const add = (colour, part) => part.split("\n").forEach((piece, i) => {
    if (i > 0) lines.push([]);
    if (piece) lines.at(-1).push([colour, piece]);
  });
  let done = 0;
  for (const match of text.matchAll(tokens)) {
    const colour = colours.find((_, i) => match[i + 1]);
    if (!colour) continue;
    add("", text.slice(done, match.index));
    add(colour, match[0]);
    done = match.index + match[0].length;
  }
  add("", text.slice(done));
  return lines;
}

// bare returns code without its comments, and with its strings empty.
const bare = (text) => text.replace(tokens, (token, comment, string) => (comment ? "" : string ? '""' : token));

const painted = (line) => line.map(([colour, text]) => (colour ? element("span", colour, text) : text));
