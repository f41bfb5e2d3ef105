/** The task types that have no script, by what the step language lacks for them. */
export const OUT_OF_REACH: Record<string, string> = {
  "Needs sight: colours, shapes or pictures that no text names":
    "click-color click-menu-2 click-shades click-shape count-shape count-sides drag-cube drag-shapes drag-shapes-2 identify-shape number-checkboxes use-colorwheel use-colorwheel-2 visual-addition",
  "Needs a point, path or offset, where a step names a control":
    "bisect-angle circle-center daily-calendar drag-circle drag-items drag-items-grid drag-single-shape draw-circle draw-line find-midpoint grid-coordinate hot-cold resize-textarea right-angle",
  "Needs timing, or the tracking of something that moves":
    "button-delay chase-circle hover-shape moving-items simon-says stock-market",
  "Needs arithmetic, sorting, memory or a strategy":
    "ascending-numbers drag-sort-numbers find-greatest generate-number odd-or-even simple-algebra simple-arithmetic tic-tac-toe",
  "Needs part of a text to be selected or cut out":
    "find-word highlight-text highlight-text-2 scroll-text terminal text-editor",
  "Scripted, and failed in development: a label that stands twice on the page, and a menu that one quick click does not open":
    "read-table-2 social-media",
  "The values are paraphrased, so a pattern cannot take them from the instruction":
    "click-checkboxes-soft email-inbox-forward-nl email-inbox-forward-nl-turk email-inbox-nl-turk",
};
