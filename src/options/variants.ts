/** The ways to name a variant of `compare`. Each may be given many times, unlike an option. */
export const VARIANT_OPTIONS = {
  model: {
    value: 'name',
    description:
      'A variant: the agent on this model. SUB_AGENT=NAME changes that of one sub-agent, and commas join several.',
  },
  ref: { value: 'commit', description: 'A variant: the agent as it was at this git commit.' },
  agent: { value: 'path', description: "A variant: another agent's folder, file or URL." },
}
