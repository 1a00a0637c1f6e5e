// No word is broken in the middle. One that is too long for its place is made smaller, and at last cut short.

const TEXTS = "bdi, h2, p, figcaption, .badge";
const SMALLEST_PX = 10;
const STEP = 0.92;

function fit(root) {
  const texts = [...root.querySelectorAll(TEXTS)];
  for (const text of texts) text.style.removeProperty("font-size");
  const overflows = (text) => text.clientWidth > 0 && text.scrollWidth > text.clientWidth;
  for (const text of texts.filter(overflows)) {
    let size = parseFloat(getComputedStyle(text).fontSize);
    while (overflows(text) && size > SMALLEST_PX) {
      size = Math.max(size * STEP, SMALLEST_PX);
      text.style.fontSize = `${size}px`;
    }
  }
}

export function keepFitting(root) {
  const again = () => fit(root);
  new MutationObserver(again).observe(root, { childList: true, subtree: true });
  addEventListener("resize", again);
  document.fonts.addEventListener("loadingdone", again);
}
