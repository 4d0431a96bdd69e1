// Typing in a grid, where a new character takes the place of the old one, and a word stops at a wall.

const KEY_LINE = /^\s*\S{1,2}\s*:/;
const WALLS = /[-|+]/;

/**
 * As if it were typed, so that the browser can undo it.
 * @type {(area: HTMLTextAreaElement, text: string, isOver: boolean) => void}
 */
export function typeOver(area, text, isOver) {
  area.focus();
  const { value, selectionStart: start, selectionEnd: end } = area;
  const [before, selected, after] = [
    value.slice(0, start).split("\n").at(-1),
    value.slice(start, end),
    value.slice(end).split("\n")[0],
  ];
  const fits = isOver && after && !selected.includes("\n") && !KEY_LINE.test(before + selected + after);
  const spare = [...selected].length - [...text].length;
  const covered = fits ? [...after].slice(0, Math.max(0, -spare)).join("") : "";
  // A door or a window goes into a wall. A room's name that reaches one has no more room.
  const isInWord =
    /\p{L}/u.test(text) && /[\p{L} ]$/u.test(before ?? "") && (text !== "D" || /\p{L}$/u.test(before ?? ""));
  if (isInWord && WALLS.test(covered)) return;
  area.selectionEnd = end + covered.length;
  document.execCommand("insertText", false, text + " ".repeat(fits ? Math.max(0, spare) : 0));
  area.setSelectionRange(start + text.length, start + text.length);
}

/** @param {InputEvent & {currentTarget: HTMLTextAreaElement}} event */
export function keepInLine(event) {
  const area = event.currentTarget;
  const { value, selectionStart: start, selectionEnd: end } = area;
  const previous = start === end ? ([...value.slice(0, start)].at(-1) ?? "\n") : "";
  if (event.inputType === "insertText" && event.data) {
    event.preventDefault();
    typeOver(area, event.data, true);
  } else if (event.inputType === "deleteContentBackward" && previous !== "\n" && /^[^\n]/.test(value.slice(end))) {
    event.preventDefault();
    area.selectionStart = start - previous.length;
    typeOver(area, "", true);
  }
}

/**
 * Selects the character there.
 * @param {HTMLTextAreaElement} area
 * @param {number} line
 * @param {number} column
 */
export function showPlace(area, line, column) {
  const lines = area.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  area.focus();
  area.setSelectionRange(before.length, before.length + 1);
}
