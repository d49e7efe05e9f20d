// Bounds that an option shares with the `gate` setting or the stored field of its name.

export const MAX_RUNS = 1000

export const DEFAULT_TIMEOUT_SECONDS = 300

/** A day. Timers overflow at 24 days, and no job runs for that long. */
export const MAX_TIMEOUT_SECONDS = 86_400

export const MAX_SHARDS = 1000
