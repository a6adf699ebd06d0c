// What keeps someone from reading the screen, or from choosing on it. Returns a line for each fault.
() => {
  const LEAST_TEXT_PX = 12;
  const faults = new Set();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const boxOf = (one) => one.getBoundingClientRect();
  const nameOf = (one) => one.dataset.move ?? one.dataset.action ?? (one.className || one.tagName);

  function isShown(one) {
    if (!one.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true }))
      return false;
    const { width, height } = one.getBoundingClientRect();
    return width > 1 && height > 1;
  }

  function scrolls(one) {
    const { overflowX, overflowY } = getComputedStyle(one);
    return (
      (overflowY === "auto" && one.scrollHeight > one.clientHeight) ||
      (overflowX === "auto" && one.scrollWidth > one.clientWidth)
    );
  }

  const isInScroller = (one) => Boolean(one && (scrolls(one) || isInScroller(one.parentElement)));

  // Cards let taps through, but they hide what is under them all the same.
  const solid = new CSSStyleSheet();
  solid.replaceSync(".card, .discards, .dock-box { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  const pageScrolls = !root.matches("dialog") && !root.querySelector(".table, .review");
  const hasPick = all('.option[aria-selected="true"]').length > 0;
  const panelIsOpen = root.querySelector(".panel.open");
  for (const target of all("button, a[href], input, select, .option")) {
    if (panelIsOpen && !target.closest(".panel, .bar")) continue;
    // An abbot may be far from the new tile, so its recall is chosen by a button.
    if (target.dataset.move === "recall" && root.querySelector('[data-kind="recall"]')) continue;
    // Picking one of many places far apart zooms in on it, and away from the others.
    const farApart = ".for-tile, .for-draw, .for-magic, .for-add, .on-figure, [id^=option_portal]";
    if (hasPick && target.matches(`:is(${farApart})[aria-selected="false"]`)) continue;
    // The track is there to be read, and like the players it lies under a passing card.
    if (target.matches(".track") && all(".cards .card")[0]) continue;
    const { left, top, width, height } = boxOf(target);
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]) {
      const found = document.elementFromPoint(left + across * width, top + down * height);
      // Spots on one tile may touch, as long as the middle of each is free.
      const own = target.closest(across === 0.5 ? "label" : ".board, label") ?? target;
      if (own.contains(found) || (pageScrolls && !found) || isInScroller(target.parentElement))
        continue;
      faults.add(
        `covered: ${nameOf(target)} by ${found ? nameOf(found.closest("[class]")) : "the edge"}`,
      );
    }
  }
  document.adoptedStyleSheets = [];

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode;
    if (!data.trim() || !isShown(holder) || holder.closest(".unseen")) continue;
    const scale = holder.getScreenCTM?.().a ?? 1;
    const size = parseFloat(getComputedStyle(holder).fontSize) * scale;
    if (size < LEAST_TEXT_PX) faults.add(`small: "${data.trim()}" has ${size.toFixed(1)} px`);
    const frame = holder.closest("button, .prompt, .card, td, th");
    const hasEllipsis = holder.closest(".name, .score-sheet bdi");
    for (const { 0: word, index } of data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const lines = new Set(
        [...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 6)),
      );
      const { left, right } = boxOf(range);
      const spills =
        frame && !hasEllipsis && (left < boxOf(frame).left - 1 || right > boxOf(frame).right + 1);
      if (lines.size > 1 || spills)
        faults.add(`broken: "${word}" in ${nameOf(holder.closest("[class]"))}`);
    }
  }
  return [...faults];
};
