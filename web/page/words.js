// What the page itself says: a note under the screen, a question, and the About box.

const about = /** @type {HTMLDialogElement} */ (element("#about"));
const question = /** @type {HTMLDialogElement} */ (element("#question"));
const intro = element("#intro");
/** @type {(choice: number | null) => void} */
let answer = () => {};

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * It stays until its button is pressed, or another takes its place.
 * @param {string | Node} content
 */
export function note(content, label = "OK", action = clearNote) {
  const line = document.createElement("p");
  line.append(content);
  element("#note").replaceChildren(line, button(label, action));
}

export function clearNote() {
  element("#note").replaceChildren(intro);
}

/**
 * The first choice is the harmless one, which Escape takes too.
 * @param {string} sentence
 * @param {string[]} labels
 * @returns {Promise<number | null>} The choice, or null if the question was withdrawn.
 */
export function ask(sentence, ...labels) {
  withdrawQuestion();
  about.close();
  return new Promise((resolve) => {
    answer = resolve;
    question.oncancel = () => resolve(0);
    element("#sentence").textContent = sentence;
    const buttons = labels.map((label, choice) => button(label, () => resolve(choice)));
    element("#question form").replaceChildren(...buttons);
    question.showModal();
  });
}

export function withdrawQuestion() {
  answer(null);
  question.close();
}

export function openAbout() {
  element("#open-about").blur(); // or it would get the focus back, and with it the Return key
  about.showModal();
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  const made = document.createElement("button");
  made.textContent = label;
  made.onclick = () => {
    made.blur();
    action();
  };
  return made;
}
