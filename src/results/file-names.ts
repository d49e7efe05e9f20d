// The files of an output folder that are read again.

export const RESULTS_FILE = 'results.json'

/** The earlier results.json, from when a run begins until one ends that could start. */
export const LAST_RUN = 'last-run.json'
