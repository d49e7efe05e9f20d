import {
  SUMMARY_BYTES,
  errorPart,
  fit,
  link,
  paragraphs,
  phrase,
  sectionHead,
  sectionParts,
  tableParts,
  warningPart
} from "./chunk-WQ2ADMY3.js";

// src/reports/bulletin/summary.ts
var partsOf = (section, page) => [
  ...section.entries.length > 0 ? sectionParts(section, page) : [{ items: [sectionHead(section)], noun: "heading", priority: 0, frame: paragraphs }],
  ...tableParts(section)
];
function renderBulletinSummary(bulletin, hosting) {
  const { title, facts, sections, problems, verdict, dataFile } = bulletin;
  const beside = [...facts.map((fact) => phrase([fact])), hosting?.runUrl && link("Run", hosting.runUrl)];
  const head = paragraphs([
    `## ${verdict === "passed" ? "" : "\u274C "}${phrase([title])}`,
    beside.filter(Boolean).join(" \xB7 ")
  ]);
  const parts = [
    errorPart(problems, { hosting }),
    ...sections.flatMap((section) => partsOf(section, { hosting })),
    warningPart(problems, { hosting })
  ];
  return fit(head, parts, SUMMARY_BYTES, dataFile);
}

export {
  renderBulletinSummary
};
