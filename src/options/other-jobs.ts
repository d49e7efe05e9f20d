/** The action's switches with which a step passes however the agent does, each with what it does instead. */
export const OTHER_JOBS = { compare: 'compares', audit: 'audits', calibrate: 'calibrates' }
