/** A file that is dropped where no script takes it is opened in the tab, in place of the page. */

let lastOver: Event | undefined;

export function watchDrop(): void {
  lastOver = undefined;
  addEventListener("dragover", noteOver, true);
  addEventListener("drop", keepPage);
}

function noteOver(event: Event): void {
  lastOver = event;
}

function keepPage(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** By https://html.spec.whatwg.org/multipage/dnd.html, a place takes a drop if it cancels `dragover`. */
export const acceptsDrop = (): boolean => lastOver?.defaultPrevented === true;
