import {
  anyNumber,
  freeText,
  identifier,
  madeUpName,
  openObject,
  wholeNumber
} from "./chunk-I4S5G36R.js";

// src/core/calibration.ts
import * as z from "./vendor/zod.js";
var standingSchema = z.enum(["good enough", "not good enough", "too few labels", "too many unscored"]).meta({ title: "JudgeStanding" });
var errorRateSchema = openObject({
  answers: wholeNumber,
  conversations: wholeNumber.describe("Answers to the same messages count as one conversation."),
  wrong: wholeNumber.describe("The answers on which the judge gave the other verdict."),
  unscored: wholeNumber.describe("Those on which it gave none."),
  low: anyNumber.describe(
    "Of the 95% interval of the mean conversation's share, with the unscored as right."
  ),
  high: anyNumber.describe("Of the same, with the unscored as wrong.")
}).meta({ title: "ErrorRate" });
var agreementSchema = openObject({
  bad: errorRateSchema.describe("How often the judge passes an answer that should fail."),
  good: errorRateSchema.describe("How often it fails one that should pass.")
}).meta({ title: "Agreement" });
var judgeSetupSchema = openObject({
  prompt: identifier.describe("A digest of adk-gate's instructions to the judge."),
  settings: identifier.describe("A digest of the metric's options."),
  thresholds: z.array(anyNumber),
  rubrics: z.array(openObject({ id: madeUpName, digest: identifier }))
}).meta({ title: "JudgeSetup", description: "All that shapes the verdicts of a judge, besides its model." });
var calibratedJudgeSchema = openObject({
  metric: identifier,
  model: freeText,
  madeAt: z.iso.datetime().meta({ identifies: true }),
  minAgreement: anyNumber,
  standing: standingSchema,
  failingRubrics: z.array(madeUpName).describe("Those on which the judge is not good enough."),
  labels: agreementSchema.optional(),
  spoilings: agreementSchema.optional().describe("On answers that adk-gate made, and nobody labelled."),
  setup: judgeSetupSchema
}).meta({ title: "CalibratedJudge", description: "The calibration of one model on one metric." });

export {
  calibratedJudgeSchema
};
