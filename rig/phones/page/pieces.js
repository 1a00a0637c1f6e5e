// The kit that games describe their scenes with.

import { cardArt, seatArt, sign, styled } from "./art.js";
import { element, name } from "./dom.js";

const captioned = (className, content, caption) =>
  element("figure", { class: className }, element("div", {}, content), caption ? element("figcaption", {}, caption) : null);

// A screen reader is given the piece's own words in place of its art.
const described = (piece, className, ...art) => element("div", { class: className, role: "img", "aria-label": piece.words }, ...art);

const inWords = (piece) => captioned("word dim", piece.words);

export function ranking({ rows, headings }) {
  const heading = headings.length > 0 && element("tr", {}, element("td"), headings.map((text) => element("th", {}, text)));
  const line = (row) =>
    element(
      "tr",
      { class: row.tone },
      element("th", { scope: "row" }, element("div", {}, row.seats.map(seatArt), name(row.name))),
      row.cells.map((cell) => element("td", {}, cell)),
    );
  return element("div", { class: "ranking" }, element("table", {}, heading, rows.map(line)));
}

function bar(piece) {
  const track = element("div", { class: piece.marker ? "rope" : "filling" });
  styled(track, { from: piece.value, to: piece.over_ms ? piece.to : piece.value, ms: `${piece.over_ms}ms` });
  return described(piece, "bar", piece.left, track, piece.right);
}

const KINDS = {
  Pile: (piece) => captioned("cards heap", piece.cards.slice(-4).map(cardArt), piece.caption),
  Cards: (piece) => captioned("cards", piece.cards.map(cardArt), piece.caption),
  Deck: (piece) => described(piece, null, captioned("cards deck", cardArt(), piece.caption || String(piece.size))),
  Word: (piece) => captioned(`word ${piece.tone}`, [piece.seat && seatArt(piece.seat), name(piece.text)], piece.caption),
  // In an image, an SVG can run no script and load nothing.
  Picture: (piece) =>
    captioned("picture", element("img", { alt: piece.words, src: `data:image/svg+xml,${encodeURIComponent(piece.svg)}` })),
  Ranking: ranking,
  Bar: bar,
};

export function pieces(list) {
  const badges = list.filter((piece) => piece.kind === "Badge");
  const badge = (piece) =>
    element("span", { class: `badge ${piece.tone}` }, piece.icon ? sign(piece.icon) : null, piece.text);
  return [
    ...list.filter((piece) => piece.kind !== "Badge").map((piece) => (KINDS[piece.kind] ?? inWords)(piece)),
    badges.length > 0 && element("div", { class: "badges" }, badges.map(badge)),
  ];
}

export function photoFinish(finish, nameOf) {
  const rows = finish.times.map((time, index) => ({
    name: nameOf(time.seat),
    seats: [time.seat],
    cells: [finish.figures[index], time.label],
    tone: time.tone,
  }));
  return [
    captioned(`word ${finish.tone}`, name(finish.headline), [finish.margin, finish.why].filter(Boolean).join(" · ")),
    ranking({ rows, headings: [] }),
  ];
}
