export const LABELS_VERSION = 1

/** Why this release cannot read a labels file of that version, if it is a later one. */
export const whyTooNew = (version: unknown): string | undefined =>
  typeof version === 'number' && version > LABELS_VERSION
    ? `This labels file has version ${version}, and this release reads up to ${LABELS_VERSION}. Upgrade adk-gate.`
    : undefined
