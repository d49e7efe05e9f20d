import {
  HOLDS_MASK
} from "./chunk-CW6ZMVJN.js";
import {
  appendCases
} from "./chunk-LZ4ZYREN.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  holdsMask
} from "./chunk-LOYZPQOG.js";
import {
  faultSchema,
  faultText
} from "./chunk-4JJOY5XN.js";
import {
  identifier,
  openObject
} from "./chunk-I4S5G36R.js";
import {
  REQUEST_CREDENTIAL,
  getText
} from "./chunk-TVEOR53E.js";
import {
  clip
} from "./chunk-NUTUI7WN.js";

// src/commands/capture/candidates.ts
import * as z from "./vendor/zod.js";
var candidateSchema = openObject({
  turns: z.array(openObject({ calls: z.array(openObject({ name: identifier })) })),
  session: openObject({ appName: identifier }),
  crash: faultSchema
});
function whereSecretIs({ turns }) {
  const index = turns.findIndex(holdsMask);
  const signsIn = turns[index]?.message.parts.some(
    ({ functionResponse }) => functionResponse?.name === REQUEST_CREDENTIAL
  );
  if (signsIn)
    return `Turn ${index + 1} signs in. Capture the prompts instead, with a mock for the tool that asks.`;
  const [part] = Object.entries(turns[index] ?? {}).find(([, value]) => holdsMask(value)) ?? [];
  return `${part ? `It is in the ${part} of turn ${index + 1}. ` : ""}Keep it out of the conversation, or mock the tool that supplies it.`;
}
function refusal({ turns }, why, mask) {
  const prompt = clip(oneLine(mask.all(getText(turns[0]?.message))), 60);
  return { severity: "error", message: `"${prompt}" was not captured: ${mask.all(why)}` };
}
function flawIn(runs, mask) {
  const masked = runs.map((run) => mask.freeTextIn(candidateSchema, run));
  const crashes = masked.flatMap(({ crash: crash2 }) => crash2 ?? []);
  const [crash] = crashes;
  if (crash) {
    const which = runs.length === 1 ? "the run" : `${crashes.length} of its ${runs.length} runs`;
    return {
      ...refusal(runs[0], `${which} crashed. ${faultText(crash)}`, mask),
      place: crash.place
    };
  }
  const leaking = masked.find(holdsMask);
  return leaking && refusal(runs[0], `${HOLDS_MASK}. ${whereSecretIs(leaking)}`, mask);
}
function appendUsable(root, file, outcomes) {
  const usable = outcomes.filter((outcome) => "turns" in outcome);
  const ids = usable.length > 0 ? appendCases(root, file, usable) : [];
  return {
    added: usable.map((newCase, index) => ({ ...newCase, id: ids[index] ?? "" })),
    problems: outcomes.filter((outcome) => "severity" in outcome)
  };
}

export {
  refusal,
  flawIn,
  appendUsable
};
