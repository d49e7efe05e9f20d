import {
  withoutNoise
} from "./chunk-LNLC6BHV.js";
import {
  count
} from "./chunk-NUTUI7WN.js";

// src/text/agreement-text.ts
var percentOf = (share) => `${withoutNoise(share * 100)}%`;
var intervalText = ({ low, high }) => `${Math.floor(withoutNoise(low * 100))}\u2013${Math.ceil(withoutNoise(high * 100))}%`;
function errorRateText(rate, noun) {
  const { wrong, answers, conversations, unscored } = rate;
  if (answers === 0) return "no labels";
  const asides = [
    intervalText(rate),
    conversations < answers && count(conversations, "conversation"),
    unscored > 0 && `${unscored} unscored`
  ];
  return `${wrong} of ${noun ? count(answers, noun) : answers} (${asides.filter(Boolean).join(", ")})`;
}
var agreementText = ({ bad, good }) => [
  bad.answers > 0 ? `passed ${errorRateText(bad, "bad answer")}` : "met no bad answer",
  good.answers > 0 ? `failed ${errorRateText(good, "good answer")}` : "met no good answer"
].join(" and ");
var standingText = (standing) => standing.startsWith("too") ? `${standing} to tell` : standing;

export {
  percentOf,
  errorRateText,
  agreementText,
  standingText
};
