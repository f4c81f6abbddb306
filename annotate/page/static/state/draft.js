// A typed question outlasts a reload of its window.

import { current } from "./current.js";
import { BLANK, isWorded } from "./problem.js";
import { memorise, recall } from "./window.js";

/** Its picture does not, so a question that had one is offered and not asked. */
export function keepDraft() {
  const draft = recall("draft");
  if (draft && current.problem === BLANK) {
    const { hadPicture, ...wording } = draft;
    if (hadPicture) current.aside = [{ ...BLANK, ...wording }];
    else current.type(wording);
  }
  current.addEventListener("change", () => {
    const { question, choices, picture, stored, sheet } = current.problem;
    const isDraft = isWorded(current.problem) && !stored && !sheet;
    memorise("draft", isDraft ? { question, choices, hadPicture: Boolean(picture) } : null);
  });
}
