// A phone shows no scrollbar, so a table that is cut off says so itself. Otherwise $86 could pass for $860.

function mark(pane: Element): void {
  const { scrollLeft, clientWidth, scrollWidth, parentElement } = pane;
  const sides = [scrollLeft > 1 && "left", scrollLeft + clientWidth < scrollWidth - 1 && "right"]
    .filter(Boolean)
    .join(" ");
  if (parentElement && parentElement.dataset.more !== sides) parentElement.dataset.more = sides;
}

export function markScrollers(): void {
  for (const pane of document.querySelectorAll(".scrolls")) mark(pane);
}

export function watchScrollers(): void {
  addEventListener("scroll", markScrollers, { capture: true, passive: true });
  addEventListener("resize", markScrollers);
}
